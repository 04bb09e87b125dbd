# A target is made of all the sources that its folders hold.

add_library(miradas_options INTERFACE)
target_include_directories(miradas_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(miradas_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Optimising, it reports this for each move of an empty std::optional that could hold a string (its bug 80635).
    target_compile_options(miradas_options INTERFACE -Wno-maybe-uninitialized)
elseif(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    target_compile_options(miradas_options INTERFACE -Wno-pass-failed) # A loop left rolled is no fault.
endif()
if(EMSCRIPTEN)
    target_compile_definitions(miradas_options INTERFACE _LIBCPP_ENABLE_EXPERIMENTAL) # For std::stop_token.
elseif(WIN32)
    target_compile_definitions(miradas_options INTERFACE NOMINMAX _USE_MATH_DEFINES)
endif()
target_include_directories(miradas_options SYSTEM INTERFACE ${FastFloat_INCLUDE_DIR})
target_link_libraries(miradas_options INTERFACE Eigen3::Eigen)

# miradas_add_sources(<target> <folder>...)
function(miradas_add_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    target_link_libraries(${target} PUBLIC miradas_options)
endfunction()

# miradas_add_system_sources(<target> <folder>): those of its subfolders that are named after this system.
function(miradas_add_system_sources target folder)
    foreach(system IN LISTS systems)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/${system}/*.cpp ${folder}/${system}/*.h)
        target_sources(${target} PRIVATE ${sources})
        # The macros of Windows's headers stay out of every other file.
        if(system STREQUAL windows)
            set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    endforeach()
endfunction()

# miradas_library(<target> <folder> <dependency>...)
function(miradas_library target folder)
    add_library(${target} STATIC)
    miradas_add_sources(${target} ${folder})
    target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()
