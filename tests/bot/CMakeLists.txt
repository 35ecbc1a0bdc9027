asterion_tests(bot asterion::bot)
