// The trials: their files and proofs, and their screens as a player meets them.

#include "asterion/bot/bot.hpp"
#include "asterion/platform/paths.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/store/save.hpp"
#include "asterion/workshop/inspector.hpp"
#include "player.hpp"
#include "scenes/play/session.hpp"
#include "scenes/trials/trial_screens.hpp"

#include <gmock/gmock.h>

#include <set>

namespace asterion::test {
namespace {

using career::Medal;
using scenes::course;
using scenes::LoadedTrial;

store::Replay proof_of(const LoadedTrial& trial) {
    return store::load_replay(platform::asset_path(trial.words().proof()));
}

TEST(TrialFiles, EachIsItsOwnLabyrinthWithThreeMedalsAndNoWarning) {
    std::set<std::uint64_t> layouts;
    std::set<Place> places;
    for (const LoadedTrial& trial : course()) {
        const std::string path = platform::asset_path(trial.words().file());
        SCOPED_TRACE(path);
        EXPECT_TRUE(store::read_labyrinth(platform::read_asset(path), path).warnings.empty());
        EXPECT_EQ(trial.labyrinth.title, trial.words().title.english);
        EXPECT_EQ(trial.labyrinth.medals.size(), 3U);
        layouts.insert(trial.layout);
        places.insert(trial.labyrinth.level.place);
    }
    EXPECT_EQ(layouts.size(), career::trial_count);
    EXPECT_EQ(places.size(), count_of<Place>);
    EXPECT_EQ(store::list_labyrinths(platform::asset_path("trials")).size(), career::trial_count);
}

TEST(TrialFiles, TheEditorFindsNoProblemInAny) {
    for (const LoadedTrial& trial : course()) {
        const std::string path = platform::asset_path(trial.words().file());
        workshop::Inspector inspector;
        inspector.finish({platform::read_asset(path), path});
        for (const workshop::Problem& problem : inspector.problems()) {
            ADD_FAILURE() << path << ": " << problem.words().english();
        }
    }
}

TEST(TrialFiles, EachProofWinsItsTrialFasterThanGold) {
    for (const LoadedTrial& trial : course()) {
        SCOPED_TRACE(trial.words().name);
        const store::Replay proof = proof_of(trial);
        EXPECT_FALSE(store::verify(proof).has_value());
        EXPECT_EQ(scenes::trial_of(store::opening_of(proof).value()), &trial);
        EXPECT_EQ(proof.result.outcome, Outcome::won);
        EXPECT_EQ(proof.result.retries, 0);
        EXPECT_LT(proof.result.ticks, trial.labyrinth.medals.at(0));
    }
}

TEST(TrialFiles, AfterTheSchoolJawTrapsAloneGetNoGold) {
    for (const LoadedTrial& trial : course().subspan(career::trials_in_a_chapter)) {
        asterion::Run run = start_run(trial.labyrinth, scenes::trial_difficulty);
        bot::Bot plodder(bot::Kind::plodder);
        Events events;
        while (run.outcome() == Outcome::playing && run.ticks < trial.labyrinth.medals.at(0)) {
            advance(run, plodder.decide(run), events);
        }
        EXPECT_NE(run.outcome(), Outcome::won) << trial.words().name;
    }
}

TEST(TrialMedals, ATimeThatIsJustMetEarnsItsMedal) {
    constexpr std::array<Ticks, 3> times{100, 200, 300};
    EXPECT_EQ(career::medal_for(times, 100), Medal::gold);
    EXPECT_EQ(career::medal_for(times, 101), Medal::silver);
    EXPECT_EQ(career::medal_for(times, 300), Medal::bronze);
    EXPECT_EQ(career::medal_for(times, 301), std::nullopt);
}

class Trials : public Player {
protected:
    void open() {
        launch();
        choose("Labyrinths");
        choose("Trials");
        ASSERT_EQ(scene(), "trials");
    }

    void record_win(const LoadedTrial& trial, Ticks ticks) {
        asterion::Run won = start_run(trial.labyrinth);
        store::Recorder recorder(won, ++started_);
        Events events;
        advance(won, {}, events);
        won.world.outcome = Outcome::won;
        won.ticks = ticks;
        recorder.record({}, won);
        data().finish_run(won, recorder);
        data().flush();
    }

    /// Through the trial's card.
    void begin(Button confirm = Button::enter) {
        tap(confirm);
        ASSERT_TRUE(reaches("depth"));
        wait(20);
        tap(confirm);
        ASSERT_TRUE(reaches("play"));
    }

    void win_at_once() {
        World& world = context().session.staged_world();
        world.goal_open = true;
        world.hero.position = centre_of(world.level.goal);
        ASSERT_TRUE(reaches("game-over"));
        wait(20);
    }

private:
    std::int64_t started_ = 0;
};

TEST_F(Trials, AWinShowsItsMedalAndLeadsOn) {
    open();
    begin();
    ASSERT_EQ(scenes::trial_of(run()), course().data());
    win_at_once();
    EXPECT_THAT(scenes::medal_verdict(context()), testing::StartsWith("*Gold*"));
    EXPECT_EQ(scenes::best_medal(data().records(), course()[0]), Medal::gold);
    highlight("Next trial");
    begin();
    EXPECT_EQ(scenes::trial_of(run()), &course()[1]);
    win_at_once();
    choose("Trials");
    EXPECT_EQ(scene(), "trials");
    EXPECT_EQ(focus(), "The Red Rag");
}

TEST_F(Trials, TheNextTimeToBeatFollowsTheBest) {
    const LoadedTrial& trial = course()[0];
    asterion::Run slow = start_run(trial.labyrinth);
    slow.ticks = trial.labyrinth.medals[2] + 1;
    stage().pose("victory", slow);
    EXPECT_THAT(scenes::medal_verdict(context()),
                testing::AllOf(testing::StartsWith("Won"), testing::HasSubstr("Bronze takes")));
    record_win(trial, trial.labyrinth.medals[1]);
    EXPECT_THAT(scenes::medal_verdict(context()), testing::HasSubstr("Gold takes"));
}

TEST_F(Trials, FourWinsOpenTheNextChapter) {
    for (const LoadedTrial& trial : course().first(3)) {
        record_win(trial, seconds(600));
    }
    open();
    EXPECT_EQ(focus(), "Loose Ends") << "the first that is not won";
    tap(Button::right);
    tap(Button::enter);
    EXPECT_EQ(scene(), "trials");

    record_win(course()[5], seconds(600));
    open();
    tap(Button::pad_right);
    begin(Button::pad_a);
    EXPECT_EQ(scenes::trial_of(run()), &course()[career::trials_in_a_chapter]);
    EXPECT_GT(scenes::wins_lacking(context(), 2), 0);
    settings.game.open_everything = true;
    EXPECT_EQ(scenes::wins_lacking(context(), 2), 0);
}

TEST_F(Trials, SilverBringsTheProofAsAGhostUntilItIsBeaten) {
    const LoadedTrial& trial = course()[0];
    const auto races_proof_after = [&](Ticks best) {
        record_win(trial, best);
        context().session.leave();
        data().discard_run(Mode::custom);
        scenes::offer_trial(context(), trial, scenes::Opening::brief);
        settle();
        return context().session.rival().replay != nullptr;
    };
    EXPECT_FALSE(races_proof_after(trial.labyrinth.medals[1] + 1));
    EXPECT_TRUE(races_proof_after(trial.labyrinth.medals[1]));
    EXPECT_FALSE(races_proof_after(proof_of(trial).result.ticks - 1));
}

} // namespace
} // namespace asterion::test
