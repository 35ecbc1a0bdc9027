#pragma once

#include "asterion/world/queries.hpp"

#include <algorithm>

namespace asterion::test {

/// A hall strewn with every kind of thing, round a cross of floor that joins hero, goal and him.
inline Labyrinth hall_of_things(Random& random) {
    using enum Terrain;
    constexpr std::array things{rock,      rock,  rock,    column,    pit,   gate,  gate,
                                oil,       oil,   axe,     great_jar, horns, reeds, reeds,
                                shut_gate, hedge, brazier, amphora,   anvil, water, cracked_wall};
    Labyrinth made{.hero = {3, 5}, .minotaur = Tile{14, 5}, .shades = {{7, 10}}, .rules = 2};
    made.level.terrain = {15, 11};
    made.level.goal = {7, 0};
    const int per_cent = random.between(15, 55);
    made.level.terrain.each_tile([&](Tile tile) {
        const Terrain thing = random.chance(per_cent) ? random.pick(things) : floor;
        const bool on_cross = tile.x == 7 || tile.y == 5;
        made.level.terrain[tile] = on_cross && !is_passable(thing) ? floor : thing;
    });
    for (const Tile tile : {made.hero, *made.minotaur, made.shades[0], made.level.goal}) {
        made.level.terrain[tile] = floor;
    }
    return made;
}

/// Random keys, from a player who stays to finish his work and is quick to pull a cord.
class Meddler {
public:
    Command decide(const World& world, Random& random) {
        if (world.hero.task != Task::none) return {.use = plan_use(world).deed == Deed::release};
        if (random.chance(6)) {
            held_ = {.x = static_cast<std::int8_t>(random.between(-1, 1) * Command::full_push),
                     .y = static_cast<std::int8_t>(random.between(-1, 1) * Command::full_push),
                     .sprint = random.chance(50),
                     .thread = random.chance(20)};
            if (random.chance(25)) held_.x = held_.y = 0;
        }
        Command command = held_;
        command.craft = random.chance(2);
        command.use = random.chance(plan_use(world).deed == Deed::arm ? 50 : 2);
        if (command.use) command.x = command.y = held_.x = held_.y = 0;
        if (random.chance(2)) command.choose = random.pick(every<DeviceKind>);
        return command;
    }

private:
    Command held_;
};

/// Gives the hero materials to spare, and leaves him the last few seconds of the waking.
inline void hasten(World& world) {
    world.hero.satchel.materials = {world.rules->hero.most_materials,
                                    world.rules->hero.most_materials};
    world.minotaur->state_ticks = std::max(world.rules->things.wakes_for - seconds(9), 0);
}

} // namespace asterion::test
