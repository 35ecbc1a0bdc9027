#include "samples.hpp"

#include <nlohmann/json.hpp>

// What happens to files when the rules, and with them the fields of a world, have changed.

namespace asterion::test {
namespace {

using namespace store;
using nlohmann::json;

/// A save, ten ticks long, as release 7.1.0 would have labelled it.
json save_under(int rules) {
    Played played(start_run(parse_labyrinth("#@.R.%....>#\n############\n#M.S#", "a")));
    json save = json::parse(played.hold(go_right, 10).save());
    save["rules"] = rules;
    save["replay"]["segments"][0]["rules"] = rules;
    save["replay"]["segments"][0]["release"] = "7.1.0";
    return save;
}

Save load_edited(const json& save) {
    return parse_save(save.dump(), "f", Checksum::ignored);
}

Replay replay_in(const json& save) {
    json replay = save["replay"];
    replay["kind"] = "replay";
    replay["format"] = save["format"];
    return parse_replay(replay.dump(), "f", Checksum::ignored);
}

TEST(OlderRules, ASaveGoesOnInANewSegment) {
    Played played(load_edited(save_under(tuning::rules_version - 1)));
    const Replay replay = parse_replay(format_replay(played.hold(go_left, 5).replay()), "f");
    ASSERT_EQ(replay.segments.size(), 2U);
    EXPECT_EQ(replay.segments[1].first_tick, 10);
    EXPECT_EQ(Playback(replay).length(), 5);
    EXPECT_FALSE(verify(replay));
    EXPECT_EQ(opening_of(replay).value().ticks, 0);
}

TEST(OlderRules, AFieldThatIsNewGetsItsDefault) {
    json save = save_under(tuning::rules_version - 1);
    json& world = save["run"]["world"];
    world.erase("director");
    world["hero"].erase("stamina");
    world["hero"]["satchel"]["devices"] = {1, 2};
    world["hero"]["long_forgotten"] = true;
    world["minotaur"].erase("scars");
    world["shades"][0].erase("timer");
    const Hero hero = load_edited(save).run.world.hero;
    EXPECT_EQ(hero.stamina, tuning::hero::full_stamina);
    EXPECT_EQ(hero.satchel.devices, (decltype(hero.satchel.devices){1, 2}));
}

TEST(OlderRules, WhatIsOverANewCeilingIsCutDown) {
    json save = save_under(tuning::rules_version - 1);
    save["run"]["top"]["hero"]["satchel"]["materials"]["rope"] = 99;
    EXPECT_EQ(load_edited(save).run.top.hero.satchel.materials.rope, tuning::hero::most_materials);
    save["run"]["world"]["hero"]["position"]["x"] = 0;
    EXPECT_THAT(refusal([&] { load_edited(save); }), testing::HasSubstr("inside rock"));
}

TEST(NewerRules, ASaveIsNotTakenForADamagedOne) {
    json save = save_under(tuning::rules_version + 1);
    save["run"]["world"]["hero"]["hearts"] = 5;
    EXPECT_THROW(load_edited(save), NewerFileError);
}

TEST(OtherRules, AReplayOpensWhateverItsSnapshotHolds) {
    for (const int rules : {tuning::rules_version - 1, tuning::rules_version + 1}) {
        json save = save_under(rules);
        const json strange = {{"world", {{"dragons", {1, 2, 3}}}}};
        save["replay"]["segments"][0]["start"] = strange;
        save["replay"]["segments"][0]["commands"] = {"10x4294967295"};
        const Replay replay = replay_in(save);
        EXPECT_EQ(replay.title, "a");
        EXPECT_EQ(replay.result.ticks, 10);
        EXPECT_FALSE(opening_of(replay));
        EXPECT_THAT([&] { Playback{replay}; }, testing::ThrowsMessage<std::invalid_argument>(
                                                   testing::HasSubstr("Asterion 7.1.0 plays")));
        EXPECT_EQ(json::parse(format_replay(replay))["segments"][0]["start"], strange);
    }
}

} // namespace
} // namespace asterion::test
