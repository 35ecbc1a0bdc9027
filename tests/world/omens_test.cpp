#include "workshop.hpp"
#include "world/things/things.hpp"

// What omens do in play. What they do to the ground is tested with the generator.
namespace asterion::test {
namespace {

World under(std::optional<Omen> omen, Picture rows, Temper temper = Temper::proud) {
    Labyrinth labyrinth = labyrinth_of(rows);
    labyrinth.level.omen = omen;
    return start_world(rules_of(2), labyrinth, {}, temper);
}

TEST(Omens, AFloodSlowsHimInWater) {
    const auto pace = [](std::optional<Omen> omen) {
        World world = under(omen, {">@...~~~~~~~~M"});
        set_him_after(world);
        return his_pace(world, threading);
    };
    EXPECT_LT(pace(Omen::flood), pace({}) * 9 / 10);
}

TEST(Omens, InAnEclipseBothSeeLess) {
    for (const bool dark : {false, true}) {
        World world = under(dark ? Omen::eclipse : Omen::flood, {">@.....M......"});
        stand_him(world, Facing::left).state = State::roam;
        play(world, 1);
        EXPECT_EQ(world.minotaur->sees_hero, !dark);
        EXPECT_EQ(in_view(world, {12, 0}), !dark);
    }
}

TEST(Omens, TremorsDropMarkedStones) {
    for (const bool tremors : {false, true}) {
        Labyrinth labyrinth = hall(15, 15, {7, 7});
        labyrinth.level.omen = tremors ? Omen::tremors : Omen::flood;
        World world = start_world(rules_of(2), labyrinth);
        play(world, seconds(7));
        ASSERT_EQ(world.rockfalls.size(), tremors ? 1U : 0U);
        if (!tremors) continue;
        const Tile mark = world.rockfalls[0].tile;
        move_hero_to(world, mark);
        EXPECT_GE(ticks_until(world, [&] { return world.hero.hearts == 1; }), seconds(0.75));
        EXPECT_EQ(world.level.at(mark), Terrain::rubble);
    }
}

TEST(Omens, AFestivalGivesAFlask) {
    const auto flasks = [](std::optional<Omen> omen) {
        return under(omen, {">@.M"}).hero.satchel.devices[index_of(DeviceKind::flask)];
    };
    EXPECT_EQ(flasks(Omen::festival), 1);
    EXPECT_EQ(flasks({}), 0);
}

TEST(Omens, EachOfTheRestlessDeadLeavesScrapOnce) {
    for (const bool restless : {false, true}) {
        World world = under(restless ? Omen::restless_dead : Omen::flood,
                            {">@.............................S"});
        for (int life = 0; life < 2; ++life) {
            Events events;
            dissolve(world, world.shades[0], events);
            play_until(world, EventKind::shade_formed);
        }
        EXPECT_EQ(world.pickups.size(), restless ? 1U : 0U);
    }
}

TEST(Omens, WithOldScarsHeStartsWoundedAndInFullArmour) {
    const World world = under(Omen::old_scars, {">@.M"}, Temper::raging);
    EXPECT_EQ(world.minotaur->wounds, 1);
    EXPECT_EQ(world.minotaur->armour.size(), 3U);
    EXPECT_THAT(under({}, {">@.M"}, Temper::raging).minotaur->armour, testing::IsEmpty());
}

TEST(Omens, EchoesCarryBothTheirSoundsTwiceAsFar) {
    for (const bool echoes : {false, true}) {
        World world =
            under(echoes ? Omen::echoes : Omen::flood, {">@....................M............."});
        stand_him(world, Facing::right).state = State::roam;
        play(world, 2, sprinting(go(1, 0)));
        EXPECT_EQ(world.minotaur->state == State::investigate, echoes);
        EXPECT_EQ(world.minotaur->warning > 0, echoes);
    }
}

} // namespace
} // namespace asterion::test
