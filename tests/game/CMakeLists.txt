asterion_tests(game asterion::game)
