#include "asterion/game/loadout.hpp"
#include "asterion/store/records.hpp"
#include "asterion/store/script.hpp"
#include "asterion/store/settings.hpp"
#include "asterion/world/fields.hpp"
#include "asterion/world/relics.hpp"
#include "samples.hpp"

#include <nlohmann/json.hpp>

// Relics, the Athenians, omens and stairs, in every kind of file.
namespace asterion::test {
namespace {

using namespace store;
using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

/// The hero stands between an altar and a cell, in sight of Talos, and stones fall.
Labyrinth sanctuary() {
    return parse_labyrinth("; rules: 2\n; omen: tremors\n; temper: cunning\n; wounds: 6\n"
                           "; relics: net, leapers_belt, ichor\n; rope: 8\n; scrap: 8\n"
                           "####################\n"
                           "#.A..T___..O..L...M#\n"
                           "#.@C._.._..........#\n"
                           "#....____..P..V.>.>#\n"
                           "####################\n",
                           "f");
}

Played at_the_altar() {
    Played played(start_run(sanctuary()));
    played.run.world.rockfalls.push_back({{9, 2}, 60});
    played.hold({}, 20).hold({.use = true}, 1);
    return played;
}

std::string refusal_of_save(const json& save) {
    return refusal([&] { parse_save(save.dump(), "f", Checksum::ignored); });
}

TEST(SavedJourney, AnOfferWaitsInASaveAndItsPickIsInTheReplay) {
    Played straight(start_run(sanctuary()));
    straight.hold({.use = true}, 1).hold({}, 5);
    ASSERT_TRUE(straight.run.world.offer);
    const Relic second = straight.run.world.offer->relics.at(1);
    Played stopped(parse_save(straight.save(), "f"));
    for (Played* played : {&straight, &stopped}) {
        played->hold({.pick = 2}, 1).hold({.use = true}, seconds(3)).hold({.thread = true}, 500);
    }
    EXPECT_TRUE(holds(stopped.run.world, second));
    EXPECT_EQ(digest(stopped.run), digest(straight.run));
    EXPECT_FALSE(verify(parse_replay(format_replay(stopped.replay()), "f")));
}

TEST(SavedJourney, AHuntHoldsBothWaysDownToEachDepth) {
    const Played played(start_run(rules_for({.kit = Kit::thief, .year = last_year}), Seed{}));
    json save = json::parse(played.save());
    EXPECT_EQ(digest(parse_save(save.dump(), "f").run), digest(played.run));
    EXPECT_EQ(save["run"]["below"].size(), 6U);

    const auto cause = [&](auto spoil) {
        asterion::Run run = played.run;
        spoil(run);
        return find_impossible(run).value_or("possible");
    };
    EXPECT_THAT(cause([](auto& run) { run.below.pop_back(); }), HasSubstr("are to come"));
    EXPECT_THAT(cause([](auto& run) { run.path.clear(); }), HasSubstr("on its path"));
    EXPECT_THAT(cause([](auto& run) { run.top.terms.ways.pop_back(); }), HasSubstr("ways down"));
    EXPECT_THAT(cause([](auto& run) { run.below.back().level.heart->w = 999; }),
                HasSubstr("heart's width"));
}

TEST(SavedJourney, NoStateThatPlayReachesIsRefused) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        Random random = Random::stream(seed, 9);
        Labyrinth labyrinth = sanctuary();
        labyrinth.level.omen = every<Omen>[seed - 1];
        labyrinth.relics.assign(every<Relic>.begin(), every<Relic>.end());
        random.shuffle(labyrinth.relics);
        labyrinth.relics.resize(12);
        Played played(start_run(labyrinth, Difficulty::story, numbered_seed(seed)));
        for (int i = 0; i < 12; ++i) {
            mash(played, random, 120);
            played.hold({.choose = random.pick(every<DeviceKind>), .pick = 1}, 1);
            ASSERT_EQ(find_impossible(played.run), std::nullopt) << "seed " << seed;
        }
    }
}

