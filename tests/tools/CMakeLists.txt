# The tools need NumPy and Pillow, which Debian installs for its own Python alone.
find_program(ASTERION_PYTHON python3 HINTS /usr/bin)
if(ASTERION_PYTHON)
    add_test(NAME tools.atlas_matches_its_sources
        COMMAND ${ASTERION_PYTHON} -B ${PROJECT_SOURCE_DIR}/tools/bake_atlas.py --check)
    add_test(NAME tools.includes
        COMMAND ${ASTERION_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/includes_test.py)
    add_test(NAME tools.rules_tables_match_the_catalogue
        COMMAND ${CMAKE_COMMAND} -E env ASTERION=$<TARGET_FILE:asterion>
            ${ASTERION_PYTHON} -B ${PROJECT_SOURCE_DIR}/scripts/rules-tables --check)
    add_test(NAME tools.art
        COMMAND ${ASTERION_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/art_test.py)
    add_test(NAME tools.sounds_match_their_recipes
        COMMAND ${ASTERION_PYTHON} -B -m unittest audio.test_audio
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tools)
endif()
