#pragma once

#include "asterion/text/message.hpp"
#include "asterion/world/kinds.hpp"
#include "asterion/world/level.hpp"

#include <string_view>

namespace asterion {
struct Rules;
}

/// What the HUD and the screens both call things.
namespace asterion::render {

/// Such as "The Palace".
Message place_name(Place place);
/// Such as "Depth II".
Message depth_name(int depth);

/// The same two in English.
std::string_view place_title(Place place);
std::string_view depth_title(int depth);

/// What he has learnt, and what the player must do about it.
struct TemperWords {
    Message title;
    Message name;  ///< His own, with the title.
    Message lead;  ///< On the card before the depth.
    Message news;  ///< As the depth begins.
    Message lure;  ///< The objective, once a trap is set.
    Message motto; ///< With the title.
    Message detail;
};

const TemperWords& words_for(Temper temper); ///< Under rules 1.
TemperWords words_for(Temper temper, const Rules& rules);

} // namespace asterion::render
