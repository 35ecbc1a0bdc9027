# Desktop entry, icons, AppStream data and manual page; the .deb and the archive.

set(app_id org.example.asterion)
# The project has no mail address yet, and Debian requires one: this domain is a reserved one.
set(CPACK_PACKAGE_CONTACT "The Asterion authors <asterion@example.org>")

configure_file(linux/${app_id}.metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
configure_file(linux/asterion.6.in asterion.6 @ONLY)
configure_file(linux/README.txt.in README.txt @ONLY)

install(FILES linux/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${app_id}.metainfo.xml
    DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/asterion.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/README.txt DESTINATION ${documents_dir})
foreach(size 16 32 48 64 128 256)
    install(FILES icons/asterion-${size}.png RENAME asterion.png
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size}/apps)
endforeach()

set(CPACK_GENERATOR TGZ)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Asterion is a real-time dungeon game. You have no weapon but the labyrinth:
arm its pits, jars, axes and oil, lure the Minotaur through several in one
blow, and follow the thread out. It has generated runs with relics to find
and captives to save, trials, an editor, replays and seven languages.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake)
