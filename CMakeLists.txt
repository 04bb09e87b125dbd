cmake_minimum_required(VERSION 3.25)
project(Miradas VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(MIRADAS_TESTS "Build the tests and benchmarks" ON)

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

file(GLOB translations CONFIGURE_DEPENDS translations/miradas_*.ts)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/Packaging.cmake)
if(MIRADAS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
