#include "asterion/app/pacer.hpp"

#include "asterion/core/random.hpp"

#include <gtest/gtest.h>

namespace asterion::app {
namespace {

using namespace std::chrono_literals;

struct Paced {
    int frames = 0;
    int ticks = 0;
    int uneven_frames = 0; ///< Those with other than one tick.
};

/// A minute of a loop whose frames take 2 ms, and whose sleeps miss by up to a millisecond.
/// With `real_rate` above 0, presenting waits for a display of that rate.
Paced pace_a_minute(int claimed_rate, bool claims_vsync, double real_rate) {
    Pacer pacer;
    pacer.set_display(claimed_rate, claims_vsync);
    Random random{1};
    Paced paced;
    for (Time now{}; now < 60s; ++paced.frames) {
        const Pacer::Frame frame = pacer.begin(now);
        EXPECT_TRUE(frame.alpha >= 0 && frame.alpha <= 1);
        paced.ticks += frame.ticks;
        paced.uneven_frames += frame.ticks == 1 ? 0 : 1;
        now += 2ms;
        if (real_rate > 0) {
            const Time refresh{static_cast<std::int64_t>(1e9 / real_rate)};
            now = (now / refresh + 1) * refresh;
        }
        if (now < pacer.next_frame()) now = pacer.next_frame() + random.below(1000) * 1us;
    }
    return paced;
}

TEST(Pacer, TheGameRunsAtOneSpeedOnEveryDisplay) {
    for (const int rate : {30, 50, 60, 75, 144, 240}) {
        for (const bool vsync : {false, true}) {
            const Paced paced = pace_a_minute(rate, vsync, vsync ? rate : 0);
            EXPECT_NEAR(paced.ticks, 3600, 3) << rate << " Hz, vsync " << vsync;
            EXPECT_NEAR(paced.frames, 60 * rate, 3) << rate << " Hz, vsync " << vsync;
        }
    }
}

TEST(Pacer, VsyncThatDoesNothingMakesNoBusyLoop) {
    const Paced paced = pace_a_minute(60, true, 0);
    EXPECT_NEAR(paced.ticks, 3600, 3);
    EXPECT_LT(paced.frames, 60 * 63);
}

TEST(Pacer, ADisplayThatLiesAboutItsRateChangesNoSpeed) {
    EXPECT_NEAR(pace_a_minute(60, true, 50).ticks, 3600, 3);
    EXPECT_NEAR(pace_a_minute(144, true, 60).ticks, 3600, 3);
}

TEST(Pacer, At60HzJitterCausesNoJudder) {
    EXPECT_EQ(pace_a_minute(60, false, 0).uneven_frames, 0);
    EXPECT_LE(pace_a_minute(59, true, 59.94).uneven_frames, 5);
}

TEST(Pacer, NothingIsOwedForAStallOrARest) {
    for (const int rate : {60, 144}) {
        Pacer pacer;
        pacer.set_display(rate, false);
        pacer.begin(0s);
        const Pacer::Frame after_hitch = pacer.begin(1s);
        EXPECT_EQ(after_hitch.ticks, Pacer::most_ticks);
        EXPECT_FALSE(after_hitch.stalled);
        EXPECT_EQ(pacer.begin(1s + Pacer::tick).ticks, 1);

        const Pacer::Frame after_stall = pacer.begin(8h);
        EXPECT_EQ(after_stall.ticks, 1);
        EXPECT_TRUE(after_stall.stalled);
        EXPECT_GT(pacer.next_frame(), 8h);

        pacer.rest();
        const Pacer::Frame after_rest = pacer.begin(9h);
        EXPECT_EQ(after_rest.ticks, 1);
        EXPECT_FALSE(after_rest.stalled);
    }
}

} // namespace
} // namespace asterion::app
