cmake_minimum_required(VERSION 4.4)
project(Miradas VERSION 0.1.0 LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Miradas needs GCC 16, and this is ${CMAKE_CXX_COMPILER_VERSION}. Name a newer one in CXX, and delete build/.")
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and scanning would rule out unity builds.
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
