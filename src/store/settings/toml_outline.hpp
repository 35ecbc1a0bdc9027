#pragma once

#include "settings_keys.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace asterion::store {

/// What a TOML file says and where it says it, so that a value can be changed in place.
/// Offsets are into the decoded text, and names are in lower case.
struct Outline {
    struct Entry {
        std::string path; ///< Such as "audio.music".
        SettingValue value;
        int line = 0;
        std::size_t begin = 0; ///< Of the value.
        std::size_t end = 0;
        bool curly = false; ///< It was in a word processor's quotes.
    };
    struct Table {
        std::string name;
        std::size_t end = 0; ///< Just after the line of its header or its last key.
    };
    struct Fault {
        int line = 0;
        text::Phrase cause;
    };

    std::vector<Entry> entries;
    std::vector<Table> tables;
    std::vector<Fault> faults;
};

/// A TOML parser gives up at the first fault. Here each statement is parsed by itself, so that a
/// fault costs one line.
Outline outline_toml(std::string_view text);

} // namespace asterion::store
