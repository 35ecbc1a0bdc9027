#include "asterion/store/settings.hpp"

#include "asterion/core/error.hpp"
#include "asterion/core/table.hpp"
#include "asterion/store/files.hpp"
#include "asterion/store/text.hpp"
#include "settings_keys.hpp"
#include "toml_outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

namespace asterion::store {
namespace {

const SettingKey* find_key(std::string_view path) {
    const std::size_t dot = path.find('.');
    for (const SettingKey& key : setting_keys()) {
        if (key.section == path.substr(0, dot) && key.name == path.substr(dot + 1)) return &key;
    }
    return nullptr;
}

text::Phrase unknown_key(std::string_view path) {
    const std::string_view last = path.substr(path.rfind('.') + 1);
    for (const SettingKey& key : setting_keys()) {
        if (key.name != last) continue;
        return {msg("unknown setting {name}; does it belong under [{section}]?"),
                {{"name", quote(path)}, {"section", key.section}}};
    }
    return {msg("unknown setting {name}"), {{"name", quote(path)}}};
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
        throw FileFault(file, outline.faults[0].line, outline.faults[0].cause);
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
            outline.faults.push_back({entry.line,
                                      // Translators: {complaint} is one of the messages that begin
                                      // "must be" or "has no".
                                      {msg("{name} {complaint}; using {value}"),
                                       {{"name", entry.path},
                                        {"complaint", *complaint},
                                        {"value", key->print(settings)}}}});
        } else if (!fresh) {
            outline.faults.push_back({entry.line,
                                      {msg("{name} was already set on line {line}; using {value}"),
                                       {{"name", entry.path},
                                        {"line", first->second},
                                        {"value", key->print(settings)}}}});
        } else if (entry.curly) {
            outline.faults.push_back(
                {entry.line,
                 {msg("{name} has curly quotes, where TOML wants straight ones; using {value}"),
                  {{"name", entry.path}, {"value", key->print(settings)}}}});
        }
    }
}

/// A file may be older than an action, and have given its default key to another. The file wins.
void yield_later_defaults(const Outline& outline, Bindings& keys) {
    for (const Action later : std::span(every<Action>).subspan(index_of(Action::pause) + 1)) {
        const std::string path = fmt::format("keys.{}", name_of(later));
        if (std::ranges::count(outline.entries, path, &Outline::Entry::path) > 0) continue;
        for (const Action other : std::span(every<Action>).first(index_of(later))) {
            for (const Button taken : keys[other]) {
                std::erase(keys[later], taken);
            }
        }
    }
}

/// Adds a fault for each button that does two things, on the last line that had a part in it.
void find_clashes(Outline& outline, std::string_view section, const Bindings& bindings) {
    const auto path_of = [section](Action action) {
        return fmt::format("{}.{}", section, name_of(action));
    };
    std::map<Button, Action> users;
    for (const Action action : every<Action>) {
        for (const Button button : bindings[action]) {
            const auto [user, fresh] = users.emplace(button, action);
            if (fresh) continue;
            int line = 0;
            for (const Outline::Entry& entry : outline.entries) {
                if (entry.path == path_of(action) || entry.path == path_of(user->second))
                    line = entry.line;
            }
            outline.faults.push_back(
                {line,
                 {msg("{button} is bound to both {first} and {second}, and does both"),
                  {{"button", quote(button_name(button))},
                   {"first", path_of(user->second)},
                   {"second", path_of(action)}}}});
        }
    }
}

} // namespace

LoadedSettings parse_settings(std::string_view bytes, const std::string& file) {
    LoadedSettings loaded;
    Outline outline;
    try {
        outline = outline_toml(decode_settings(bytes, file));
    } catch (const FileFault& error) {
        return {.warnings = {error.what()},
                .parsed = false,
                .phrases = {located(file, error.line(), error.cause())}};
    }
    loaded.parsed = outline.faults.empty();
    apply_entries(outline, loaded.settings);
    yield_later_defaults(outline, loaded.settings.keys);
    find_clashes(outline, "keys", loaded.settings.keys);
    find_clashes(outline, "pad", loaded.settings.pad);
    std::ranges::stable_sort(outline.faults, {}, &Outline::Fault::line);
    for (const Outline::Fault& fault : outline.faults) {
        loaded.phrases.push_back(located(file, fault.line, fault.cause));
        loaded.warnings.push_back(loaded.phrases.back().english());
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
