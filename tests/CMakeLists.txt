# miradas_test(<target> <folder> <dependency>...): the tests of one library.
function(miradas_test target folder)
    add_executable(${target})
    miradas_add_sources(${target} ${folder})
    target_link_libraries(${target} PRIVATE ${ARGN} GTest::gmock nlohmann_json::nlohmann_json)
    target_compile_definitions(${target} PRIVATE MIRADAS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Tests spend their time in the libraries, so optimising them would only slow the build.
    target_compile_options(${target} PRIVATE -O0)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

miradas_test(test_attention core/attention core_attention GTest::gtest_main)
miradas_test(test_text core/text core_text GTest::gtest_main)
miradas_test(test_table core/table core_table GTest::gtest_main)
miradas_test(test_hub ui/hub ui_hub GTest::gtest)
miradas_test(test_model core/model core_model GTest::gtest_main)

add_executable(bench_models)
miradas_add_sources(bench_models bench/models)
target_link_libraries(bench_models PRIVATE core_model)

add_test(NAME Layers.NoIncludePointsUpward
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake)
