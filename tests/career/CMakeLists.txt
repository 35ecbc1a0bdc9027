asterion_tests(career asterion::career asterion::bot)
