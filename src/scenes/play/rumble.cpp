#include "rumble.hpp"

#include "asterion/world/queries.hpp"

#include <utility>

namespace asterion::scenes {
namespace {

/// A snap, a thud, a flick and a long smoulder.
constexpr Table<Harm, Rumble> harm_rumbles{{
    {Harm::bite, {85, 160}},
    {Harm::crush, {100, 340}},
    {Harm::blade, {70, 90}},
    {Harm::burn, {45, 600}},
}};

Rumble rumble_of(const World& world, const Event& event) {
    const int links = world.minotaur ? static_cast<int>(world.minotaur->blow.size()) : 0;
    switch (event.kind) {
    case EventKind::hero_died: return {100, event.as<Outcome>() == Outcome::gored ? 900 : 500};
    case EventKind::harmed:
        return links > 1 ? Rumble{100, 250 * links} : harm_rumbles[harm_of(event.as<Weapon>())];
    case EventKind::wounded:
        // Rules 1 do not say what harmed him.
        return world.rules->switches.things ? Rumble{} : Rumble{80, 250};
    case EventKind::blow_ended:
        // His last wound ends the blow in the tick that it falls.
        return event.value > 1 && !is_at_large(world) ? Rumble{100, 250 * event.value} : Rumble{};
    case EventKind::armour_torn:
    case EventKind::hero_hit: return {80, 250};
    case EventKind::crashed:
    case EventKind::trap_wrecked: return {40, 200};
    case EventKind::wound_up:
    case EventKind::roared: return {30, 300};
    default: return {};
    }
}

} // namespace

Rumble rumble_for(const World& world, const Events& events) {
    Rumble most;
    for (const Event& event : events) {
        const Rumble rumble = rumble_of(world, event);
        if (std::pair{rumble.strength, rumble.milliseconds} >
            std::pair{most.strength, most.milliseconds}) {
            most = rumble;
        }
    }
    return most;
}

} // namespace asterion::scenes
