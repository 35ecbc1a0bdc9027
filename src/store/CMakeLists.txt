asterion_library(store PUBLIC asterion::game
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus Threads::Threads)
target_compile_definitions(asterion_store PRIVATE ASTERION_RELEASE="${PROJECT_VERSION}")
