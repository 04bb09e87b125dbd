# What `cmake --install` puts in place, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
set(package ${CMAKE_CURRENT_LIST_DIR}/package)
set(data ${CMAKE_INSTALL_DATADIR})
set(maintainer "The Miradas developers <developers@miradas.invalid>")
string(TIMESTAMP packaged "%a, %d %b %Y %H:%M:%S +0000" UTC)

install(TARGETS miradas)
install(FILES ${package}/miradas.desktop DESTINATION ${data}/applications)
install(FILES ${package}/miradas.metainfo.xml DESTINATION ${data}/metainfo RENAME org.miradas.Miradas.metainfo.xml)
install(FILES ${package}/mime.xml DESTINATION ${data}/mime/packages RENAME miradas.xml)
install(FILES ${package}/completion.bash DESTINATION ${data}/bash-completion/completions RENAME miradas)

install(FILES resources/icons/miradas.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES README.md README.es.md DESTINATION ${data}/doc/miradas)
install(FILES ${package}/copyright DESTINATION ${data}/doc/miradas)

install(DIRECTORY docs DESTINATION ${data}/doc/miradas)

# These libraries are only headers, so their code is inside the program and their notices go with it.
foreach(library libeigen3-dev nlohmann-json3-dev libfast-float-dev)
  if(EXISTS /usr/share/doc/${library}/copyright)
    install(FILES /usr/share/doc/${library}/copyright DESTINATION ${data}/doc/miradas/notices RENAME ${library})
  else()
    install(CODE "message(WARNING \"Add the licence notice of ${library} before you pass this on.\")")
  endif()
endforeach()

function(install_compressed source folder name)
  install(CODE "execute_process(COMMAND gzip -9nc \"${source}\" OUTPUT_FILE \"${PROJECT_BINARY_DIR}/${name}\"
                                COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${PROJECT_BINARY_DIR}/${name} DESTINATION ${folder})
endfunction()
configure_file(${package}/changelog.in changelog.debian @ONLY)
install_compressed(${package}/miradas.1 ${CMAKE_INSTALL_MANDIR}/man1 miradas.1.gz)
install_compressed(${PROJECT_BINARY_DIR}/changelog.debian ${data}/doc/miradas changelog.gz)
install_compressed(${PROJECT_SOURCE_DIR}/CHANGELOG.md ${data}/doc/miradas NEWS.gz)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME miradas)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shows how transformer attention is computed")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Steps through multi-head attention with real numbers, in Spanish and English,\nfrom three tokens up to trained models, and exports its heatmaps.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, so that no linker records it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-stix, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-image-formats-plugins, fonts-noto-color-emoji, fonts-wqy-microhei, fonts-lohit-deva, fonts-lohit-beng-bengali, fonts-lohit-taml, fonts-tlwg-loma-otf")
set(CPACK_STRIP_FILES ON)
include(CPack)
