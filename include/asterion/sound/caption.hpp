#pragma once

#include "asterion/text/message.hpp"

#include <cstdint>
#include <string_view>

namespace asterion::sound {

/// Where a sound reaches the hero from, along the corridors. North is up the screen.
enum class Bearing : std::uint8_t {
    here,
    east,
    south_east,
    south,
    south_west,
    west,
    north_west,
    north,
    north_east,
};

/// A sound in words, for players who do not hear it.
struct Caption {
    std::string_view text; ///< Static ASCII of at most 24 letters, such as "Hooves, close".
    Bearing bearing = Bearing::here;
    bool danger = false; ///< It was made by the Minotaur or a shade.
    int ticks_left = 0;  ///< Counts down to 0, so that the line can fade.
    Message message{};   ///< `text`, to be translated.
};

} // namespace asterion::sound
