asterion_tests(text asterion::text)
