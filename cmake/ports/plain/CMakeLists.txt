# The libraries whose own build cannot cross-compile them, or builds far more than Miradas uses.
cmake_minimum_required(VERSION 4.4)
project(PlainLibraries C CXX)
set(CMAKE_CXX_STANDARD 17)
set(from /ports/sources)

# plain(<name> <pattern>...)
function(plain name)
    list(TRANSFORM ARGN PREPEND ${from}/)
    file(GLOB sources ${ARGN})
    add_library(${name} STATIC ${sources})
    install(TARGETS ${name})
endfunction()

# describe(<name> <version> <flags>): for pkg-config, by which the desktop's build finds them.
function(describe name version flags)
    file(WRITE ${PROJECT_BINARY_DIR}/${name}.pc "Name: ${name}\nDescription: ${name}\nVersion: ${version}\n"
        "Cflags: -I${CMAKE_INSTALL_PREFIX}/include\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib ${flags}\n")
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

install(DIRECTORY /usr/include/eigen3 /usr/include/nlohmann ${from}/fast-float/include/fast_float TYPE INCLUDE)
install(DIRECTORY /usr/share/eigen3 TYPE DATA)
install(DIRECTORY /usr/share/cmake/nlohmann_json DESTINATION share/cmake)

plain(gif giflib/?gif_lib.c giflib/gifalloc.c giflib/gif_err.c giflib/gif_hash.c giflib/quantize.c giflib/openbsd-*.c)
install(FILES ${from}/giflib/gif_lib.h TYPE INCLUDE)

plain(minizip zlib/inf*.c zlib/adler32.c zlib/crc32.c zlib/zutil.c zlib/contrib/minizip/unzip.c zlib/contrib/minizip/ioapi.c)
target_include_directories(minizip PRIVATE ${from}/zlib)
install(FILES ${from}/zlib/zlib.h ${from}/zlib/zconf.h TYPE INCLUDE)
install(FILES ${from}/zlib/contrib/minizip/unzip.h ${from}/zlib/contrib/minizip/ioapi.h DESTINATION include/minizip)
describe(minizip 1.3 -lminizip)

# libsndfile reads MP3 only if it can write it too.
plain(mp3lame lame/libmp3lame/*.c)
target_include_directories(mp3lame PRIVATE ${from}/lame/include)
target_compile_definitions(mp3lame PRIVATE STDC_HEADERS HAVE_STDINT_H HAVE_LIMITS_H ieee754_float32_t=float)
install(FILES ${from}/lame/include/lame.h DESTINATION include/lame)

set(parts *_model.cc error.cc filesystem.cc model_factory.cc model_interface.cc normalizer.cc sentencepiece_processor.cc
    util.cc builtin_pb/*.cc ../third_party/protobuf-lite/*.cc ../third_party/absl/flags/flag.cc)
list(TRANSFORM parts PREPEND sentencepiece/src/)
plain(sentencepiece ${parts})
configure_file(${from}/sentencepiece/config.h.in config.h)
target_include_directories(sentencepiece PRIVATE ${PROJECT_BINARY_DIR} ${from}/sentencepiece ${from}/sentencepiece/src
    ${from}/sentencepiece/src/builtin_pb ${from}/sentencepiece/third_party/protobuf-lite)
target_compile_options(sentencepiece PRIVATE -DHAVE_PTHREAD -w -include cstdint)
install(FILES ${from}/sentencepiece/src/sentencepiece_processor.h TYPE INCLUDE)
describe(sentencepiece 0.2.0 -lsentencepiece)

# icu_package(<folder> <item>...): those items of ICU's 30 MB of data, as <folder>/icudt76l.dat.
function(icu_package folder)
    list(JOIN ARGN "\n" items)
    file(WRITE ${PROJECT_BINARY_DIR}/${folder}/items.txt "${items}\n")
    foreach(step "--extract;items.txt;${from}/icu/source/data/in/icudt76l.dat" "--add;items.txt;new;icudt76l.dat")
        execute_process(COMMAND /usr/sbin/icupkg --ignore-deps ${step} WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/${folder}
            COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
endfunction()

set(always brkitr/root.res brkitr/ja.res brkitr/res_index.res brkitr/char.brk brkitr/word.brk nfkc.nrm uemoji.icu cnvalias.icu
    ibm-5348_P100-1997.cnv)
# For scripts without spaces between words. A page fetches them when a text needs them.
set(dictionaries brkitr/cjdict.dict brkitr/thaidict.dict brkitr/laodict.dict brkitr/khmerdict.dict brkitr/burmesedict.dict)
if(EMSCRIPTEN)
    icu_package(later ${dictionaries})
    install(FILES ${PROJECT_BINARY_DIR}/later/icudt76l.dat TYPE DATA RENAME words.bin)
else()
    list(APPEND always ${dictionaries})
endif()
icu_package(linked ${always})
add_custom_command(OUTPUT icudt76l_dat.c COMMAND /usr/sbin/genccode --entrypoint icudt76 linked/icudt76l.dat)
plain(icuuc icu/source/common/*.cpp)
target_sources(icuuc PRIVATE icudt76l_dat.c)
target_include_directories(icuuc PRIVATE ${from}/icu/source/common)
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION U_STATIC_IMPLEMENTATION UCONFIG_NO_FILE_IO
    UCONFIG_NO_FILTERED_BREAK_ITERATION UCONFIG_NO_IDNA U_ENABLE_DYLOAD=0)
install(DIRECTORY ${from}/icu/source/common/unicode TYPE INCLUDE)

find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)
plain(QCustomPlotQt6 qcustomplot/qcustomplot.*)
set_target_properties(QCustomPlotQt6 PROPERTIES AUTOMOC ON)
target_link_libraries(QCustomPlotQt6 PUBLIC Qt6::Widgets Qt6::PrintSupport)
install(FILES ${from}/qcustomplot/qcustomplot.h TYPE INCLUDE)
install(TARGETS QCustomPlotQt6 EXPORT QCustomPlotQt6Config INCLUDES DESTINATION include)
install(EXPORT QCustomPlotQt6Config NAMESPACE QCustomPlotQt6:: DESTINATION lib/cmake/QCustomPlotQt6)
