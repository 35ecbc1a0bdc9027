#include "asterion/bot/bot.hpp"
#include "asterion/store/records.hpp"
#include "samples.hpp"

#include <nlohmann/json.hpp>

namespace asterion::test {
namespace {

using namespace store;
using nlohmann::json;
using testing::HasSubstr;

/// Plays like a cat on the keys, and retries when it dies.
void mash(Played& played, Random& random, int ticks) {
    while (ticks > 0) {
        if (can_retry(played.run)) retry(played.run);
        Command command;
        command.x = static_cast<std::int8_t>(random.between(-1, 1) * Command::full_push);
        command.y = static_cast<std::int8_t>(random.between(-1, 1) * Command::full_push);
        command.sprint = random.chance(30);
        command.thread = random.chance(40);
        command.use = random.chance(20);
        const int held = std::min(ticks, random.between(1, 50));
        played.hold(command, held);
        ticks -= held;
    }
}

/// The refusal of a save in which one value has been changed, checksum aside.
std::string refusal_with(const std::string& pointer, const json& value) {
    Played played(start_run(parse_labyrinth("#@.R.S#\n#O...>#\n#..^.M#", "a")));
    json document = json::parse(played.hold({}, 3).save());
    document[json::json_pointer(pointer)] = value;
    return refusal([&] { parse_save(document.dump(), "f", Checksum::ignored); });
}

TEST(SaveFile, StoppingAtAnyTickChangesNothing) {
    Random random{7};
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Mode mode = seed == 6 ? Mode::flight : Mode::hunt;
        Played straight(start_run(numbered_seed(seed), mode, Difficulty::story));
        Played stopped = straight;
        bot::Bot bot;
        Ticks next_stop = 0;
        while (straight.run.outcome() == Outcome::playing && straight.run.ticks < seconds(300)) {
            if (straight.run.ticks == next_stop) {
                ASSERT_EQ(digest(stopped.run), digest(straight.run))
                    << "seed " << seed << ", tick " << next_stop;
                stopped = Played(parse_save(stopped.save(), "f"));
                next_stop += random.between(1, 1200);
            }
            const Command command = bot.decide(straight.run);
            straight.hold(command, 1);
            stopped.hold(command, 1);
        }
        EXPECT_EQ(stopped.save(), straight.save()) << "seed " << seed;
        EXPECT_FALSE(verify(stopped.replay()));
    }
}

// A check that is too strict would lose a run as surely as a crash.
TEST(SaveFile, NoStateThatPlayReachesIsRefused) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        asterion::Run run = start_run(numbered_seed(seed), Mode::hunt, Difficulty::story);
        bot::play(run, seed == 1 ? bot::Kind::camper : bot::Kind::lurer,
                  [&](const asterion::Run& now, const Command&) {
                      if (now.ticks % 97 != 0 && now.outcome() == Outcome::playing) return;
                      ASSERT_EQ(find_impossible(now), std::nullopt)
                          << "seed " << seed << ", tick " << now.ticks;
                  });
    }
    Random random{3};
    Played played(start_run(parse_labyrinth("@R%%..~.S\n.O.^.#...\nR%..U..M>", "a")));
    for (int i = 0; i < 1000; ++i) {
        mash(played, random, 7);
        ASSERT_EQ(find_impossible(played.run), std::nullopt);
    }
}

TEST(SaveFile, EveryTruncationAndFlippedByteIsNoticed) {
    const std::string whole = Played(corridor_run()).hold(go_right, 20).save();
    for (std::size_t at = 0; at + 1 < whole.size(); at += 7) {
        EXPECT_NE(refusal([&] { parse_save(whole.substr(0, at), "f"); }), "accepted") << at;
        std::string flipped = whole;
        flipped[at] = static_cast<char>(flipped[at] ^ (1 << at % 8));
        EXPECT_NE(refusal([&] { parse_save(flipped, "f"); }), "accepted") << at;
    }
    EXPECT_EQ(refusal([&] { parse_save(whole.substr(0, 500), "f"); }),
              "f:1: the file is cut short");
}

TEST(SaveFile, SurvivesBeingLaidOutAgain) {
    const Played played(corridor_run());
    const std::string pretty =
        "\xef\xbb\xbf" + replaced(json::parse(played.save()).dump(2), "\n", "\r\n");
    EXPECT_EQ(kind_of(pretty, "f"), FileKind::save);
    EXPECT_EQ(digest(parse_save(pretty, "f").run), digest(played.run));
}

