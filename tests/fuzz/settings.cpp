#include "asterion/store/settings.hpp"
#include "harness.hpp"

using namespace asterion;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return fuzz::attempt(data, size, [](std::string_view bytes) {
        const store::LoadedSettings loaded = store::parse_settings(bytes, "file");
        store::Settings changed = loaded.settings;
        changed.audio.music = (changed.audio.music + 1) % 100;
        changed.controls.four_way = !changed.controls.four_way;
        changed.keys[Action::up] = {Button::f9};
        const std::string updated = store::update_settings(bytes, "file", loaded.settings, changed);
        // The game must be able to read what it wrote, and find its changes and no others.
        const store::LoadedSettings again = store::parse_settings(updated, "file");
        fuzz::require(loaded.parsed && again.parsed && again.settings == changed);
    });
}
