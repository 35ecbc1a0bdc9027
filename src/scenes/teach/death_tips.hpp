#pragma once

#include "asterion/text/message.hpp"
#include "asterion/world/world.hpp"
#include "last_moments.hpp"
#include "scenes/advice.hpp"

#include <span>
#include <string_view>

namespace asterion::scenes {

/// How a run ended, in one sentence.
Message cause_of_end(const World& world);

/// The sprite of whatever crushed the hero.
std::string_view picture_of_crusher(const World& world);

/// A death, and what led to it.
struct Death {
    const World& world;
    const LastMoments& lately;
};

struct DeathTip {
    Outcome outcome;
    bool (*fits)(const Death& death); ///< Always, if there is none.
    Message text;                     ///< It may name controls: see `name_keys`.
};

/// The first that fits is given, so the first mistake comes before those that it led to.
std::span<const DeathTip> all_death_tips();

Message tip_for_death(const World& world, const LastMoments& lately = {});

} // namespace asterion::scenes
