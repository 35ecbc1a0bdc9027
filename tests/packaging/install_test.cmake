# Installs the build, moves the prefix, and uses what is there.

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK} OUTPUT_VARIABLE output
        COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

set(prefix "${WORK}/λαβύρινθος moved")
file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix "${WORK}/first place")
file(RENAME "${WORK}/first place" ${prefix})

run(${prefix}/bin/asterion screenshot --scene play --window 400x240 --out play.png
    --map ${prefix}/share/asterion/labyrinths/double-axe.txt)
if(NOT EXISTS ${WORK}/play.png)
    message(FATAL_ERROR "the installed game drew no picture")
endif()

run(${prefix}/bin/asterion replay ${prefix}/share/asterion/trials/soft-feet.json)

run(${prefix}/bin/asterion --help)
string(REGEX MATCHALL "--[a-z-]+" flags "${output}")
string(REGEX MATCHALL "\n  [a-z]+" commands "${output}")
if(NOT flags OR NOT commands)
    message(FATAL_ERROR "found no flags or no commands in:\n${output}")
endif()

file(READ ${prefix}/share/man/man6/asterion.6 manual)
string(REPLACE "\\-" "-" manual "${manual}")
foreach(word IN LISTS flags commands)
    string(STRIP ${word} word)
    if(NOT manual MATCHES "\n\\.TP\n[^\n]* ${word}[ \n]")
        message(FATAL_ERROR "the manual page has no entry for ${word}")
    endif()
endforeach()

file(REMOVE_RECURSE ${WORK})
