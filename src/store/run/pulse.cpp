#include "pulse.hpp"

#include <cstdint>
#include <string_view>

namespace asterion::store {

char pulse_of(const Run& run) {
    const World& world = run.world;
    const Hero& hero = world.hero;
    std::uint64_t hash = world.random.state;
    const auto add = [&](auto... values) {
        ((hash = mix(hash + static_cast<std::uint64_t>(values))), ...);
    };
    add(run.ticks); // Or a match by chance would last for as long as nothing moved.
    add(hero.position.x, hero.position.y, hero.facing, hero.hearts, hero.stamina, hero.task,
        hero.exposed, hero.satchel.chosen, world.pickups.size(), world.devices.size());
    if (const auto& minotaur = world.minotaur) {
        add(minotaur->position.x, minotaur->position.y, minotaur->state, minotaur->wounds);
    }
    std::int64_t shades = 0; // One sum, since there may be thousands.
    for (const Shade& shade : world.shades) {
        shades += shade.position.x + std::int64_t{3} * shade.position.y;
    }
    add(shades);
    constexpr std::string_view letters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    return letters[hash % letters.size()];
}

} // namespace asterion::store
