add_executable(miradas)
miradas_add_sources(miradas .)
target_link_libraries(miradas PRIVATE ui_views)
target_compile_definitions(miradas PRIVATE MIRADAS_VERSION="${PROJECT_VERSION}")
# A package must run where the system's C++ library is older than the compiler's.
target_link_options(miradas PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-static-libstdc++>)
set_target_properties(miradas PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
