add_compile_definitions(MIRADAS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# miradas_test(<target> <folder> <dependency>...): the tests of one library.
function(miradas_test target folder)
    add_executable(${target})
    miradas_add_sources(${target} ${folder})
    target_link_libraries(${target} PRIVATE ${ARGN} GTest::gmock nlohmann_json::nlohmann_json
        $<TARGET_NAME_IF_EXISTS:windows_resources>)
    # Tests spend their time in the libraries, so optimising them would only slow the build.
    target_compile_options(${target} PRIVATE -O0)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

miradas_test(test_attention core/attention core_analysis GTest::gtest_main)
miradas_add_sources(test_attention core/tensor core/graph)
miradas_test(test_text core/text core_text core_tensor GTest::gtest_main)
miradas_test(test_table core/table core_table GTest::gtest_main)
miradas_test(test_hub ui/hub ui_hub GTest::gtest)
miradas_test(test_model core/model core_model GTest::gtest_main)
miradas_test(test_training core/training core_training GTest::gtest_main)
miradas_test(test_messages ui/messages ui_messages GTest::gtest_main)

miradas_test(test_scene core/scene core_formats GTest::gtest_main)

# One program, because all of these need the same application object and take long to link.
miradas_test(test_ui ui ui_views Qt6::Test)
foreach(folder ui/figures ui/state ui/views app ui/lessons)
    miradas_add_sources(test_ui ${folder})
endforeach()

target_compile_definitions(test_ui PRIVATE MIRADAS_PROGRAM="$<TARGET_FILE:miradas>")
add_dependencies(test_ui miradas)
if(WIN32)
    target_link_libraries(test_ui PRIVATE carried)
    qt_import_plugins(test_ui INCLUDE Qt6::QOffscreenIntegrationPlugin)
    return()
endif()

add_executable(bench_training)
miradas_add_sources(bench_training bench/training)
target_link_libraries(bench_training PRIVATE core_training)

add_executable(bench_models)
miradas_add_sources(bench_models bench/models)
target_link_libraries(bench_models PRIVATE core_model)

find_package(benchmark REQUIRED)
add_executable(bench_window)
miradas_add_sources(bench_window bench/window)
target_link_libraries(bench_window PRIVATE ui_views Qt6::Test benchmark::benchmark)
target_compile_definitions(bench_window PRIVATE MIRADAS_PROGRAM="$<TARGET_FILE:miradas>")
add_dependencies(bench_window miradas)

# Any compiler checks the fuzzer's source; the `fuzz` preset links it.
add_library(fuzz_entry OBJECT)
miradas_add_sources(fuzz_entry fuzz)
target_link_libraries(fuzz_entry PUBLIC ui_state)
if(CMAKE_CXX_FLAGS MATCHES fuzzer)
    add_executable(fuzz_readers)
    target_link_libraries(fuzz_readers PRIVATE fuzz_entry -fsanitize=fuzzer)
endif()

foreach(file IN LISTS translations)
    cmake_path(GET file STEM name)
    add_test(NAME Translations.EveryTextIsIn_${name}
        COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DFILE=${file}
            -DCOPY=${CMAKE_CURRENT_BINARY_DIR}/${name}.ts -P ${PROJECT_SOURCE_DIR}/cmake/CheckTranslations.cmake)
endforeach()
add_test(NAME Layers.NoIncludePointsUpward
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake)
