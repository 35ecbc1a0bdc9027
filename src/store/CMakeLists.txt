asterion_library(store PUBLIC asterion::career asterion::game asterion::text
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus Threads::Threads
        utf8cpp::utf8cpp ZLIB::ZLIB)
target_compile_definitions(asterion_store PRIVATE ASTERION_RELEASE="${PROJECT_VERSION}")
