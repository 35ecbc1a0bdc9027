// What playing earns, and what does not.

#include "asterion/career/athenians.hpp"
#include "scenes/play/session.hpp"
#include "support/picture.hpp"
#include "support/real_atlas.hpp"

#include <gtest/gtest.h>

namespace asterion::test {
namespace {

using scenes::Session;

/// A hunt that is won by walking right.
Run short_hunt(const Loadout& loadout = {}, Mode mode = Mode::hunt) {
    Run run = start_run(rules_for(loadout), labyrinth_of({"N@......>"}));
    run.mode = mode;
    return run;
}

void walk_right(Session& session, Ticks ticks) {
    for (; ticks > 0 && session.run().outcome() == Outcome::playing; --ticks) {
        session.step({.x = Command::full_push}, 100);
    }
}

TEST(Earning, ARunPlayedInTwoSittingsCountsOnce) {
    store::DataFolder data("");
    scenes::Errands errands;
    Session session(real_atlas(), data, errands);
    session.begin(short_hunt());
    session.step({.thread = true}, 100);
    walk_right(session, 10);
    session.leave();
    const std::vector<career::Opening> early = session.summary().opened;
    ASSERT_FALSE(early.empty()) << "the anvil's tablet";

    Session later(real_atlas(), data, errands);
    later.resume(scenes::recall(*data.saved_run()));
    walk_right(later, seconds(10));
    const career::Figures figures = figures_of(data.progress());
    EXPECT_EQ(figures.runs, 1);
    EXPECT_EQ(figures.wins, 1);
    EXPECT_EQ(figures.ticks, later.run().ticks);
    EXPECT_EQ(career::count_in(data.progress().highs, "feat.unhurried"), 1);
    EXPECT_EQ(career::count_in(data.progress().highs, "feat.threadless"), 0);
    EXPECT_EQ(later.summary().opened.front(), (career::Opening{career::Prize::year, 1}));
    EXPECT_EQ(later.summary().opened.back(), early.back());
}

TEST(Earning, NothingComesOfAPoseAHandMadeLabyrinthOrAnUnearnedKit) {
    store::DataFolder data("");
    scenes::Errands errands;
    Session session(real_atlas(), data, errands);
    const auto win_for_nothing = [&](asterion::Run run, Session::Kind kind) {
        session.begin(std::move(run), kind);
        walk_right(session, seconds(10));
        EXPECT_EQ(session.run().outcome(), Outcome::won);
        EXPECT_EQ(data.progress(), career::Progress{});
    };
    win_for_nothing(short_hunt(), Session::Kind::posed);
    win_for_nothing(short_hunt({}, Mode::custom), Session::Kind::kept);
    win_for_nothing(short_hunt({.kit = Kit::weaver}), Session::Kind::kept);
    EXPECT_TRUE(session.summary().aided);
    EXPECT_FALSE(session.set_record());
}

} // namespace
} // namespace asterion::test
