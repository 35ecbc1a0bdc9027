#include "settings_file.hpp"

#include "asterion/store/text.hpp"

namespace asterion::store {

std::optional<std::string> SettingsFile::read() {
    if (!file_exists(path_)) return std::nullopt;
    std::string bytes = read_file(path_, settings_size_limit);
    try {
        decode_text(bytes, path_);
    } catch (const FileError&) {
        disk_.set_aside(path_, msg("settings.toml is damaged, so the settings start afresh"));
        return std::nullopt;
    }
    return bytes;
}

Settings SettingsFile::load() {
    constexpr std::size_t most_warnings = 4; // Each takes its turn on the screen.
    try {
        const LoadedSettings loaded = parse_settings(read().value_or(""), "settings.toml");
        const std::size_t count = loaded.phrases.size();
        const std::size_t shown = count > most_warnings ? most_warnings - 1 : count;
        for (std::size_t i = 0; i < shown; ++i) {
            disk_.warn(loaded.phrases[i]);
        }
        if (shown < count) {
            disk_.warn(
                {plural(
                     "settings.toml has {count} more fault, which \"asterion settings\" lists.",
                     "settings.toml has {count} more faults, which \"asterion settings\" lists."),
                 {{"count", count - shown}}});
        }
        written_ = loaded.settings;
    } catch (const FileError& error) {
        disk_.warn(brief_phrase(error, path_));
    }
    return written_;
}

void SettingsFile::save(const Settings& settings) {
    disk_.attempt(msg("Cannot save the settings ({cause})."), path_, [&] {
        const std::optional<std::string> bytes = read();
        write_file(path_, bytes ? update_settings(*bytes, path_, written_, settings)
                                : format_settings(settings));
        written_ = settings;
    });
}

void SettingsFile::create_if_missing() const {
    if (!file_exists(path_)) write_file(path_, format_settings(written_));
}

} // namespace asterion::store