TEST(SaveFile, ImpossibleValuesAreRefusedByName) {
    const std::vector<std::tuple<std::string, json, std::string>> cases{
        {"/run/world/hero/position/x", 10, "the hero is inside rock at 0,0"},
        {"/run/top/hero/position/x", -9000, "the hero is inside rock"},
        {"/run/world/hero/hearts", 0, "without a heart"},
        {"/run/world/hero/hearts", 3, "hearts is 3, not from 0 to 2"},
        {"/run/world/hero/hearts", 1.5, "run.world.hero.hearts must be a whole number"},
        {"/run/world/hero/hearts", 1ULL << 63U, "must be a whole number"},
        {"/run/world/hero/satchel/materials/rope", 1'000'000, "rope is 1000000"},
        {"/run/world/hero/satchel/devices", {1, 1}, "must have 4 items"},
        {"/run/world/hero/winded", 1, "must be true or false"},
        {"/run/world/hero", json::object(), "run.world.hero.position is missing"},
        {"/run/world/hero", 5, "run.world.hero must be an object"},
        {"/run/world/minotaur/state", "dancing", "state is not a known name"},
        {"/run/world/minotaur/target/x", 7, "target is 7"},
        {"/run/world/minotaur/chase", -1, "chase is -1"},
        {"/run/world/minotaur", nullptr, "no Minotaur to open it"},
        {"/run/world/shades/0/position/x", 0, "a shade is inside rock"},
        {"/run/world/shades/0/timer", "soon", "run.world.shades[0].timer must be"},
        {"/run/world/shades", 9, "must be a list"},
        {"/run/world/pickups/0/tile/x", 0, "a pickup is inside rock"},
        {"/run/world/devices/0/span/x", 5'000'000, "span"},
        {"/run/world/level/terrain/1", "#O.", "rows of different lengths"},
        {"/run/world/level/terrain/1", "#?....#", "unknown symbol"},
        {"/run/world/level/terrain", {"#.#...#", "###...#", "#.....#"}, "cannot reach the goal"},
        {"/run/world/level/terrain", json::array(), "must be from 1x1"},
        {"/run/world/level/links/0", {{"a", 0}, {"b", 1}, {"tree", true}}, "a link's room"},
        {"/run/world/visited", {"0"}, "grids differ in size"},
        {"/run/world/random/state", "12", "16 hexadecimal digits"},
        {"/run/depth", 4, "depth is 4"},
        {"/run/title", 4, "must be text"},
        {"/replay/segments", json::array(), "no segments"},
        {"/replay/segments/0/commands", {3}, "in turn"},
        {"/replay/segments/0/commands", {4, 0}, "differ in length"},
        {"/replay/segments/0/commands", {3, 0xffffffffU}, "unknown command"},
        {"/replay/segments/0/commands", {864'000, 0, 1, 0}, "limit of 4 hours"},
        {"/replay/speed", 0, "impossible"},
        {"/kind", "replay", "this is a replay file, not a save file"},
        {"/kind", "recipe", "is not a save"},
        {"/format", "one", "format version is missing"},
    };
    EXPECT_EQ(refusal_with("/run/world/hero/hearts", 1), "accepted");
    for (const auto& [pointer, value, cause] : cases) {
        EXPECT_THAT(refusal_with(pointer, value), HasSubstr(cause)) << pointer;
    }
}

TEST(SaveFile, HasLimits) {
    const auto of = [](const std::string& bytes) {
        return refusal([&] { parse_save(bytes, "f"); });
    };
    EXPECT_THAT(of(std::string(100'000, '[')), HasSubstr("nested deeper than the limit of 32"));
    EXPECT_THAT(of("[" + std::string(4'000'000, ',')), HasSubstr("limit of 4000000 values"));
    EXPECT_THAT(of("[1e999]"), HasSubstr("too large"));
    EXPECT_THROW(parse_save(R"({"format": 2})", "f"), NewerFileError);
    EXPECT_EQ(kind_of("[The Pit]\n#@>", "f"), FileKind::labyrinth);
}

TEST(ReplayFile, CarriesOnThroughRetriesAndSaves) {
    Played played = gored_run();
    played.hold(go_left, 50); // Keys pressed over the body are no part of the run.
    played = Played(parse_save(played.save(), "f"));
    retry(played.run);
    EXPECT_FALSE(verify(played.replay())) << "saved on the very tick of the retry";
    played.hold(go_left, 20);

    Playback playback(parse_replay(format_replay(played.replay()), "f"));
    playback.seek(playback.length());
    EXPECT_EQ(playback.length(), played.run.ticks);
    EXPECT_EQ(playback.run().retries, 1);
    EXPECT_EQ(digest(playback.run()), digest(played.run));
}

TEST(ReplayFile, SeeksBothWays) {
    Random random{11};
    Played played(start_run(numbered_seed(5)));
    std::vector<std::uint64_t> digests{digest(played.run)};
    for (int i = 0; i < 60; ++i) {
        while (played.run.ticks < (i + 1) * 50) {
            mash(played, random, (i + 1) * 50 - played.run.ticks);
        }
        digests.push_back(digest(played.run));
    }
    Playback playback(played.replay());
    for (int i = 0; i < 40; ++i) {
        const int mark = random.below(61);
        playback.seek(mark * 50);
        ASSERT_EQ(digest(playback.run()), digests[static_cast<std::size_t>(mark)]) << mark;
    }
    playback.seek(-5);
    EXPECT_EQ(playback.position(), 0);
    playback.seek(1'000'000);
    EXPECT_TRUE(playback.at_end());
    EXPECT_FALSE(playback.divergence());
}

TEST(ReplayFile, NamesTheFirstTickThatDiffers) {
    Played played(corridor_run());
    const Replay honest = played.hold({}, 700).hold(go_right, 10).hold({}, 600).replay();
    const auto first_difference = [&](const std::function<void(Replay&)>& tamper) {
        Replay replay = honest;
        tamper(replay);
        return verify(replay).value_or(Divergence{-1}).tick;
    };
    EXPECT_EQ(first_difference([](Replay&) {}), -1);
    // One pulse in 64 matches by chance.
    const Ticks steered =
        first_difference([](Replay& r) { r.segments[0].commands[1].command = pack(go_left); });
    EXPECT_THAT(steered, testing::AnyOf(701, 702));
    EXPECT_EQ(first_difference([](Replay& r) { r.segments[0].pulse[41] = '?'; }), 42);
    EXPECT_EQ(first_difference([](Replay& r) { ++r.segments[0].digests[1]; }), 1200);
    EXPECT_EQ(first_difference([](Replay& r) { r.result.outcome = Outcome::won; }), 1310);
}

TEST(ReplayFile, ASaveFromOtherRulesGoesOnInANewSegment) {
    json document = json::parse(Played(corridor_run()).hold(go_right, 10).save());
    document["replay"]["segments"][0]["rules"] = tuning::rules_version + 1;
    document["replay"]["segments"][0]["release"] = "7.1.0";
    Played played(parse_save(document.dump(), "f", Checksum::ignored));
    Replay replay = parse_replay(format_replay(played.hold(go_left, 5).replay()), "f");
    ASSERT_EQ(replay.segments.size(), 2U);
    EXPECT_EQ(Playback(replay).length(), 5);
    EXPECT_FALSE(verify(replay));

    replay.segments.pop_back();
    EXPECT_EQ(replay.playable(), nullptr);
    EXPECT_THAT([&] { Playback{replay}; },
                testing::ThrowsMessage<std::invalid_argument>(HasSubstr("Asterion 7.1.0 plays")));
}

TEST(ReplayFile, TicksThatWereNotRecordedStartItAfresh) {
    Played played(corridor_run());
    Events events;
    advance(played.hold(go_right, 4).run, go_right, events);
    const Replay replay = played.hold(go_right, 3).replay();
    EXPECT_EQ(replay.start().ticks, 6);
    EXPECT_FALSE(verify(replay));
}

HistoryEntry win_in(Ticks ticks, int number) {
    return {.seed = "s",
            .outcome = Outcome::won,
            .ticks = ticks,
            .replay = std::to_string(number) + ".json"};
}

TEST(RecordsFile, OnlyAFasterCleanWinIsABestTime) {
    Records records;
    EXPECT_TRUE(add_run(records, win_in(500, 1)));
    EXPECT_FALSE(add_run(records, win_in(500, 2)));
    HistoryEntry retried = win_in(100, 3);
    retried.retries = 1;
    HistoryEntry custom = win_in(100, 4);
    custom.mode = Mode::custom;
    HistoryEntry lost = win_in(100, 5);
    lost.outcome = Outcome::haunted;
    for (const HistoryEntry& entry : {retried, custom, lost}) {
        EXPECT_FALSE(add_run(records, entry));
    }
    HistoryEntry hard = win_in(900, 6);
    hard.difficulty = Difficulty::hard;
    EXPECT_TRUE(add_run(records, hard));
    EXPECT_TRUE(add_run(records, win_in(499, 7)));
    EXPECT_EQ(best_run(records, Mode::hunt, Difficulty::normal)->ticks, 499);
    EXPECT_EQ(best_run(records, Mode::hunt, Difficulty::hard)->ticks, 900);
    EXPECT_EQ(best_run(records, Mode::flight, Difficulty::normal), nullptr);
    EXPECT_EQ(parse_records(format_records(records), "f"), records);
}

TEST(RecordsFile, ADayKeepsItsBestResult) {
    Records records;
    const auto play = [&](Outcome outcome, int depth, int number) {
        add_run(records, {.seed = "2026-03-09",
                          .mode = Mode::daily,
                          .outcome = outcome,
                          .depth = depth,
                          .replay = std::to_string(number) + ".json"});
        return daily_result(records, "2026-03-09")->replay;
    };
    EXPECT_EQ(play(Outcome::gored, 2, 1), "1.json");
    EXPECT_EQ(play(Outcome::gored, 1, 2), "1.json");
    EXPECT_EQ(play(Outcome::won, 3, 3), "3.json");
    EXPECT_EQ(daily_result(records, "2026-03-10"), nullptr);
}

TEST(RecordsFile, AReplayCannotBeOutsideItsFolder) {
    Records records;
    records.history.push_back({.replay = "../run.json"});
    EXPECT_THAT(refusal([&] { parse_records(format_records(records), "f"); }),
                HasSubstr("impossible"));
}

} // namespace
} // namespace asterion::test
