# The core is optimised in every preset: Eigen is some fifty times slower otherwise.
# Without trapping math the compiler may vectorise loops that compare floats.
add_compile_options($<$<CONFIG:Debug>:-O2> -fno-trapping-math -fno-math-errno)

miradas_library(core_attention attention)
if(MIRADAS_ONEDNN)
    target_compile_definitions(core_attention PRIVATE MIRADAS_ONEDNN)
    target_link_libraries(core_attention PRIVATE ${ONEDNN_LIBRARY})
endif()

miradas_library(core_text text core_attention ICU::uc PkgConfig::Oniguruma nlohmann_json::nlohmann_json)
miradas_library(core_table scene/table core_attention ICU::uc)
miradas_library(core_model model core_text)

set(resources ${PROJECT_SOURCE_DIR}/resources)
set(embedder ${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${resources}/grammars/* ${resources}/models/*)
add_custom_command(OUTPUT embedded_files.cpp DEPENDS ${embedder} ${embedded} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DBASE=${resources} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp -P ${embedder})
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
miradas_library(core_training training core_model)
target_sources(core_training PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)

miradas_library(core_scene scene core_training)
miradas_add_sources(core_scene scene/toy)
miradas_add_sources(core_scene scene/labs)
miradas_add_sources(core_scene scene/output)
miradas_add_sources(core_scene scene/exercises)
target_link_libraries(core_scene PUBLIC core_table)
