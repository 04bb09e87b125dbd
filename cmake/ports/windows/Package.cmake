# The Windows edition: miradas.exe with its icon and manifest, its launcher for consoles, and the target `packages`.
include(${CMAKE_CURRENT_LIST_DIR}/../Embedded.cmake)
enable_language(RC)
set(here ${CMAKE_CURRENT_LIST_DIR})

set(icon ${PROJECT_SOURCE_DIR}/resources/icons/miradas.svg)
foreach(side 16 32 48 256)
    execute_process(COMMAND rsvg-convert -w ${side} -h ${side} ${icon} -o ${PROJECT_BINARY_DIR}/icon-${side}.png
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND icotool -c -o miradas.ico icon-16.png icon-32.png icon-48.png -r icon-256.png
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
configure_file(${here}/miradas.rc.in miradas.rc @ONLY)
add_library(windows_resources OBJECT ${PROJECT_BINARY_DIR}/miradas.rc)
target_link_libraries(miradas PUBLIC windows_resources)
set_target_properties(miradas PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
qt_import_plugins(miradas INCLUDE_BY_TYPE platforms Qt6::QWindowsIntegrationPlugin EXCLUDE_BY_TYPE styles generic)

add_executable(launcher app/windows/launcher/launcher.cpp)
target_link_libraries(launcher PRIVATE miradas_options)
set_target_properties(launcher PROPERTIES OUTPUT_NAME miradas SUFFIX .com)

install(TARGETS miradas launcher DESTINATION .)
install(FILES README.md README.es.md CHANGELOG.md DESTINATION .)
install(DIRECTORY docs DESTINATION .)

add_custom_target(packages VERBATIM DEPENDS miradas launcher
    COMMAND ${here}/assemble ${PROJECT_VERSION} ${PROJECT_SOURCE_DIR}/build)
