#include "asterion/game/loadout.hpp"
#include "asterion/game/run.hpp"
#include "asterion/generate/generate.hpp"
#include "asterion/world/queries.hpp"
#include "asterion/world/relics.hpp"
#include "support/picture.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace asterion {
namespace {

void go_down(Run& run, bool second = false) {
    const Level& level = run.world.level;
    run.world.minotaur->wounds = wounds_to_beat(run.world);
    run.world.goal_open = true;
    run.world.hero.position =
        centre_of(second ? level.second_goal.value_or(level.goal) : level.goal);
    Events events;
    advance(run, {}, events);
}

Run start_with(const Loadout& loadout) {
    return start_run(rules_for(loadout), numbered_seed(1));
}

TEST(Journey, EachStairLeadsWhereItSaysThroughFourDepthsAndFourteenWounds) {
    for (const int stairs : {0b010, 0b101}) {
        auto run = start_with({});
        for (int depth = 2; depth <= 4; ++depth) {
            const std::vector<Way> ways = run.world.terms.ways;
            ASSERT_EQ(ways, ways_to(run.rules(), run.seed.value, depth));
            const bool second = (stairs >> (depth - 2)) % 2 == 1;
            go_down(run, second);
            EXPECT_EQ((Way{run.world.level.place, run.world.level.omen}), ways[second ? 1 : 0]);
            EXPECT_EQ(run.path.at(depth - 1), ways[second ? 1 : 0]);
            EXPECT_EQ(run.world.minotaur->temper, run.rules().depths[depth - 1].temper);
        }
        go_down(run);
        EXPECT_EQ(run.outcome(), Outcome::won);
        EXPECT_EQ(run.wounds(), 14);
    }
}

TEST(Journey, AFootOnTheStairsEdgeIsEnoughSinceRulesTwo) {
    for (const int version : {1, 2}) {
        for (const Length off : {tiles(0.7), tiles(0.8)}) {
            auto run = start_run(rules_of(version), test::labyrinth_of({"@...", ".>..", "...."}));
            run.world.hero.position = centre_of({1, 1}) + Vec{off, 0};
            Events events;
            advance(run, {}, events);
            EXPECT_EQ(run.outcome() == Outcome::won, version == 2 && off == tiles(0.7));
        }
    }
}

TEST(Journey, ThreeDifferentAtheniansColourTheSail) {
    auto run = start_with({});
    EXPECT_EQ(sail_of(run), Sail::black);
    for (const Sail sail : {Sail::white, Sail::white, Sail::scarlet}) {
        const int who = run.world.captives.at(0).who;
        EXPECT_EQ(std::ranges::count(run.world.hero.satchel.rescued, who), 0);
        run.world.hero.satchel.rescued.push_back(who);
        go_down(run);
        EXPECT_EQ(sail_of(run), sail);
    }
}

TEST(Journey, ALabyrinthSetsItsOwnTerms) {
    Labyrinth labyrinth = test::labyrinth_of({">.@..M"});
    labyrinth.temper = Temper::cunning;
    labyrinth.wounds = 5;
    labyrinth.materials = {99, 3};
    labyrinth.relics = {Relic::net, Relic::wooden_cow, Relic::net, Relic::saw};
    const World world = start_run(rules_of(2), labyrinth).top;
    EXPECT_EQ(world.minotaur->temper, Temper::cunning);
    EXPECT_EQ(wounds_to_beat(world), 5);
    EXPECT_EQ(world.hero.satchel.materials, (Materials{8, 3}));
    EXPECT_EQ(world.hero.satchel.relics, (std::vector{Relic::net, Relic::saw}));

    const World old = start_run(rules_of(1), labyrinth).world;
    EXPECT_EQ(old.minotaur->temper, Temper::proud);
    EXPECT_EQ(wounds_to_beat(old), 3);
    EXPECT_EQ(old.hero.satchel.materials, Materials{});
}

TEST(Kits, EachHasARelicAndAPrice) {
    const Rules& plain = *rules_of(2);
    const auto playing = [](Kit kit, Relic relic) {
        World world = start_run(rules_for({.kit = kit}), test::labyrinth_of({">.@"})).world;
        EXPECT_EQ(world.hero.satchel.relics, std::vector{relic});
        return world;
    };
    const World smith = playing(Kit::smith, Relic::smiths_hammer);
    EXPECT_GT(smith.hero.satchel.materials.scrap, 0);
    EXPECT_GT(smith.rules->noise.walking, plain.noise.walking);
    EXPECT_GT(craft_cost(playing(Kit::leaper, Relic::leapers_belt), DeviceKind::jaw_trap).scrap,
              plain.of(DeviceKind::jaw_trap).cost.scrap);
    EXPECT_GT(playing(Kit::lamp_bearer, Relic::fennel_stalk).rules->minotaur.sight,
              plain.minotaur.sight);
    const World weaver = playing(Kit::weaver, Relic::pulley);
    EXPECT_GT(weaver.hero.satchel.materials.rope, 0);
    EXPECT_LT(weaver.hero.stamina, plain.hero.full_stamina);
    const World thief = playing(Kit::thief, Relic::cap_of_hades);
    EXPECT_EQ(thief.hero.hearts, 1);
    EXPECT_EQ(thief.rules->noise.walking, 0);
}

/// Which of the nine rules a run is under.
std::vector<bool> hardships_of(const Run& run, const Run& plain) {
    const Rules& rules = run.rules();
    const Rules& base = plain.rules();
    return {!run.world.minotaur->armour.empty(),
            rules.hero.thread_echo > base.hero.thread_echo,
            run.world.shades.size() > plain.world.shades.size(),
            run.world.pickups.size() < plain.world.pickups.size(),
            rules.journey.offered == 2,
            !rules.journey.stairs_heal,
            rules.of(Difficulty::normal).minotaur_per_cent >
                base.of(Difficulty::normal).minotaur_per_cent,
            run.world.minotaur->temper == Temper::wary,
            rules.depths.back().wounds > base.depths.back().wounds};
}

TEST(Years, EachAddsOneRuleToThoseBefore) {
    const auto plain = start_with({});
    for (int year = 0; year <= last_year; ++year) {
        std::vector<bool> expected(year, true);
        expected.resize(last_year);
        EXPECT_EQ(hardships_of(start_with({.year = year}), plain), expected) << "year " << year;
    }
    EXPECT_THROW(rules_for({.year = -1}), std::invalid_argument);
    EXPECT_THROW(rules_for({.year = last_year + 1}), std::invalid_argument);
}

TEST(Years, StairsThatHealNothingKeepNoSpareHeartEither) {
    auto run = start_with({.year = 6});
    run.world.hero.hearts = 3;
    go_down(run);
    EXPECT_EQ(run.world.hero.hearts, 2);
    run.world.hero.hearts = 1;
    go_down(run);
    EXPECT_EQ(run.world.hero.hearts, 1);
}

TEST(Pools, AreAllThatStairsAndAltarsOffer) {
    const SharedRules rules = rules_for({.relic_pool = {Relic::saw}, .omen_pool = {Omen::flood}});
    for (const Way way : ways_to(*rules, 1, 3)) {
        EXPECT_EQ(way.omen, Omen::flood);
    }
    auto run = start_run(rules, test::labyrinth_of({">.@A"}));
    Events events;
    advance(run, {.use = true}, events);
    EXPECT_EQ(run.world.offer.value_or(Offer{}).relics, std::vector{Relic::saw});
}

} // namespace
} // namespace asterion
