# The core is optimised in every preset: Eigen is some fifty times slower otherwise.
# Without trapping math the compiler may vectorise loops that compare floats.
add_compile_options($<$<CONFIG:Debug>:-O2> -fno-trapping-math -fno-math-errno)

miradas_library(core_base base $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
miradas_add_system_sources(core_base base)
miradas_library(core_tensor tensor core_base PkgConfig::Highway)
# Highway compiles these files once for each instruction set. Those left out gain little, or have no fixed width.
set_source_files_properties(tensor/product_kernels.cpp tensor/row_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(core_tensor PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
miradas_library(core_graph graph core_tensor)
miradas_add_sources(core_graph graph/ops graph/interventions)
miradas_library(core_attention attention core_graph)

miradas_library(core_text text core_base ICU::uc PkgConfig::Oniguruma PkgConfig::SentencePiece nlohmann_json::nlohmann_json)
miradas_add_sources(core_text text/tokenizer)
miradas_library(core_table formats/table core_tensor ICU::uc PkgConfig::Minizip)
miradas_library(core_model model core_attention core_text)
miradas_add_sources(core_model model/files model/inputs model/families)

set(resources ${PROJECT_SOURCE_DIR}/resources)
set(embedder ${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${resources}/grammars/* ${resources}/models/* ${resources}/lexicon.txt)
add_custom_command(OUTPUT embedded_files.cpp DEPENDS ${embedder} ${embedded} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DBASE=${resources} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp -P ${embedder})
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
miradas_library(core_training training core_model)
target_sources(core_training PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)

miradas_library(core_scene scene core_training core_table)
miradas_add_sources(core_scene scene/toy scene/saved)
miradas_library(core_analysis analysis core_scene)
miradas_add_sources(core_analysis analysis/labs analysis/exercises analysis/why)
miradas_library(core_formats formats core_analysis)
