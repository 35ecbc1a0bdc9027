#pragma once

#include "asterion/store/settings.hpp"
#include "disk.hpp"

namespace asterion::store {

/// settings.toml, of which only the keys that the player changed in the game are ever rewritten.
class SettingsFile {
public:
    explicit SettingsFile(Disk& disk) : disk_(disk), path_(disk.folder() + "/settings.toml") {}

    Settings load();
    void save(const Settings& settings);
    /// Gives the player a file to edit. Throws FileError.
    void create_if_missing() const;

private:
    /// Nothing if there is none, or none that could be mended by hand.
    std::optional<std::string> read();

    Disk& disk_;
    std::string path_;
    Settings written_;
};

} // namespace asterion::store
