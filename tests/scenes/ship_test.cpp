// The tally, the ship, and what is chosen there.

#include "asterion/bot/bot.hpp"
#include "asterion/game/loadout.hpp"
#include "journey.hpp"
#include "proof_sheet.hpp"
#include "scenes/play/session.hpp"
#include "scenes/screens.hpp"
#include "scenes/ship/ship.hpp"
#include "scenes/ship/tablet_pictures.hpp"
#include "scenes/ship/talk.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace asterion::test {
namespace {

using ::testing::Contains;
using ::testing::Not;

class Ship : public Journey {
protected:
    std::set<std::string> rows() {
        std::set<std::string> labels;
        while (labels.emplace(focus()).second) {
            tap(Button::down);
        }
        return labels;
    }

    void earn_the_smith_and_a_year() {
        career::Counts highs = career::highs_of_win(0, {});
        highs[career::key_of(
            {career::Prize::athenian, career::athenian_of(asterion::Kit::smith)})] = 1;
        data().credit({.highs = highs});
        context().stack.cut(scenes::make_title_scene(context()));
        settle();
    }

    void win_a_short_run(Mode mode) {
        asterion::Run brief = start_run(rules_of(newest_rules), labyrinth_of({"N@..>"}));
        brief.mode = mode;
        brief.seed = daily_seed(desktop.time);
        start(brief);
        walk_until(Button::right, "ending");
        wait(seconds(1));
        tap(Button::escape);
        wait(20);
        ASSERT_EQ(scene(), "game-over");
    }
};

TEST_F(Ship, AFirstLaunchShowsNoneOfIt) {
    EXPECT_THAT(rows(), Not(Contains("The ship")));
    choose("New run");
    EXPECT_THAT(rows(), ::testing::UnorderedElementsAre("Begin", "Mode", "Difficulty", "Seed",
                                                        "Copy seed"));
    choose("Begin");
    EXPECT_EQ(run().rules().journey.relics.size(), 15U);
}

TEST_F(Ship, AKitAndAYearAreChosenThereAndKeptForTheSameSeed) {
    earn_the_smith_and_a_year();
    choose("The ship");
    choose("Kits");
    choose("Weaver");
    EXPECT_EQ(scene(), "kits") << "she has not been saved";
    choose("Smith");
    choose("Year");
    choose("Begin");
    EXPECT_EQ(run().rules().journey.kit, asterion::Kit::smith);
    EXPECT_EQ(run().rules().journey.year, 1);
    EXPECT_FALSE(data().is_aided(run()));
    EXPECT_EQ(digest(scenes::restarted(run())), digest(run()));
}

TEST_F(Ship, TheSettingOpensEveryKitYearAndRelic) {
    settings.game.open_everything = true;
    choose("New run");
    for (const char* row : {"Kit", "Year"}) {
        highlight(row);
        tap(Button::left);
    }
    choose("Begin");
    EXPECT_EQ(run().rules().journey.kit, asterion::Kit::thief);
    EXPECT_EQ(run().rules().journey.year, last_year);
    EXPECT_EQ(run().rules().journey.relics, rules_of(newest_rules)->journey.relics);
}

TEST_F(Ship, ADailysTallyCopiesItsResultAndLeadsAboard) {
    win_a_short_run(Mode::daily);
    choose("Copy result");
    EXPECT_THAT(desktop.clipboard(), ::testing::StartsWith("Asterion Daily " + run().seed.text));
    tap(Button::r);
    EXPECT_EQ(scene(), "game-over") << "there was no blow to watch";
    tap(Button::m);
    EXPECT_EQ(scene(), "ship");
    EXPECT_THAT(rows(), ::testing::AllOf(Contains("Years"), Not(Contains("Kits"))));
}

TEST_F(Ship, OneKeyWatchesTheBestBlow) {
    scenes::Session& session = context().session;
    session.begin(start_run(rules_of(newest_rules), numbered_seed(1)));
    bot::Bot player;
    for (Ticks after = 0; after < seconds(5) && run().ticks < seconds(240);) {
        session.step(player.decide(run()), 100);
        if (run().wounds() > 0) ++after;
    }
    ASSERT_GT(run().wounds(), 0);
    ASSERT_TRUE(session.summary().best_blow);
    session.staged_world().outcome = Outcome::gored;
    context().stack.cut(scenes::make_game_over_scene(context()));
    wait(20);
    tap(Button::pad_x);
    EXPECT_EQ(scene(), "replay");
    const auto hears_him_howl = [&] {
        return std::ranges::any_of(sound.captions(), [](const sound::Caption& caption) {
            return caption.text == "He howls in pain";
        });
    };
    EXPECT_FALSE(wait_until(hears_him_howl, seconds(2)));
    EXPECT_TRUE(wait_until(hears_him_howl, seconds(1.5)));
    tap(Button::pad_b);
    EXPECT_EQ(scene(), "game-over");
}

TEST_F(Ship, OnlyTheseusHasAFatherOnTheCliff) {
    auto painter = std::make_unique<ProofSheet>();
    ProofSheet& sheet = *painter;
    canvas = {std::move(painter), platform::least_canvas};
    const auto told_to = [&](std::optional<asterion::Kit> kit) {
        const asterion::Run won = start_run(rules_for({.kit = kit}), numbered_seed(1));
        EXPECT_TRUE(stage().pose("ending-black", won));
        sheet.take();
        stage().draw(1);
        return sheet.take().words;
    };
    EXPECT_THAT(told_to({}), ::testing::HasSubstr(sheet.as_read("father")));
    EXPECT_THAT(told_to(asterion::Kit::thief), ::testing::HasSubstr(sheet.as_read("quay")));
}

TEST_F(Ship, ItsPagesStayLegibleAsTheyAreTurned) {
    auto painter = std::make_unique<ProofSheet>();
    ProofSheet& sheet = *painter;
    canvas = {std::move(painter), platform::least_canvas};
    settings.video.large_text = true;
    const auto read_through = [&](const char* pose, int presses, Button onward) {
        for (int press = 0; press < presses; ++press) {
            stage().draw(1);
            EXPECT_THAT(sheet.take().faults, ::testing::IsEmpty()) << pose << " " << focus();
            tap(onward);
        }
    };
    for (const auto& [pose, presses] : {std::pair{"kits", 6}, {"years", 9}, {"feats", 8}}) {
        ASSERT_TRUE(stage().pose(pose, quiet_room()));
        read_through(pose, presses, Button::down);
    }
    ASSERT_TRUE(stage().pose("tablets", quiet_room()));
    read_through("tablets", count_of<career::TabletKind>, Button::right);
    ASSERT_TRUE(stage().pose("ship-full", quiet_room()));
    read_through("ship", athenian_count, Button::right);
}

TEST(Talk, EveryoneHasAFewLinesAndNewsComesFirst) {
    scenes::Logbook book;
    for (int who = 0; who <= scenes::the_captain; ++who) {
        EXPECT_GE(scenes::talk_of(who, book).size(), 1U) << who;
        EXPECT_GE(scenes::talk_of(who, scenes::sample_logbook(athenian_count)).size(), 2U) << who;
    }
    const int thief = career::athenian_of(asterion::Kit::thief);
    const std::vector<Message> before = scenes::talk_of(thief, book);
    book.last_run = {.outcome = Outcome::gored, .kit = asterion::Kit::thief};
    EXPECT_THAT(before, Not(Contains(scenes::talk_of(thief, book).front())));
}

TEST(TabletPictures, AThingWithNoneIsNotPassedOverInSilence) {
    const career::Tablet of_floor{.subject = static_cast<int>(Terrain::floor)};
    EXPECT_THROW(scenes::picture_of(of_floor), std::logic_error);
}

TEST(TabletPictures, EachHasItsOwnAndNamesOnlySpritesThatExist) {
    for (const career::Tablet& tablet : career::tablets()) {
        const scenes::TabletPicture picture = scenes::picture_of(tablet);
        EXPECT_NE(picture.sprite, "prize-tablet") << tablet.name;
        EXPECT_NE(real_atlas().find(picture.sprite), nullptr) << picture.sprite;
        if (picture.play == nullptr) continue;
        for (const scenes::Cue& cue : picture.play->cues) {
            EXPECT_NE(real_atlas().find(cue.sprite), nullptr) << cue.sprite;
            EXPECT_TRUE(cue.sign.empty() || real_atlas().find(cue.sign) != nullptr) << cue.sign;
        }
    }
}

TEST_F(Ship, AKitIsDrawnAsItself) {
    asterion::Run plain = start_run(rules_of(newest_rules), labyrinth_of({"@..>"}));
    ASSERT_TRUE(stage().pose("play", plain));
    const platform::Image as_theseus = picture();
    Rules dressed = plain.rules();
    dressed.journey.kit = asterion::Kit::weaver;
    plain.world.rules = SharedRules(std::move(dressed));
    ASSERT_TRUE(stage().pose("play", plain));
    EXPECT_FALSE(picture() == as_theseus);
}

} // namespace
} // namespace asterion::test
