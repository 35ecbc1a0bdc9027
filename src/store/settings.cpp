#include "asterion/store/settings.hpp"

#include "asterion/core/error.hpp"
#include "asterion/store/files.hpp"
#include "asterion/store/text.hpp"
#include "settings_keys.hpp"
#include "toml_outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace asterion::store {
namespace {

const SettingKey* find_key(std::string_view path) {
    const std::size_t dot = path.find('.');
    for (const SettingKey& key : setting_keys()) {
        if (key.section == path.substr(0, dot) && key.name == path.substr(dot + 1)) return &key;
    }
    return nullptr;
}

std::string unknown_key(std::string_view path) {
    const std::string_view last = path.substr(path.rfind('.') + 1);
    std::string cause = "unknown setting " + quote(path);
    for (const SettingKey& key : setting_keys()) {
        if (key.name == last)
            return fmt::format("{}; does it belong under [{}]?", cause, key.section);
    }
    return cause;
}

std::string key_line(const SettingKey& key, const Settings& settings) {
    const std::string line = fmt::format("{} = {}", key.name, key.print(settings));
    return key.comment.empty() ? line + "\n" : fmt::format("{:<24} # {}\n", line, key.comment);
}

std::string section_heading(std::string_view section) {
    std::string heading = fmt::format("\n[{}]\n", section);
    if (section == "keys") {
        heading +=
            "# Up to four keys each, named by their place on a US keyboard, whatever yours is.\n";
    } else if (section == "pad") {
        heading += "# Up to four buttons each, named by their place on an Xbox pad.\n";
    }
    return heading;
}

std::string decode_settings(std::string_view bytes, const std::string& file) {
    check_size(bytes.size(), settings_size_limit, file);
    return decode_text(bytes, file);
}

void check_parses(std::string_view text, const std::string& file) {
    const Outline outline = outline_toml(text);
    if (!outline.faults.empty()) {
        throw FileError(file, outline.faults[0].line, outline.faults[0].cause);
    }
}

void set_key(std::string& text, const SettingKey& key, const Settings& settings) {
    const Outline outline = outline_toml(text);
    const auto entry = std::find_if(outline.entries.rbegin(), outline.entries.rend(),
                                    [&](const auto& e) { return find_key(e.path) == &key; });
    const auto table = std::ranges::find(outline.tables, key.section, &Outline::Table::name);
    if (entry != outline.entries.rend()) {
        text.replace(entry->begin, entry->end - entry->begin, key.print(settings));
    } else if (table != outline.tables.end()) {
        text.insert(table->end, key_line(key, settings));
    } else {
        text += section_heading(key.section) + key_line(key, settings);
    }
}

std::string with_crlf(std::string_view text) {
    std::string out;
    for (const char c : text) {
        if (c == '\n') out += '\r';
        out += c;
    }
    return out;
}

/// Applies the entries in order, and adds a fault for each that is of no use.
void apply_entries(Outline& outline, Settings& settings) {
    std::map<const SettingKey*, int> first_lines;
    for (const Outline::Entry& entry : outline.entries) {
        const SettingKey* key = find_key(entry.path);
        if (!key) {
            outline.faults.push_back({entry.line, unknown_key(entry.path)});
            continue;
        }
        const auto [first, fresh] = first_lines.emplace(key, entry.line);
        if (const auto complaint = key->read(settings, entry.value)) {
            outline.faults.push_back({entry.line, fmt::format("{} {}; using {}", entry.path,
                                                              *complaint, key->print(settings))});
        } else if (!fresh) {
            outline.faults.push_back(
                {entry.line, fmt::format("{} was already set on line {}; using {}", entry.path,
                                         first->second, key->print(settings))});
        }
    }
}

} // namespace

LoadedSettings parse_settings(std::string_view bytes, const std::string& file) {
    LoadedSettings loaded;
    Outline outline;
    try {
        outline = outline_toml(decode_settings(bytes, file));
    } catch (const FileError& error) {
        return {.warnings = {error.what()}, .parsed = false};
    }
    loaded.parsed = outline.faults.empty();
    apply_entries(outline, loaded.settings);
    std::ranges::stable_sort(outline.faults, {}, &Outline::Fault::line);
    for (const Outline::Fault& fault : outline.faults) {
        loaded.warnings.push_back(fmt::format("{}:{}: {}", file, fault.line, fault.cause));
    }
    return loaded;
}

std::string format_settings(const Settings& settings) {
    std::string text = "# Asterion's settings. Edit them here or in the game, which keeps your "
                       "comments.\n# Delete a line to get its default back.\n";
    std::string_view section;
    for (const SettingKey& key : setting_keys()) {
        if (key.section != section) text += section_heading(key.section);
        section = key.section;
        text += key_line(key, settings);
    }
    return text;
}

std::string update_settings(std::string_view bytes, const std::string& file, const Settings& before,
                            const Settings& after) {
    std::string text = decode_settings(bytes, file);
    check_parses(text, file);
    if (!text.empty() && text.back() != '\n') text += '\n';
    for (const SettingKey& key : setting_keys()) {
        if (key.print(before) != key.print(after)) set_key(text, key, after);
    }
    // A longer value can push a line or the file past its limit.
    check_parses(text, file);
    if (bytes.find('\r') != std::string_view::npos) text = with_crlf(text);
    check_size(text.size(), settings_size_limit, file);
    return text;
}

} // namespace asterion::store
