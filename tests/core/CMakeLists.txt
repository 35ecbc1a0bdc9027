asterion_tests(core asterion::core)
