#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace asterion {

// An enum that appears in files or output declares `names_of(Enum)` beside itself, which lists
// its public names in the enumerators' order.

template <class... Texts>
constexpr auto names(Texts... texts) {
    return std::array<std::string_view, sizeof...(Texts)>{texts...};
}

template <class Enum>
concept Named = requires(Enum value) {
    names_of(value);
};

template <Named Enum>
inline constexpr auto all_names = names_of(Enum{});

template <Named Enum>
inline constexpr std::size_t count_of = all_names<Enum>.size();

template <class Enum>
constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}

template <Named Enum>
constexpr std::string_view name_of(Enum value) {
    return all_names<Enum>[index_of(value)];
}

/// The enumerator with exactly this name.
template <Named Enum>
constexpr std::optional<Enum> named(std::string_view name) {
    for (std::size_t i = 0; i < count_of<Enum>; ++i) {
        if (all_names<Enum>[i] == name) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

} // namespace asterion
