#pragma once

#include "asterion/text/message.hpp"

#include <span>

namespace asterion::workshop {

/// What the editor paints with is a labyrinth file's symbols, and `second_goal`.
namespace symbol {
inline constexpr char rock = '#';
inline constexpr char floor = '.';
inline constexpr char hero = '@';
inline constexpr char goal = '>';
inline constexpr char second_goal = '<'; ///< Paints a `goal`, and leaves the first where it is.
inline constexpr char minotaur = 'M';
inline constexpr char shade = 'S';
inline constexpr char rope = 'R';
inline constexpr char scrap = '%';
inline constexpr char trap = '^';
} // namespace symbol

/// Painting one of these moves it.
constexpr bool is_unique(char ink) {
    return ink == symbol::hero || ink == symbol::goal || ink == symbol::second_goal ||
           ink == symbol::minotaur;
}

struct Swatch {
    char ink = symbol::rock;
    Message name{};
    Message note{};
};

/// Every marker and every kind of ground, the most used first.
std::span<const Swatch> palette();

/// Where an ink is in the palette.
int swatch_index(char ink);

} // namespace asterion::workshop
