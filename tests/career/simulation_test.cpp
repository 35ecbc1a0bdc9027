#include "asterion/bot/bot.hpp"
#include "asterion/career/athenians.hpp"
#include "asterion/career/summary.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>

// Whole careers, played by a bot. docs/career.md has the figures.
namespace asterion::test {
namespace {

/// Says whether it opened more than a tablet.
bool play_and_credit(career::Progress& progress, std::uint64_t seed) {
    Run run = career::start_run_for(progress, career::seed_for(progress, numbered_seed(seed)),
                                    false, Mode::hunt, Difficulty::normal, {});
    career::Chronicle chronicle(run);
    bot::Bot lurer(bot::Kind::lurer, {.rescues = true});
    Events events;
    while (run.outcome() == Outcome::playing && run.ticks < bot::time_limit) {
        advance(run, lurer.decide(run), events);
        chronicle.observe(run, events);
    }
    const std::string id = std::to_string(seed);
    credit(progress, chronicle.earnings(run, id));
    return std::ranges::any_of(
        summarise(run, chronicle, progress, id).opened,
        [](career::Opening opening) { return opening.prize != career::Prize::tablet; });
}

TEST(Career, DISABLED_OpensSomethingInMostEarlyRunsAndSavesAllInTenToThirty) {
    for (std::uint64_t player = 1; player <= 6; ++player) {
        career::Progress progress;
        int runs = 0;
        int fruitful = 0;
        while (saved_count(progress) < athenian_count && runs < 40) {
            const bool opened = play_and_credit(progress, player * 100'000 + 100 * runs++);
            if (opened && runs <= 10) ++fruitful;
        }
        std::cout << runs << " runs; " << fruitful << " of the first 10 opened something; won "
                  << figures_of(progress).wins << "; feats:";
        for (const career::Feat& feat : career::feats()) {
            if (is_earned(progress, feat)) std::cout << ' ' << feat.name;
        }
        std::cout << '\n';
        EXPECT_GE(fruitful, 8);
        EXPECT_GE(runs, 10);
        EXPECT_LE(runs, 30);
    }
}

} // namespace
} // namespace asterion::test
