#include "asterion/generate/generate.hpp"
#include "workshop.hpp"

namespace asterion::test {
namespace {

TEST(Cunning, FeintsOnceAndAFeintLocksNoLane) {
    for (const Temper temper : {Temper::wary, Temper::cunning}) {
        World world = start_world(rules_of(2), hall(20, 9, {8, 4}, Tile{12, 4}), {}, temper);
        set_him_on(world);
        int feints = 0;
        Ticks locked = 0;
        while (world.minotaur->state != State::charge && world.tick < seconds(5)) {
            feints += play(world, 1).count(EventKind::feinted);
            locked += charge_lane(world).value_or(Lane{}).locked ? 1 : 0;
        }
        EXPECT_EQ(feints, temper == Temper::cunning ? 1 : 0);
        EXPECT_EQ(locked, world.rules->minotaur.locked_for + 1) << name_of(temper);
    }
}

/// The hero runs for the stair with him four steps behind. Whether he takes another way round.
bool is_headed_off(Labyrinth labyrinth, Temper temper) {
    labyrinth.shades.clear();
    labyrinth.minotaur = labyrinth.hero;
    World world = start_world(rules_of(2), labyrinth, {}, temper);
    const auto ahead = [&] {
        const Tile here = tile_of(world.hero.position);
        return world.derived.to_goal->next(here).value_or(here);
    };
    for (int i = 0; i < 4; ++i) {
        move_hero_to(world, ahead());
    }
    set_him_after(world);
    while (world.tick < seconds(10) && !world.minotaur->detour) {
        const Tile way = ahead() - tile_of(world.hero.position);
        if (play(world, 1, sprinting(go(way.x, way.y))).count(EventKind::hero_died) > 0)
            return false;
    }
    const std::optional<Tile> halfway = world.minotaur->detour;
    if (!halfway) return false;
    const int before = steps_from_hero(world, tile_of(world.minotaur->position)).value_or(0);
    ticks_until(world, [&] { return !world.minotaur->detour; });
    return tile_of(world.minotaur->position) == halfway &&
           steps_from_hero(world, *halfway).value_or(Derived::hero_steps) > before;
}

TEST(Cunning, GoesRoundTheOtherWayInEveryPlaceAndWaryNever) {
    for (const Place place : rules_of(2)->journey.places) {
        int detours = 0;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const Labyrinth labyrinth = generate_depth(*rules_of(2), seed, 3, {place, {}});
            detours += is_headed_off(labyrinth, Temper::cunning) ? 1 : 0;
            EXPECT_FALSE(seed == 1 && is_headed_off(labyrinth, Temper::wary));
        }
        EXPECT_GT(detours, 0) << name_of(place);
        RecordProperty(std::string(name_of(place)), detours);
    }
}

} // namespace
} // namespace asterion::test
