#include "asterion/store/settings.hpp"
#include "samples.hpp"

namespace asterion::test {
namespace {

using namespace store;
using testing::ElementsAre;
using testing::StartsWith;

TEST(SettingsFile, ReadsTheSameHoweverItIsSaved) {
    Settings wanted;
    wanted.controls.four_way = true;
    wanted.audio.music = 35;
    wanted.video.fullscreen = true;
    wanted.video.renderer = RendererChoice::software;
    wanted.game.difficulty = "hard";
    wanted.keys[Action::use] = {Button::left_ctrl, Button::mouse_left};
    wanted.pad[Action::map] = {};
    for (const std::string& bytes : ways_to_save(format_settings(wanted))) {
        const LoadedSettings loaded = parse_settings(bytes, "s");
        EXPECT_THAT(loaded.warnings, testing::IsEmpty());
        EXPECT_TRUE(loaded.settings == wanted);
    }
}

TEST(SettingsFile, ABadKeyCostsOnlyItself) {
    const LoadedSettings loaded = parse_settings(R"(music = 1
[audio]
music = 101
effects = 40.0
master = loud
colour = "red"
[controls]
movement = Four-Way
sprint = 3
rumble = "no"
[keys]
up = ["i", "nonesuch"]
down = "K"
left = ["pad-a"]
right = ["f11"]
device1 = 7
use = ["a", "b", "c", "d", "e"]
craft = true
down = ["j"]
)",
                                                 "s");
    Settings wanted;
    wanted.audio.effects = 40;
    wanted.controls.four_way = true;
    wanted.keys[Action::down] = {Button::j};
    wanted.keys[Action::device1] = {Button::digit7};
    EXPECT_TRUE(loaded.settings == wanted);
    EXPECT_TRUE(loaded.parsed);
    EXPECT_THAT(loaded.warnings,
                ElementsAre("s:1: unknown setting \"music\"; does it belong under [audio]?",
                            "s:3: audio.music must be a whole number from 0 to 100; using 60",
                            StartsWith("s:5: audio.master must be"),
                            "s:6: unknown setting \"audio.colour\"",
                            "s:9: controls.sprint must be \"hold\" or \"toggle\"; using \"hold\"",
                            StartsWith("s:10: controls.rumble must be true or false"),
                            StartsWith("s:12: keys.up has no key named \"nonesuch\""),
                            StartsWith("s:14: keys.left has no key"),
                            StartsWith("s:15: keys.right cannot use"),
                            StartsWith("s:17: keys.use takes at most 4"),
                            StartsWith("s:18: keys.craft must be a list"),
                            StartsWith("s:19: keys.down was already set on line 13")));
}

TEST(SettingsFile, ForgivesQuotesAndPerCentSigns) {
    const LoadedSettings loaded =
        parse_settings("[audio]\nmusic\u00a0= \"35\"\neffects = 80 %\ncaptions = 'True'", "s");
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
    EXPECT_TRUE(loaded.settings.audio ==
                (Settings::Audio{.music = 35, .effects = 80, .captions = true}));
}

TEST(SettingsFile, ABrokenLineCostsOnlyItselfButStopsAllRewriting) {
    const std::string text =
        "[audio]\nmusic = [1,\neffects = 5\n[video\nmaster = 7\n[game]\nspeed = 70";
    const LoadedSettings loaded = parse_settings(text, "s");
    EXPECT_FALSE(loaded.parsed);
    EXPECT_THAT(loaded.warnings,
                ElementsAre(StartsWith("s:2: cannot read"), StartsWith("s:4: cannot read")));
    EXPECT_EQ(loaded.settings.audio.effects, 5);
    EXPECT_EQ(loaded.settings.audio.master, 100);
    EXPECT_EQ(loaded.settings.game.speed, 70);
    EXPECT_THAT(refusal([&] { update_settings(text, "s", {}, loaded.settings); }),
                StartsWith("s:2: cannot read"));
    EXPECT_FALSE(parse_settings(std::string(settings_size_limit + 1, '#'), "s").parsed);
    EXPECT_FALSE(
        parse_settings("a = " + std::string(30'000, '[') + std::string(30'000, ']'), "s").parsed);
}

TEST(SettingsFile, RewritingKeepsWhatThePlayerWrote) {
    const std::string before =
        "# mine\nvideo = { \"é\" = 1, width = 800 }\n[Audio]\n  MUSIC = 20  # quiet, for the baby\n"
        "future = 'x'\nmaster = loud\n\n[keys]\nup = [\n \"i\", # left hand\n]";
    const Settings old = parse_settings(before, "s").settings;
    Settings changed = old;
    changed.audio.music = 5;
    changed.audio.captions = true;
    changed.video.width = 1024;
    changed.game.hints = false;
    changed.keys[Action::up] = {Button::o};
    const std::string after =
        "# mine\nvideo = { \"é\" = 1, width = 1024 }\n[Audio]\n  MUSIC = 5  # quiet, for the baby\n"
        "future = 'x'\nmaster = loud\ncaptions = true          # name each sound, with its "
        "direction\n"
        "\n[keys]\nup = [\"o\"]\n\n[game]\n"
        "hints = false            # a line of help when each thing first matters\n";
    EXPECT_EQ(update_settings(before, "s", old, changed), after);
    EXPECT_EQ(update_settings(replaced(before, "\n", "\r\n"), "s", old, changed),
              replaced(after, "\n", "\r\n"));
}

TEST(SettingsFile, AControlCharacterInACommentDoesNoHarm) {
    Settings changed;
    changed.controls.four_way = true;
    const std::string text =
        update_settings("[controls]\nmovement = eight-way # \x11\x7f\n", "s", {}, changed);
    EXPECT_EQ(text, "[controls]\nmovement = \"four-way\" # \x11\x7f\n");
    const LoadedSettings loaded = parse_settings(text, "s");
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
    EXPECT_TRUE(loaded.settings == changed);
}

TEST(SettingsFile, IsNeverRewrittenIntoOneThatCannotBeRead) {
    Settings changed;
    changed.audio.music = 55;
    const auto padded = [](std::string text, std::size_t size) {
        text.resize(size, '#');
        return text;
    };
    for (const std::string& text : {"[audio]\n" + padded("music = 5 ", 1000),
                                    padded("[audio]\nmusic = 5\n", settings_size_limit)}) {
        const LoadedSettings loaded = parse_settings(text, "s");
        ASSERT_TRUE(loaded.parsed);
        EXPECT_THAT(refusal([&] { update_settings(text, "s", loaded.settings, changed); }),
                    StartsWith("s:"));
    }
}

} // namespace
} // namespace asterion::test
