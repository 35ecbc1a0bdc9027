asterion_tests(app asterion::app nlohmann_json::nlohmann_json)
