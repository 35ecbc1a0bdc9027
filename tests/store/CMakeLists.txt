asterion_tests(store asterion::store asterion::bot nlohmann_json::nlohmann_json ZLIB::ZLIB)
