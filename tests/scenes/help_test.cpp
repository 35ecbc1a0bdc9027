// Help's pages, by keys and by mouse.

#include "journey.hpp"
#include "scenes/help/help_pages.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

using HelpScreen = Player;

TEST_F(HelpScreen, EachPlayOfHelpMovesAndHasAllItsPuppets) {
    for (const scenes::HelpPage page : {scenes::HelpPage::things, scenes::HelpPage::tricks}) {
        for (const scenes::HelpEntry& entry :
             scenes::help_entries(page, *rules_of(newest_rules), false)) {
            ASSERT_NE(entry.play, nullptr) << entry.heading.english;
            bool moves = false;
            for (const scenes::Cue& cue : entry.play->cues) {
                EXPECT_NE(real_atlas().find(cue.sprite), nullptr) << cue.sprite;
                EXPECT_TRUE(cue.sign.empty() || real_atlas().find(cue.sign) != nullptr) << cue.sign;
                moves |= cue.travel != platform::PixelPoint{};
            }
            EXPECT_TRUE(moves) << entry.heading.english;
        }
    }
}

TEST_F(HelpScreen, UpAndDownChooseAPlayOfHelp) {
    ASSERT_TRUE(stage().pose("help-things", quiet_room()));
    EXPECT_EQ(focus(), "Arming");
    tap(Button::down);
    EXPECT_EQ(focus(), "Horns");
    tap(Button::right);
    EXPECT_EQ(focus(), "Taunt");
    tap(Button::up);
    EXPECT_EQ(focus(), "Chain");
}

TEST_F(HelpScreen, HelpsTabsHoldStillUnderThePointerAndTheirArrowsAreButtons) {
    ASSERT_TRUE(stage().pose("help-things", quiet_room()));
    const platform::PixelPoint harms_tab{158, 16};
    click(harms_tab);
    click(harms_tab);
    EXPECT_EQ(focus(), "");
    tap(Button::right);
    EXPECT_EQ(focus(), "Arming");

    const platform::PixelPoint arrow_to_controls{14, 16};
    click(arrow_to_controls);
    for (auto page = index_of(scenes::HelpPage::controls);
         page < index_of(scenes::HelpPage::things); ++page) {
        EXPECT_EQ(focus(), "");
        tap(Button::right);
    }
    EXPECT_EQ(focus(), "Arming");
}

TEST_F(HelpScreen, AClickOnHelpsScrollBarScrolls) {
    ASSERT_TRUE(stage().pose("help-relics", quiet_room()));
    const auto after_click = [&](int y) {
        click({canvas.width() - 14, y});
        return picture();
    };
    const platform::Image top = after_click(36);
    EXPECT_FALSE(after_click(180) == top);
    EXPECT_TRUE(after_click(36) == top);
}

} // namespace
} // namespace asterion::test
