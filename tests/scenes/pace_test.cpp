#include "scenes/play/pace.hpp"

#include <gtest/gtest.h>

namespace asterion::test {
namespace {

/// How many ticks a second of the world takes, when its first steps bring these events.
int ticks_for_a_second(std::initializer_list<EventKind> kinds, bool slowed = true) {
    scenes::Pace pace;
    int ticks = 0;
    for (std::size_t steps = 0; steps < 60; ++ticks) {
        if (pace.waits()) continue;
        Events events;
        if (steps < kinds.size()) events.add(kinds.begin()[steps], {});
        pace.observe(events, slowed);
        ++steps;
    }
    return ticks;
}

TEST(Pace, OnlyAChainSlowsTheGameAndOnlyForAMoment) {
    using enum EventKind;
    EXPECT_EQ(ticks_for_a_second({harmed}), 60);
    EXPECT_EQ(ticks_for_a_second({harmed, blow_ended, harmed}), 60);
    EXPECT_EQ(ticks_for_a_second({harmed, harmed}), 108);
}

TEST(Pace, APlayerWhoWantsLessMotionIsNotSlowed) {
    EXPECT_EQ(ticks_for_a_second({EventKind::harmed, EventKind::harmed}, false), 60);
}

TEST(Pace, FramesGlideThroughASlowStep) {
    scenes::Pace pace;
    EXPECT_FLOAT_EQ(pace.blend(0.5F), 0.5F);
    Events events;
    events.add(EventKind::harmed, {});
    events.add(EventKind::harmed, {});
    pace.observe(events, true);
    float reached = 0;
    do {
        EXPECT_FLOAT_EQ(pace.blend(0), reached);
        reached = pace.blend(1);
    } while (pace.waits());
    EXPECT_FLOAT_EQ(reached, 1);
}

} // namespace
} // namespace asterion::test
