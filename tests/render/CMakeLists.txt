asterion_tests(render asterion::render)
