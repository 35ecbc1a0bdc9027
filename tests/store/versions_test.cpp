#include "samples.hpp"

#include <nlohmann/json.hpp>

// What happens to files under each version of the rules.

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

json second_save() {
    return json::parse(Played(start_run(rules_of(2), numbered_seed(1))).hold(go_right, 10).save());
}

TEST(OwnRules, RulesOneAreWrittenAsTheFirstReleaseWroteThem) {
    const json save = save_under(1);
    EXPECT_EQ(save["format"], 1);
    EXPECT_FALSE(save["run"]["world"].contains("rules"));
    EXPECT_EQ(save["run"]["world"]["hero"]["satchel"]["devices"].size(), 4U);
    EXPECT_EQ(second_save()["format"], 2);
}

TEST(OwnRules, ASaveGoesOnUnderThemInTheSameSegment) {
    for (const int version : {1, 2}) {
        const Played before =
            Played(start_run(rules_of(version), numbered_seed(1))).hold(go_right, 10);
        Played played(parse_save(before.save(), "f"));
        const Replay replay = parse_replay(format_replay(played.hold(go_left, 5).replay()), "f");
        EXPECT_EQ(played.run.rules().version, version);
        EXPECT_EQ(Playback(replay).length(), 15);
        EXPECT_FALSE(verify(replay));
    }
}

TEST(OwnRules, ARecordingOutlivesOtherTuningAndAnotherGenerator) {
    Rules tuned = *rules_of(2);
    tuned.hero.walk_speed *= 2;
    asterion::Run run = start_run(SharedRules(tuned), numbered_seed(1));
    run.world = run.top = start_world(run.world.rules, parse_labyrinth("#@.>#", "a"),
                                      {.last_depth = false, .ways = run.world.terms.ways});
    run.below.front() = parse_labyrinth("#@.......~~~~~~~~~~~~.>#", "b");

    const Replay replay = parse_replay(format_replay(Played(run).hold(go_right, 60).replay()), "f");
    EXPECT_FALSE(verify(replay));
    Playback playback(replay);
    playback.seek(playback.length());
    EXPECT_EQ(playback.run().depth, 2);
    EXPECT_EQ(playback.run().world.level.terrain.width(), 24);
    EXPECT_EQ(playback.run().rules().hero.walk_speed, tuned.hero.walk_speed);
}

TEST(OwnRules, ThoseThatCouldNotBeSteppedAreRefused) {
    for (const auto& [pointer, value, cause] :
         std::vector<std::tuple<std::string, json, std::string>>{
             {"/world/rules/minotaur/charge_speed", 0, "charge_speed is 0"},
             {"/top/rules/hero/radius", 3000, "radius is 3000"},
             {"/world/rules/hero/sight_radius", 100'000, "sight_radius"},
             {"/world/rules/belt", json::array(), "number of devices"},
             {"/world/rules/tempers", json::array(), "number of tempers"},
             {"/world/rules/version", 1, "does not hold the rules"},
             {"/world/rules/switches", json::object(), "not its depths"},
             {"/below", json::array(), "depths that are to come"},
             {"/below/0/hero", {{"x", 0}, {"y", 0}}, "inside rock"}}) {
        json save = second_save();
        save["run"][json::json_pointer(pointer)] = value;
        EXPECT_THAT(refusal([&] { load_edited(save); }), testing::HasSubstr(cause)) << pointer;
    }
}

TEST(NewerRules, ASaveIsNotTakenForADamagedOne) {
    json save = save_under(newest_rules + 1);
    save["run"]["world"]["hero"]["hearts"] = 5;
    EXPECT_THROW(load_edited(save), NewerFileError);
}

TEST(OtherRules, AReplayOpensWhateverItsSnapshotHolds) {
    for (const int rules : {0, newest_rules + 1}) {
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
