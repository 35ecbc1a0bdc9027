asterion_tests(workshop asterion::workshop asterion::generate)
