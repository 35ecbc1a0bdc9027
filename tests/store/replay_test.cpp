#include "asterion/store/records.hpp"
#include "samples.hpp"

namespace asterion::test {
namespace {

using namespace store;
using testing::HasSubstr;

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

TEST(ReplayFile, TicksThatWereNotRecordedStartItAfresh) {
    Played played(corridor_run());
    Events events;
    advance(played.hold(go_right, 4).run, go_right, events);
    const Replay replay = played.hold(go_right, 3).replay();
    EXPECT_EQ(replay.segments[0].first_tick, 6);
    EXPECT_FALSE(verify(replay));
}

TEST(ReplayFile, FourHoursOfARestlessStickStayWithinTheLimits) {
    Replay replay = Played(corridor_run()).replay();
    Segment& segment = replay.segments[0];
    for (Ticks tick = 0; tick < Segment::longest; ++tick) {
        segment.commands.push_back(
            {1, pack({.x = static_cast<std::int8_t>(tick % 15), .choose = DeviceKind::deadfall})});
    }
    segment.pulse.resize(Segment::longest, 'A');
    segment.digests.resize(Segment::longest / Segment::digest_every);
    EXPECT_EQ(parse_replay(format_replay(replay), "f").segments[0].commands.size(),
              segment.commands.size());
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