TEST(SavedJourney, ImpossibleStatesAreRefusedByName) {
    const json whole = json::parse(at_the_altar().save());
    ASSERT_EQ(refusal_of_save(whole), "accepted");
    for (const auto& [pointer, value, cause] :
         std::vector<std::tuple<std::string, json, std::string>>{
             {"/offer/relics", json::array(), "relics offered is 0"},
             {"/offer/relics/3", "saw", "relics offered is 4"},
             {"/offer/relics/0", "ichor", "cannot be taken"},
             {"/offer/altar/x", 1, "no altar"},
             {"/captives/0/who", 14, "an Athenian is 14"},
             {"/captives/0/position/y", -6000, "off the grid"},
             {"/hero/satchel/rescued", {99}, "an Athenian is 99"},
             {"/hero/satchel/relics/3", "ichor", "held twice"},
             {"/hero/satchel/relics/3", "wooden_cow", "on the belt"},
             {"/hero/satchel/chosen", "ember", "without the relic"},
             {"/hero/hearts", 4, "hearts is 4"},
             {"/hero/airborne", 9999, "airborne"},
             {"/rockfalls/0/left", 9999, "time to fall"},
             {"/rigs/0/tile/x", 15, "Talos is more than a step"},
             {"/rigs/0/span", {{"x", 0}, {"y", 0}}, "no way to walk"},
             {"/minotaur/state", "kneel", "heart that is not there"},
             {"/minotaur/wounds", 7, "his wounds"},
             {"/terms/wounds", 99'999'999, "wounds that beat him"},
             {"/level/second_goal/x", 19, "second goal"},
             {"/rules/journey/offered", 4, "offered is 4"},
             {"/rules/journey/year", 10, "year is 10"},
             {"/rules/journey/leap_for", 0, "leap_for is 0"},
             {"/rules/journey/places", json::array(), "places on offer"},
             {"/rules/journey/omens", json::array(), "number of omens"},
             {"/rules/journey/relics/1", "spiral_shell", "a relic twice"},
             {"/rules/journey/omens/0/gift", "net", "gives a relic's device"},
             {"/rules/switches/journey", false, "changed version"}}) {
        json save = whole;
        save["run"]["world"][json::json_pointer(pointer)] = value;
        EXPECT_THAT(refusal_of_save(save), HasSubstr(cause)) << pointer;
    }
}

TEST(SavedJourney, RulesOneHoldsNoneOfIt) {
    asterion::Run run = corridor_run();
    run.world.hero.satchel.relics = {Relic::saw};
    EXPECT_EQ(find_impossible(run), "it holds parts of a journey that its rules lack");
}

// This tells most under the sanitizers, which see an overflow or a stray index.
TEST(SavedJourney, AnyNumberThatIsAcceptedIsSafeToPlay) {
    const asterion::Run whole = at_the_altar().run;
    Random random{7};
    int played_on = 0;
    const auto play_with = [&](const Rules& rules) {
        asterion::Run run = whole;
        run.world.rules = run.top.rules = SharedRules(rules);
        if (find_impossible(run)) return;
        Played played(std::move(run));
        played.hold({.pick = 1}, 1).hold({.use = true}, 125);
        mash(played, random, 100);
        ++played_on;
    };
    Rules rules = whole.rules();
    const auto stretch = [&]<class T>(const char* /*name*/, T& member) {
        if constexpr (std::same_as<T, std::int32_t>) {
            const T usual = member;
            for (const int extreme : {0, 1, 200, 1'000'000}) {
                member = extreme;
                play_with(rules);
            }
            member = usual;
        }
    };
    each_field(rules.journey, stretch);
    each_field(rules.journey.omens[index_of(Omen::tremors)], stretch);
    EXPECT_GT(played_on, 50);
}

TEST(JourneyScripts, PickOnceALineAndChooseTheSixthDevice) {
    Labyrinth labyrinth = sanctuary();
    labyrinth.relics = {Relic::net, Relic::black_sail};
    asterion::Run run = start_run(labyrinth);
    play_script(parse_script("1 device6\n1 use\n30 PICK3", "s"), {}, run);
    EXPECT_EQ(run.world.hero.satchel.chosen, DeviceKind::net);
    EXPECT_EQ(run.world.hero.satchel.relics.size(), 3U);
    play_script(parse_script("0 pick1\n1", "s"), {}, run);
    EXPECT_EQ(run.world.hero.satchel.relics.size(), 4U);
    EXPECT_THAT(refusal([] { parse_script("1 pick4", "s"); }),
                HasSubstr("device5 device6 pick1 pick2 pick3"));
    EXPECT_THAT(parse_settings("", "f").settings.keys[Action::device6],
                ElementsAre(Button::digit6));
}

TEST(JourneyRecords, KeepKitAndYearButNoBestThatWasAided) {
    Records records;
    HistoryEntry entry{.outcome = Outcome::won, .depth = 4, .wounds = 14, .ticks = 9, .rules = 2};
    entry.aided = true;
    EXPECT_FALSE(add_run(records, entry));
    EXPECT_EQ(best_run(records, Mode::hunt, Difficulty::normal, 2), nullptr);
    entry.aided = false;
    entry.kit = Kit::smith;
    entry.year = 3;
    EXPECT_TRUE(add_run(records, entry));
    EXPECT_EQ(parse_records(format_records(records), "f"), records);
    records.history[0].year = last_year + 1;
    EXPECT_THAT(refusal([&] { parse_records(format_records(records), "f"); }),
                HasSubstr("impossible"));
}

} // namespace
} // namespace asterion::test
