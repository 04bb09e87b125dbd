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
miradas_library(core_scene scene core_model)
miradas_add_sources(core_scene scene/toy)
miradas_add_sources(core_scene scene/labs)
miradas_add_sources(core_scene scene/output)
target_link_libraries(core_scene PUBLIC core_table)
