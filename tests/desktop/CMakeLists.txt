asterion_tests(desktop asterion::app asterion::scenes SDL2::SDL2)

# The real executable on a display of its own. Without Xvfb and its tools these are skipped.
find_program(ASTERION_PYTHON python3 HINTS /usr/bin)
if(ASTERION_PYTHON AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    foreach(suite WholeRun Workshop Saving Placing Manners Surroundings)
        add_test(NAME desktop.RealKeys.${suite}
            COMMAND ${ASTERION_PYTHON} -B real_keys.py $<TARGET_FILE:asterion> ${suite}
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(desktop.RealKeys.${suite} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
    endforeach()
endif()
