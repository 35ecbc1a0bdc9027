# What `cmake --install` lays out, and the packages that CPack makes of it.

set(ASTERION_LICENCES "" CACHE PATH "A folder of third-party licences to install with the game")

if(WIN32)
    set(program_dir .)
    set(assets_dir assets)
    set(documents_dir .)
    include(windows/Windows.cmake)
else()
    # The game finds its assets at ../share/asterion from itself, wherever the prefix is.
    set(program_dir ${CMAKE_INSTALL_BINDIR})
    cmake_path(SET assets_dir NORMALIZE ${program_dir}/../share/asterion)
    set(documents_dir ${CMAKE_INSTALL_DOCDIR})
    include(linux/Linux.cmake)
endif()

install(TARGETS asterion RUNTIME DESTINATION ${program_dir})
# assets/art holds the sources of the atlas, which the game never reads.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets/ DESTINATION ${assets_dir}
    REGEX "/assets/art$" EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents_dir} RENAME LICENSE.txt)
if(ASTERION_LICENCES)
    install(DIRECTORY ${ASTERION_LICENCES}/ DESTINATION ${documents_dir}/licences)
endif()

string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_SYSTEM_NAME)
set(CPACK_PACKAGE_VENDOR "The Asterion authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
