# The tools need NumPy and Pillow, which Debian installs for its own Python alone.
find_program(ASTERION_PYTHON python3 HINTS /usr/bin)
if(ASTERION_PYTHON)
    add_test(NAME tools.atlas_matches_its_sources
        COMMAND ${ASTERION_PYTHON} -B ${PROJECT_SOURCE_DIR}/tools/bake_atlas.py --check)
endif()
