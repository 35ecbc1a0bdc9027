#include "asterion/store/keyframes.hpp"

#include "samples.hpp"

#include <gtest/gtest.h>

#include <future>
#include <map>

namespace asterion::test {
namespace {

using namespace store;

TEST(Keyframes, GiveBackTheRunThroughChangedGroundAndOnAnotherDepth) {
    Keyframes keyframes;
    std::map<Ticks, std::uint64_t> digests;
    Random random{3};
    for (const int depth : {1, 2}) {
        Played played(start_run_at(rules_of(newest_rules), numbered_seed(2), depth, {}));
        for (int i = 0; i < 3; ++i) {
            mash(played, random, 60);
            ASSERT_TRUE(change_terrain(played.run.world, {1 + i, 0}, Terrain::floor));
            const auto tick = static_cast<Ticks>(digests.size()) * Keyframes::closest;
            keyframes.offer(tick, played.run);
            digests[tick] = digest(played.run);
        }
    }
    for (const auto& [tick, wanted] : digests) {
        EXPECT_EQ(digest(keyframes.latest(tick + 1).restore()), wanted) << tick;
    }
    EXPECT_EQ(keyframes.latest(-1).frame, nullptr);
}

TEST(Keyframes, ThinOutEvenlyToStayWithinTheirBudget) {
    const asterion::Run run = start_run(numbered_seed(1));
    constexpr std::size_t budget = 200'000;
    constexpr Ticks length = 300 * Keyframes::closest;
    Keyframes keyframes(budget);
    for (Ticks tick = 0; tick < length; tick += Keyframes::closest) {
        keyframes.offer(tick, run);
        ASSERT_LE(keyframes.bytes(), budget);
    }
    Ticks widest = 0;
    for (Ticks tick = 0; tick < length; tick += Keyframes::closest) {
        widest = std::max(widest, tick - keyframes.latest(tick).tick);
    }
    EXPECT_GT(widest, Keyframes::closest);
    EXPECT_LT(widest, length / 8);
}

TEST(Keyframes, LeftByPlaybacksOnTwoThreadsShortenEveryLaterSeek) {
    Played played(corridor_run());
    const Reel reel(played.hold({}, 5 * Keyframes::closest + 7).replay());
    EXPECT_EQ(Playback(reel, reel.length()).position(), 0);
    const auto play_through = [&reel] {
        Playback playback(reel, 0);
        playback.seek(reel.length());
        return digest(playback.run());
    };
    std::future<std::uint64_t> other = std::async(std::launch::async, play_through);
    EXPECT_EQ(play_through(), digest(played.run));
    EXPECT_EQ(other.get(), digest(played.run));
    for (Ticks position = 0; position <= reel.length(); position += 211) {
        EXPECT_LT(position - Playback(reel, position).position(), Keyframes::closest);
    }
}

} // namespace
} // namespace asterion::test
