#include "player.hpp"
#include "proof_sheet.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

class Layout : public Player {
protected:
    Layout() {
        auto painter = std::make_unique<ProofSheet>();
        sheet = painter.get();
        canvas = {std::move(painter), platform::least_canvas};
    }

    void expect_every_screen_legible() {
        const asterion::Run start = start_run(rules_of(newest_rules), numbered_seed(1));
        for (const std::string_view name : scenes::Stage::scene_names()) {
            ASSERT_TRUE(stage().pose(name, start));
            sheet->take_faults(false);
            stage().draw(1);
            std::vector<std::string> faults = sheet->take_faults(name.starts_with("help"));
            faults.resize(std::min<std::size_t>(faults.size(), 3));
            EXPECT_THAT(faults, testing::IsEmpty()) << name << " at " << canvas.width();
        }
    }

    ProofSheet* sheet = nullptr;
};

TEST_F(Layout, TheProofSheetFindsEachKindOfFault) {
    const scenes::Ui& ui = context().ui;
    const auto finds = [&](const char* fault) {
        EXPECT_THAT(sheet->take_faults(false), testing::Contains(testing::StartsWith(fault)));
    };
    ui.text("Minotaur", {0, 0}, {}, 20);
    finds("ellipsis");
    ui.text("M", {canvas.width() - 2, 0});
    finds("cut off");
    ui.text("M", {0, 0});
    ui.text("W", {2, 0});
    finds("overlaps");
    ui.text("M", {10, 10});
    ui.frame({0, 0, 50, 50});
    finds("covered");
    ui.frame({0, 0, 50, 50});
    ui.text("MMMMMMMMMM", {10, 10});
    finds("across an edge");
}

TEST_F(Layout, NoWordIsCutOrOverlapsInEnglish) {
    for (const bool large : {false, true}) {
        SCOPED_TRACE(large ? "larger text" : "regular text");
        settings.video.large_text = large;
        for (const platform::PixelSize size : {platform::least_canvas, {640, 479}}) {
            canvas.resize(size);
            expect_every_screen_legible();
        }
    }
}

TEST_F(Layout, NorInALanguageTwoFifthsLonger) {
    stage().set_language(text::Language::pseudo());
    expect_every_screen_legible();
}

TEST_F(Layout, EachPlaceHasACardThatFits) {
    asterion::Run start = start_run(rules_of(newest_rules), numbered_seed(1));
    stage().set_language(text::Language::pseudo());
    for (const Place place : every<Place>) {
        start.world.level.place = place;
        ASSERT_TRUE(stage().pose("depth", start));
        sheet->take_faults(false);
        stage().draw(1);
        EXPECT_THAT(sheet->take_faults(false), testing::IsEmpty()) << name_of(place);
    }
}

} // namespace
} // namespace asterion::test
