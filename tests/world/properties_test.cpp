#include "asterion/generate/generate.hpp"
#include "asterion/world/collision.hpp"
#include "stagecraft.hpp"

namespace asterion::test {
namespace {

Command any_command(Random& random) {
    Command command;
    command.x = static_cast<std::int8_t>(random.between(-15, 15));
    command.y = static_cast<std::int8_t>(random.between(-15, 15));
    if (random.chance(25)) command.x = command.y = 0;
    if (random.chance(30)) command.face = static_cast<Facing>(random.below(4));
    for (bool* flag :
         {&command.sprint, &command.sneak, &command.thread, &command.craft, &command.use}) {
        *flag = random.chance(30);
    }
    if (random.chance(20)) command.choose = static_cast<DeviceKind>(random.below(4));
    command.cycle = static_cast<std::int8_t>(random.between(-1, 1));
    return command;
}

/// A hall strewn with rock and furniture, but for its two corners and its middle.
Labyrinth cluttered_hall(Random& random, int per_cent) {
    constexpr std::array things{Terrain::rock, Terrain::rock, Terrain::column, Terrain::amphora};
    Labyrinth labyrinth = hall(13, 13, {6, 6}, Tile{12, 12});
    for (Terrain& terrain : labyrinth.level.terrain.cells()) {
        if (random.chance(per_cent)) terrain = random.pick(things);
    }
    for (const Tile tile : {Tile{0, 0}, labyrinth.hero, *labyrinth.minotaur}) {
        labyrinth.level.terrain[tile] = Terrain::floor;
    }
    return labyrinth;
}

TEST(Property, EveryCommandSurvivesPacking) {
    Random random;
    for (int i = 0; i < 5000; ++i) {
        const Command command = any_command(random);
        ASSERT_EQ(unpack(pack(command)), command);
    }
    EXPECT_EQ(pack({}), 0U);
    EXPECT_FALSE(unpack(0xffffffffU));
}

TEST(Property, NothingPassesThroughAWallAtAnySpeed) {
    Random random;
    for (int i = 0; i < 200; ++i) {
        const Labyrinth labyrinth = cluttered_hall(random, 45);
        const World world = start_world(labyrinth);
        const Length radius = i % 2 == 0 ? tuning::hero::radius : tuning::minotaur::radius;
        Position at = world.hero.position;
        for (int move = 0; move < 50; ++move) {
            const Length x = random.between(-tiles(4), tiles(4));
            const Length y = random.between(-tiles(4), tiles(4));
            at = slide(world.level, at, {x, y}, radius);
            ASSERT_TRUE(fits(world.level, at, radius));
            ASSERT_TRUE(steps_from_hero(world, tile_of(at))) << "crossed into a sealed place";
        }
    }
}

void expect_nobody_in_a_wall(const World& world) {
    EXPECT_TRUE(fits(world.level, world.hero.position, tuning::hero::radius));
    EXPECT_TRUE(fits(world.level, world.minotaur->position, tuning::minotaur::radius));
    EXPECT_TRUE(std::ranges::all_of(world.shades, [&](const Shade& shade) {
        return fits(world.level, shade.position, tuning::shade::radius);
    }));
}

TEST(Property, UnderRandomKeysNobodyEntersAWallAndNoKillComesUnannounced) {
    int kills = 0;
    for (std::uint64_t seed = 1; seed <= 30 && !HasFailure(); ++seed) {
        Random random = Random::stream(seed, 1);
        const int depth = 1 + static_cast<int>(seed % 3);
        World world = start_world(generate_depth(seed, depth), {}, static_cast<Temper>(depth - 1));
        world.hero.satchel.materials = {8, 8};
        Command command;
        Ticks near_for = 0;
        while (world.tick < seconds(90) && world.outcome == Outcome::playing && !HasFailure()) {
            if (random.chance(3)) command = any_command(random);
            const Position was = world.minotaur->position;
            play(world, 1, command);
            expect_nobody_in_a_wall(world);
            EXPECT_LE(distance(was, world.minotaur->position), tiles(0.2));
            const auto steps = steps_from_hero(world, tile_of(world.minotaur->position));
            near_for = steps.value_or(99) <= 22 ? near_for + 1 : 0;
        }
        if (world.outcome != Outcome::gored) continue;
        ++kills;
        EXPECT_GE(near_for, 90);
    }
    EXPECT_GE(kills, 10);
}

/// Whether walking some one way, from 250 ms after the lane locks, outlives the charge.
bool can_dodge_late(World world) {
    play(world, seconds(0.25));
    for (int way = 0; way < 9; ++way) {
        World attempt = world;
        const auto is_over = [&] {
            return !charge_lane(attempt) || attempt.outcome != Outcome::playing;
        };
        ticks_until(attempt, is_over, go(way % 3 - 1, way / 3 - 1));
        if (attempt.outcome == Outcome::playing) return true;
    }
    return false;
}

TEST(Property, EveryWindUpCanBeDodgedAQuarterOfASecondLate) {
    Random random;
    int wind_ups = 0;
    for (int i = 0; i < 1500; ++i) {
        World world = start_world(cluttered_hall(random, 5 + i % 30), {}, Temper::raging);
        set_him_on(world);
        // Wandering until the lock finds the awkward spots: corners, gaps and walls.
        Command wander = any_command(random);
        wander.thread = true;
        const auto is_locked = [&] { return charge_lane(world).value_or(Lane{}).locked; };
        while (world.tick < seconds(5) && world.outcome == Outcome::playing && !is_locked()) {
            play(world, 1, wander);
        }
        if (!is_locked()) continue;
        ++wind_ups;
        ASSERT_TRUE(can_dodge_late(world)) << "hall " << i;
    }
    EXPECT_GE(wind_ups, 500);
}

TEST(Property, EveryTauntAmongThingsCanBeDodgedAQuarterOfASecondLate) {
    constexpr std::array things{Terrain::pit,   Terrain::horns, Terrain::great_jar, Terrain::oil,
                                Terrain::reeds, Terrain::gate,  Terrain::brazier};
    Random random;
    int wind_ups = 0;
    for (int i = 0; i < 600; ++i) {
        Labyrinth labyrinth = cluttered_hall(random, 5 + i % 30);
        for (Terrain& terrain : labyrinth.level.terrain.cells()) {
            if (terrain != Terrain::floor && random.chance(70)) terrain = random.pick(things);
        }
        World world = start_world(rules_of(2), labyrinth, {}, every<Temper>[i % 3]);
        set_him_on(world);
        // The later the pull, the nearer he is when he answers.
        Command wander = any_command(random);
        wander.craft = wander.use = false;
        const Length pull_within = tiles(2) + random.below(tiles(5));
        const auto is_locked = [&] { return charge_lane(world).value_or(Lane{}).locked; };
        while (world.tick < seconds(5) && world.outcome == Outcome::playing && !is_locked()) {
            const bool near = within(world.minotaur->position, world.hero.position, pull_within);
            wander.thread = world.tick == 0 || (near && !world.hero.holds_thread);
            play(world, 1, wander);
        }
        if (!is_locked()) continue;
        ++wind_ups;
        ASSERT_TRUE(can_dodge_late(world)) << "hall " << i;
    }
    EXPECT_GE(wind_ups, 150);
}

} // namespace
} // namespace asterion::test
