#pragma once

#include "asterion/platform/voices.hpp"
#include "asterion/sound/caption.hpp"
#include "asterion/world/world.hpp"

/// What the hero's ears make of the world. Sound walks the corridors, and never crosses rock.
namespace asterion::sound {

/// How a sound gets from its source to the hero.
struct Arrival {
    float steps = 0;      ///< The length of its way.
    int hidden_steps = 0; ///< How much of that lies out of his sight, round corners.
    float east = 0;       ///< With `south`, the direction that it comes from. Shorter than 1 when
    float south = 0;      ///< the source is so near that it has hardly a direction.
};
Arrival arrival_from(const World& world, Position source);

/// A reach for sounds that carry through the whole labyrinth.
inline constexpr int any_distance = 1000;

/// Silent from `reach` steps on.
platform::Placing placing_of(const Arrival& arrival, int reach);
/// The same in this world, where an omen may carry sound farther.
platform::Placing placing_in(const World& world, Arrival arrival, int reach);

Bearing compass_of(const Arrival& arrival);

/// How much of each layer of the music the world calls for, from 0 to 1.
struct Tension {
    float search = 0;
    float hunt = 0;
    float flight = 0;
};
Tension tension_of(const World& world);

/// 0 with no warning of the Minotaur, rising to 1 as he comes within reach.
float dread_of(const World& world);

} // namespace asterion::sound
