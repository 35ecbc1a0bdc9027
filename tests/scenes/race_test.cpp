// Codes, ghosts and clips, as a player meets them.

#include "scenes/replay/race.hpp"

#include "asterion/store/code.hpp"
#include "journey.hpp"
#include "scenes/play/session.hpp"
#include "scenes/replay/clip.hpp"
#include "scenes/screens.hpp"
#include "scenes/trials/trial_screens.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view straight_text =
    "Straight\n; rules: 2\n; rope: 1\n##########\n#@......>#\n##########\n";

/// A hero who waits, and then walks to the right until the run or `limit` ends.
store::Replay walked(asterion::Run run, Ticks waits, Ticks limit = 20 * ticks_per_second) {
    store::Recorder recorder(run);
    Events events;
    while (run.outcome() == Outcome::playing && run.ticks < limit) {
        const Command command{
            .x = static_cast<std::int8_t>(run.ticks < waits ? 0 : Command::full_push)};
        advance(run, command, events);
        recorder.record(command, run);
    }
    return recorder.replay(run);
}

/// How long each frame of a GIF lasts, in hundredths of a second.
std::vector<int> delays_in(std::string_view gif) {
    constexpr std::string_view control_block = "\x21\xf9\x04";
    std::vector<int> delays;
    for (std::size_t at = gif.find(control_block); at != std::string_view::npos;
         at = gif.find(control_block, at + 1)) {
        delays.push_back(static_cast<unsigned char>(gif.at(at + control_block.size() + 1)));
    }
    return delays;
}

class Race : public Journey {
protected:
    const scenes::Ghost* ghost() { return context().session.ghost(); }

    std::shared_ptr<const store::Replay> best_replay(const asterion::Run& of) {
        auto errand = scenes::fetch_best_replay(context().errands, data(), of);
        context().errands.finish();
        return errand.take().value_or(nullptr);
    }

    void win() {
        walk_until(Button::right, "game-over");
        wait(20);
    }

    /// Without the fade, so that the test chooses every tick.
    void pose_against(const store::Replay& replay) {
        stage().pose("play", store::opening_of(replay).value());
        context().session.race({std::make_shared<store::Replay>(replay)}, false);
        context().errands.finish();
    }
};

TEST_F(Race, ABeatenLabyrinthIsCopiedPastedKeptAndPlayedAgainstItsTime) {
    data().flush();
    folder.write("labyrinths/straight.txt", straight_text);
    choose("Labyrinths");
    highlight("Straight");
    tap(Button::tab);
    EXPECT_EQ(desktop.clipboard(), "") << "not before it is beaten";
    tap(Button::enter);
    ASSERT_TRUE(reaches("play"));
    wait(seconds(1));
    win();
    const Ticks time = run().ticks;

    launch();
    choose("Labyrinths");
    highlight("Straight");
    tap(Button::tab);
    EXPECT_EQ(store::decode_code(desktop.clipboard(), "").time, store::TimeToBeat{time});
    desktop.set_clipboard("> Beat this: `" + desktop.clipboard() + "` if you can");
    choose("Paste a code");
    ASSERT_EQ(scene(), "code");
    choose("Keep and play");
    ASSERT_TRUE(reaches("play"));
    win();
    EXPECT_THAT(scenes::race_verdict(context()), HasSubstr("The author's time: beaten"));
    EXPECT_THAT(folder.read("labyrinths/code-straight.txt"), HasSubstr("time to beat"));
}

TEST_F(Race, AFriendWinsTheAuthorsMedalsFromTheCodeAndFromItsFile) {
    Labyrinth labyrinth = store::parse_labyrinth(straight_text, "");
    labyrinth.medals = {1, seconds(60), seconds(90)};
    desktop.set_clipboard(store::encode_code(labyrinth));
    const auto win_silver = [this] {
        ASSERT_TRUE(reaches("play"));
        win();
        EXPECT_EQ(scenes::medal_won(context()), career::Medal::silver);
        EXPECT_THAT(scenes::medal_verdict(context()), HasSubstr("Gold takes"));
    };
    shortcut(Button::v);
    ASSERT_EQ(focus(), "Keep and play");
    tap(Button::enter);
    win_silver();
    choose("Play again");
    win_silver();

    launch();
    choose("Labyrinths");
    choose("Straight");
    win_silver();
}

