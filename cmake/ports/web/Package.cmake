# The browser's edition, and the target `packages`, which makes the site's folder of it.
include(${CMAKE_CURRENT_LIST_DIR}/../Embedded.cmake)

target_link_libraries(ui_state PUBLIC Qt6::CorePrivate) # For its writer of zip files.
qt_import_plugins(miradas INCLUDE_BY_TYPE imageformats Qt6::QJpegPlugin Qt6::QGifPlugin Qt6::QSvgPlugin Qt6::QWebpPlugin
    Qt6::QTiffPlugin)
# Beyond -O2 the imports lose their names, by which the page finds the one that suspends.
target_link_options(miradas PRIVATE -O2 -sMODULARIZE -sEXPORT_NAME=createMiradas -sENVIRONMENT=web
    -sEXPORTED_RUNTIME_METHODS=FS,ENV,wasmTable,UTF16ToString,stringToUTF16,JSEvents,specialHTMLTargets
    -lembind -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=5MB)

install(FILES resources/icons/miradas.svg /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf
    /usr/share/fonts/truetype/wqy/wqy-microhei.ttc /ports/web/share/words.bin DESTINATION .)
add_custom_target(packages VERBATIM DEPENDS miradas
    COMMAND rm -rf ../../web
    COMMAND ${CMAKE_COMMAND} --install . --prefix ../../web
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/assemble ../../web)
