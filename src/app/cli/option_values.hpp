#pragma once

#include "asterion/store/text.hpp"
#include "options.hpp"

#include <algorithm>

// The value of one flag. Each of these throws UsageError, saying what it expected.

namespace asterion::app {

std::string path_value(std::string_view text);
int number_value(std::string_view text, int least, int most);
Seed seed_value(std::string_view text);
SeedRange seed_range_value(std::string_view text); ///< "A..B", or one number.
Tile tile_value(std::string_view text);            ///< "X,Y".
Size size_value(std::string_view text, store::Range width, store::Range height); ///< "WxH".

/// The index of `text` among `choices`, in any letter case.
std::size_t choice_value(std::string_view text, std::span<const std::string_view> choices);

/// An enumerator by its name, which may be written with hyphens.
template <class Enum>
Enum named_value(std::string_view text) {
    std::string name(text);
    std::ranges::replace(name, '-', '_');
    return static_cast<Enum>(choice_value(name, all_names<Enum>));
}

} // namespace asterion::app
