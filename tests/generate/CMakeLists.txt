asterion_tests(generate asterion::generate)