TEST_F(Race, AContinuedRunIsStillForTheAuthorsMedalsAndTime) {
    Labyrinth labyrinth = store::parse_labyrinth(straight_text, "");
    labyrinth.rules = newest_rules;
    labyrinth.medals = {1, seconds(60), seconds(90)};
    const store::TimeToBeat time{seconds(30)};
    desktop.set_clipboard(store::encode_code(labyrinth, time));
    shortcut(Button::v);
    choose("Play");
    ASSERT_TRUE(reaches("play"));

    launch();
    choose("Continue");
    ASSERT_TRUE(reaches("pause"));
    choose("Resume");
    EXPECT_EQ(context().session.rival().time, time);
    win();
    EXPECT_EQ(scenes::medal_won(context()), career::Medal::silver);
}

TEST_F(Race, ASaveWithFourMedalsIsRefused) {
    const asterion::Run fresh = start_run(store::parse_labyrinth(straight_text, ""));
    store::Recorder recorder(fresh);
    recorder.note_targets({1, 2, 3, 4}, 0);
    EXPECT_THROW(store::parse_save(store::format_save(fresh, recorder), "save.json"), FileError);
}

TEST_F(Race, AFriendsCodeLeavesThePrologueOnTheTitleScreen) {
    desktop.set_clipboard(store::encode_code(store::parse_labyrinth(straight_text, "")));
    shortcut(Button::v);
    choose("Play");
    ASSERT_TRUE(reaches("play"));
    launch();
    tap(Button::down);
    EXPECT_EQ(focus(), "Prologue") << "under Continue";

    choose("Continue");
    ASSERT_TRUE(reaches("pause"));
    choose("Resume");
    win();
    launch();
    EXPECT_EQ(focus(), "Prologue");
}

TEST_F(Race, AGoodCodeEndsTheComplaintAboutAnEmptyClipboard) {
    shortcut(Button::v);
    EXPECT_THAT(std::string(context().toasts.showing()), HasSubstr("No code"));
    desktop.set_clipboard(store::encode_code(store::parse_labyrinth(straight_text, "")));
    shortcut(Button::v);
    EXPECT_EQ(scene(), "code");
    EXPECT_TRUE(context().toasts.empty());
}

TEST_F(Race, ACutCodeIsRefusedInWords) {
    desktop.set_clipboard(
        store::encode_code(store::parse_labyrinth(straight_text, "")).substr(0, 40));
    choose("Labyrinths");
    shortcut(Button::v);
    EXPECT_EQ(scene(), "labyrinths");
    EXPECT_THAT(std::string(context().toasts.showing()), HasSubstr("cut short"));
}

TEST_F(Race, YourBestComesByItselfUnlessItIsTurnedOff) {
    start(quiet_room());
    EXPECT_EQ(ghost(), nullptr);
    win();
    const Ticks best = run().ticks;
    choose("Play again");
    wait(seconds(1));
    win();
    ASSERT_NE(ghost(), nullptr);
    EXPECT_EQ(ghost()->lost_in_all(run()), run().ticks - best);
    EXPECT_THAT(scenes::race_verdict(context()), HasSubstr("Your best: missed"));

    settings.game.ghost = false;
    choose("Play again");
    EXPECT_EQ(ghost(), nullptr);
}

TEST_F(Race, TheBestOfEachModeOutlivesTheHistory) {
    std::vector<asterion::Run> starts{quiet_room(), start_run(numbered_seed(1), Mode::flight),
                                      start_run(daily_seed(0), Mode::daily)};
    std::int64_t started = 0;
    const auto finish = [&](asterion::Run ended, Outcome outcome) {
        store::Recorder recorder(ended, ++started);
        Events events;
        advance(ended, {}, events);
        ended.world.outcome = outcome;
        recorder.record({}, ended);
        data().finish_run(ended, recorder);
    };
    finish(starts[0], Outcome::won);
    finish(starts[1], Outcome::haunted);
    EXPECT_EQ(best_replay(starts[1]), nullptr) << "a Flight must be won";
    finish(starts[1], Outcome::won);
    finish(starts[2], Outcome::haunted);
    launch();
    store::Records later = data().records();
    for (std::size_t i = 0; i <= store::kept_history; ++i) {
        store::add_run(later, {.replay = std::to_string(i) + ".json"});
    }
    for (const auto* kept : {&later.labyrinths, &later.best, &later.dailies}) {
        EXPECT_NE(kept->at(0).replay, "");
    }
    for (const asterion::Run& each : starts) {
        EXPECT_NE(best_replay(each), nullptr) << name_of(each.mode);
    }
}

TEST_F(Race, ADroppedReplayIsRacedAndStaysTheRivalOnPlayingAgain) {
    const std::string path = folder.write("friend.json", format_replay(walked(quiet_room(), 200)));
    stage().drop_file(path);
    settle();
    tap(Button::m);
    choose("Copy its file's path");
    EXPECT_EQ(desktop.clipboard(), path);
    choose("Race its ghost");
    ASSERT_TRUE(reaches("play"));
    win();
    choose("Play again");
    win();
    EXPECT_THAT(scenes::race_verdict(context()), HasSubstr("The ghost: beaten"));
}

