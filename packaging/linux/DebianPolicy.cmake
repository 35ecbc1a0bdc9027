# CPack runs this on the installed files just before it packs them. It makes the changes that
# Debian's policy asks of a .deb and that a plain install has no use for.

if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()

set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(documents ${usr}/share/doc/asterion)

# One copyright file holds every licence.
file(READ ${documents}/LICENSE.txt copyright)
file(GLOB licences ${documents}/licences/*.txt)
foreach(licence IN LISTS licences)
    cmake_path(GET licence STEM library)
    file(READ ${licence} text)
    string(APPEND copyright "\n\nThe game contains ${library}, under these terms:\n\n${text}")
endforeach()
file(REMOVE_RECURSE ${documents})
file(WRITE ${documents}/copyright "${copyright}")

file(COPY ${CMAKE_CURRENT_LIST_DIR}/changelog DESTINATION ${documents})
execute_process(COMMAND gzip -9n ${documents}/changelog ${usr}/share/man/man6/asterion.6
    COMMAND_ERROR_IS_FATAL ANY)

# Games go in /usr/games. That is not on root's PATH, so a script stays behind: CPack
# would count a link at the size of the game.
file(MAKE_DIRECTORY ${usr}/games)
file(RENAME ${usr}/bin/asterion ${usr}/games/asterion)
file(WRITE ${usr}/bin/asterion "#!/bin/sh\nexec /usr/games/asterion \"$@\"\n")
file(CHMOD ${usr}/bin/asterion PERMISSIONS OWNER_READ OWNER_EXECUTE)

execute_process(COMMAND chmod -R u+rwX,go=rX ${usr} COMMAND_ERROR_IS_FATAL ANY)
