asterion_tests(world asterion::world asterion::generate)