TEST_F(Race, AGhostFromElsewhereIsLeftOut) {
    const std::string path = folder.write("gold.json", format_replay(walked(quiet_room(), 0)));
    const auto joins = [&](asterion::Run fresh) {
        scenes::begin_run(context(), std::move(fresh), scenes::Opening::brief,
                          scenes::rival_in_file(context(), path, msg("Gold")));
        settle();
        return ghost() != nullptr;
    };
    EXPECT_TRUE(joins(quiet_room()));
    EXPECT_FALSE(joins(dead_end()));
}

TEST_F(Race, AGhostTouchesNothingAndIsSeenOnlyWhereTheHeroHasLooked) {
    const asterion::Run corridor = start_run(labyrinth_of({"######################", //
                                                           "#@RR................>#", //
                                                           "######################"}));
    const store::Replay replay = walked(corridor, 0);
    const auto after = [&](Ticks ticks, bool raced, bool explored) {
        pose_against(replay);
        if (!raced) context().session.race({}, false);
        wait(ticks);
        if (!explored) std::ranges::fill(context().session.staged_world().visited.cells(), 0);
        return std::pair(digest(run()), picture());
    };
    const auto alone = after(seconds(1), false, true);
    const auto raced = after(seconds(1), true, true);
    EXPECT_EQ(raced.first, alone.first);
    EXPECT_TRUE(raced.second != alone.second);
    EXPECT_TRUE(after(seconds(1), true, false) == after(seconds(1), false, false));
}

TEST_F(Race, EachWoundSaysHowMuchTimeWasGainedOrLost) {
    const asterion::Run trapped = start_run(labyrinth_of({"##############", //
                                                          "#@....^...M.>#", //
                                                          "##############"}));
    // He comes when the thread is pulled, so the one who pulls it later wounds him later.
    const auto play = [&](Ticks waits, const std::function<void(const Command&)>& step,
                          const asterion::Run& played) {
        while (played.wounds() == 0 && played.ticks < seconds(20)) {
            step({.thread = played.ticks >= waits});
        }
        return played.ticks;
    };
    asterion::Run other = trapped;
    store::Recorder recorder(other);
    Events events;
    const auto record = [&](const Command& command) {
        advance(other, command, events);
        recorder.record(command, other);
    };
    const Ticks theirs = play(seconds(10), record, other);
    ASSERT_EQ(other.wounds(), 1);

    pose_against(recorder.replay(other));
    const Ticks mine = play(
        0, [&](const Command& command) { context().session.step(command, 100); }, run());
    ASSERT_LT(mine, theirs);
    EXPECT_EQ(ghost()->split().value().lost, mine - theirs);
    EXPECT_EQ(scenes::split_text(-seconds(1.25)), "-1.25");
    EXPECT_EQ(scenes::split_text(seconds(62.5)), "+1:02.50");
}

TEST_F(Race, AClipThatIsHeadingPastItsBudgetDropsFramesAndKeepsItsPace) {
    const store::Replay replay = walked(quiet_room(), 0, seconds(1));
    const auto clip_within = [&](std::size_t budget) {
        scenes::Clip clip(real_atlas(), replay, seconds(0.5), {}, budget);
        std::optional<std::string> gif;
        while (!gif) {
            gif = clip.work();
        }
        return std::move(*gif);
    };
    const std::string whole = clip_within(10 * scenes::Clip::usual_budget);
    const std::string thinned = clip_within(1);
    EXPECT_EQ(delays_in(whole), std::vector(10, 5));
    EXPECT_EQ(delays_in(thinned), std::vector(6, 10));
    EXPECT_LT(thinned.size(), whole.size());
}

TEST_F(Race, TheViewerGivesTheRunsFileAndAPictureOfItsEnd) {
    start(start_run(labyrinth_of({"#####", "#@.>#", "#####"})));
    win();
    tap(Button::tab);
    shortcut(Button::c);
    EXPECT_EQ(store::load_replay(desktop.clipboard()).result, store::result_of(run()));

    tap(Button::m);
    choose("Save the last ten seconds");
    ASSERT_EQ(scene(), "clip");
    EXPECT_EQ(focus(), "Cancel") << "it is drawn over many ticks";
    ASSERT_TRUE(wait_until([&] { return focus() == "Copy its path"; }));
    tap(Button::enter);
    EXPECT_THAT(desktop.clipboard(), testing::EndsWith(".gif"));
    EXPECT_THAT(store::read_file(desktop.clipboard(), store::mebibyte),
                testing::StartsWith("GIF89a"));
}

} // namespace
} // namespace asterion::test
