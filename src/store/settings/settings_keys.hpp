#pragma once

#include "asterion/store/settings.hpp"

#include <functional>
#include <optional>
#include <variant>

namespace asterion::store {

/// A value as TOML has it. `monostate` stands for the kinds that no setting takes.
using SettingValue =
    std::variant<std::monostate, bool, std::int64_t, std::string, std::vector<std::string>>;

/// One key of the settings file. Reading, writing and the comments all come from these.
struct SettingKey {
    std::string_view section;
    std::string_view name;
    std::string comment;
    /// The value as TOML.
    std::function<std::string(const Settings&)> print;
    /// Takes the value, or leaves the settings alone and says what is wrong with it.
    std::function<std::optional<text::Phrase>(Settings&, const SettingValue&)> read;
};

/// Every key, in the order of the file.
const std::vector<SettingKey>& setting_keys();

} // namespace asterion::store
