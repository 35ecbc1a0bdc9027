#pragma once

#include "asterion/world/world.hpp"

#include <optional>

namespace asterion::render {

/// Why something that met the Minotaur did not wound him. Armour has its own event.
enum class Miss : std::uint8_t {
    unarmed,   ///< It was set going for nothing.
    unheeding, ///< He was not after the hero.
    watched,
    blood,
    on_guard,
    noticed,     ///< Wary, he had time to see it.
    sure_footed, ///< Raging, he was not hurtling.
    elsewhere,   ///< His last wound can fall only in the heart.
};
constexpr auto names_of(Miss /*tag*/) {
    return names("unarmed", "unheeding", "watched", "blood", "on_guard", "noticed", "sure_footed",
                 "elsewhere");
}

/// What has just failed to wound him, if anything has. Call after a step, with its events.
std::optional<Miss> miss_in(const World& world, const Events& events);

} // namespace asterion::render
