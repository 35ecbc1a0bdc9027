#include "asterion/render/survey.hpp"
#include "asterion/store/code.hpp"
#include "asterion/workshop/mock_up.hpp"
#include "player.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view corridor_file = "Corridor\n; keep me\n; rules: 2\n"
                                           "#########\n#.......#\n#@.>....#\n#########\n";

class Editor : public Player {
protected:
    Editor() { store::write_file(path, corridor_file); }

    void open() {
        stage().edit(path);
        ASSERT_TRUE(reaches("editor"));
    }

    void taps(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) {
            tap(button);
        }
    }

    void with_ctrl(Button button) {
        controls.feed({.kind = Kind::press, .button = button, .shortcut = true});
        let_go(button);
        settle();
    }

    void from_the_toolbox(std::string_view label) {
        tap(Button::pad_y);
        for (int tries = 0; tries < 90 && focus() != label; ++tries) {
            tap(Button::pad_left);
        }
        ASSERT_EQ(focus(), label);
        tap(Button::pad_a);
    }

    /// The labyrinth lies in the middle of the board.
    static platform::PixelPoint on_tile(int x, int y) { return {136 + 16 * x, 88 + 16 * y}; }

    /// The way out is straight ahead.
    void beat_it() {
        tap(Button::p);
        hold(Button::right);
        ASSERT_TRUE(reaches("beaten"));
        let_go(Button::right);
    }

    void begin_with(std::string_view blank) {
        choose("Labyrinths");
        choose("Workshop");
        choose(blank);
        ASSERT_EQ(scene(), "editor");
    }

    std::string file() const { return store::read_file(path, store::labyrinth_size_limit); }
    std::string saved() {
        with_ctrl(Button::s);
        return file();
    }

    const std::string path = folder.path() + "/corridor.txt";
};

TEST_F(Editor, KeysDrawAndUndoGivesBackTheFile) {
    open();
    taps({Button::l, Button::up, Button::space, Button::right, Button::right, Button::space});
    EXPECT_THAT(saved(), HasSubstr("; keep me\n"));
    EXPECT_THAT(file(), HasSubstr("####....#\n#@.>"));
    with_ctrl(Button::z);
    EXPECT_EQ(saved(), corridor_file);
}

TEST_F(Editor, ATapOfEraseErasesWhicheverShapeIsInHand) {
    open();
    taps({Button::l, Button::left, Button::x, Button::right, Button::up, Button::x});
    EXPECT_THAT(saved(), HasSubstr("##......#\n.@.>"));
}

TEST_F(Editor, AnUndoThatTheBoardCannotShowIsAnnounced) {
    open();
    taps({Button::up, Button::space, Button::t});
    choose("Medals");
    tap(Button::escape);
    with_ctrl(Button::z);
    EXPECT_THAT(context().toasts.showing(), HasSubstr("Details"));
    context().toasts.clear();
    with_ctrl(Button::z);
    EXPECT_TRUE(context().toasts.empty());
}

TEST_F(Editor, RockToDigLiesAllRoundAndTheFirstClickDigsIt) {
    begin_with("A room, and rock to dig");
    click({200, 36});
    with_ctrl(Button::s);
    const Labyrinth dug = store::load_labyrinth(data().labyrinth_folder() + "/my-labyrinth.txt");
    EXPECT_EQ(dug.hero, (Tile{14, 16}));
    EXPECT_EQ(dug.level.at({24, 7}), Terrain::floor);
}

TEST_F(Editor, LeavingHighlightsTheNewDraft) {
    begin_with("An empty room");
    taps({Button::up, Button::space, Button::escape});
    choose("Leave");
    EXPECT_EQ(focus(), "My labyrinth");
}

TEST_F(Editor, WhatIsSentIsSavedAndReplacesNothing) {
    data().flush();
    folder.write("labyrinths/my-labyrinth.txt", corridor_file);
    begin_with("An empty room");
    beat_it();
    choose("Set the medals");
    choose("Copy code");
    const Labyrinth sent = store::decode_code(desktop.clipboard(), "").labyrinth;
    EXPECT_EQ(sent.medals.size(), 3U);
    EXPECT_EQ(store::load_labyrinth(data().labyrinth_folder() + "/my-labyrinth-2.txt").medals,
              sent.medals);
    EXPECT_EQ(folder.read("labyrinths/my-labyrinth.txt"), corridor_file);
}

TEST_F(Editor, AStrokeOfTheMouseEndsWhereTheButtonCameUp) {
    open();
    controls.feed({.kind = Kind::press, .button = Button::mouse_left, .point = on_tile(3, 1)});
    controls.feed({.kind = Kind::pointer, .point = on_tile(5, 1)});
    let_go(Button::mouse_left);
    controls.feed({.kind = Kind::pointer, .point = on_tile(7, 1)});
    wait(4);
    EXPECT_THAT(saved(), HasSubstr("#..###..#\n"));
}

TEST_F(Editor, APadAloneDrawsCopiesAndSaves) {
    open();
    from_the_toolbox("Water");
    taps({Button::pad_up, Button::pad_a});
    from_the_toolbox("Select");
    taps({Button::pad_a, Button::pad_right, Button::pad_a});
    from_the_toolbox("Copy");
    taps({Button::pad_right, Button::pad_right, Button::pad_a});
    from_the_toolbox("Save");
    EXPECT_THAT(file(), HasSubstr("#~.~....#\n"));
}

TEST_F(Editor, AWinFromTheStartGivesACodeUntilTheNextEdit) {
    open();
    beat_it();
    choose("Copy code");
    const store::SharedLabyrinth shared = store::decode_code(desktop.clipboard(), "");
    EXPECT_EQ(shared.labyrinth.title, "Corridor");
    EXPECT_EQ(shared.time.value_or(store::TimeToBeat{}).ticks, run().ticks);
    EXPECT_TRUE(data().records().history.empty()) << "a test is no run";

    desktop.set_clipboard("");
    taps({Button::escape, Button::up, Button::space, Button::escape});
    choose("Copy code");
    EXPECT_EQ(desktop.clipboard(), "");
}

TEST_F(Editor, AWinOutlastsTheEditorAndTheGame) {
    begin_with("An empty room");
    beat_it();
    const Ticks time = run().ticks;
    choose("Save");
    const auto copied_time = [this] {
        const auto shared = store::decode_code(desktop.clipboard(), "");
        desktop.set_clipboard("");
        return shared.time.value_or(store::TimeToBeat{}).ticks;
    };
    launch();
    choose("Labyrinths");
    highlight("My labyrinth");
    tap(Button::tab);
    EXPECT_EQ(copied_time(), time);
    taps({Button::r, Button::escape});
    choose("Copy code");
    EXPECT_EQ(copied_time(), time);
}

TEST_F(Editor, AWinFromTheCursorIsNotRemembered) {
    open();
    taps({Button::right, Button::c});
    hold(Button::right);
    ASSERT_EQ(scene(), "play");
    ASSERT_TRUE(reaches("editor"));
    EXPECT_TRUE(data().records().labyrinths.empty());
}

TEST_F(Editor, ANoticeCoversNeitherBarNorAHeading) {
    open();
    const auto notice = [this] {
        context().toasts.show("Saved");
        picture();
        return context().toasts.area(context().ui);
    };
    constexpr int bar = 22;
    EXPECT_GE(notice().y, bar);
    EXPECT_LE(notice().bottom(), context().canvas.height() - bar - context().ui.line());
    tap(Button::t);
    EXPECT_GT(notice().y, context().canvas.height() / 2);
}

TEST_F(Editor, AWinFromTheCursorGivesNoneAndLosesNothing) {
    open();
    taps({Button::up, Button::space, Button::right, Button::down, Button::c});
    ASSERT_EQ(scene(), "play");
    EXPECT_EQ(tile_of(run().world.hero.position), (Tile{2, 2}));
    hold(Button::right);
    ASSERT_TRUE(reaches("editor"));
    let_go(Button::right);
    taps({Button::p, Button::escape});
    EXPECT_THAT(saved(), HasSubstr("##......#\n#@.>"));
    with_ctrl(Button::z);
    EXPECT_EQ(saved(), corridor_file);
}

TEST_F(Editor, TheMousePlaysFromTheTileThatItClicksNext) {
    open();
    click({372, 8});
    click(on_tile(6, 1));
    ASSERT_EQ(scene(), "play");
    EXPECT_EQ(tile_of(run().world.hero.position), (Tile{6, 1}));
}

TEST_F(Editor, WhatCannotBePlayedSaysWhy) {
    open();
    taps({Button::x, Button::p});
    EXPECT_EQ(scene(), "editor");
    EXPECT_THAT(context().toasts.showing(), HasSubstr("no start"));
}

TEST_F(Editor, ADraftIsOnTheDiskWithinSecondsAndIsOffered) {
    open();
    taps({Button::up, Button::space});
    wait(seconds(2));
    data().flush();
    EXPECT_EQ(store::list_files(data().draft_folder()).size(), 1U);
    launch();
    EXPECT_EQ(file(), corridor_file);
    stage().edit(path);
    choose("Go on with the draft");
    with_ctrl(Button::s);
    choose("Replace it");
    EXPECT_THAT(file(), HasSubstr("##......#\n#@.>"));
    data().flush();
    EXPECT_THAT(store::list_files(data().draft_folder()), testing::IsEmpty());
}

TEST_F(Editor, AFileThatChangedMeanwhileIsNotReplacedUnasked) {
    open();
    taps({Button::up, Button::space});
    store::write_file(path, "theirs");
    EXPECT_EQ(saved(), "theirs");
    choose("Keep both");
    EXPECT_EQ(file(), "theirs");
    EXPECT_EQ(store::load_labyrinth(folder.path() + "/corridor-2.txt").level.at({1, 1}),
              Terrain::rock);
}

TEST_F(Editor, AnExampleIsEditedFromItsRowAndSavedAsACopy) {
    choose("Labyrinths");
    highlight("The Double Axe");
    tap(Button::r);
    ASSERT_EQ(scene(), "editor");
    data().flush();
    const std::size_t before = store::list_labyrinths(data().labyrinth_folder()).size();
    with_ctrl(Button::s);
    EXPECT_EQ(store::list_labyrinths(data().labyrinth_folder()).size(), before + 1);
}

TEST_F(Editor, EveryThingCanBePaintedAndDrawnAtEachZoom) {
    open();
    tap(Button::up);
    const platform::Image before = picture();
    for (int thing = 0; thing < static_cast<int>(count_of<Terrain>) + 8; ++thing) {
        taps({Button::space, Button::e, Button::pad_right_stick});
        stage().draw(1);
    }
    EXPECT_NE(picture(), before);
}

TEST(Survey, RetouchedItIsThePictureMadeAfresh) {
    workshop::Document document{workshop::blank_sheet(24, 11)};
    const auto begin = [&](render::Survey& survey) {
        World world = workshop::bare_mock_up(document);
        survey.reset(world);
        workshop::update_mock_up(world, document, document.bounds());
        survey.recast(world);
        return world;
    };
    const auto picture = [](render::Survey& survey, const World& world, int scale) {
        platform::Canvas canvas{platform::PixelSize{24 * scale, 11 * scale}};
        survey.draw(canvas, world, {}, scale, 0);
        return canvas.read();
    };
    render::Survey kept(real_atlas());
    World world = begin(kept);
    const platform::Image before = picture(kept, world, 8);
    document.take_changes();
    document.paint({15, 6}, '*');
    document.paint({16, 7}, 'M');
    for (const Rect area : document.take_changes().areas) {
        workshop::update_mock_up(world, document, area);
        kept.retouch(world, area);
    }
    render::Survey fresh(real_atlas());
    const World made = begin(fresh);
    EXPECT_TRUE(picture(kept, world, 8) != before);
    for (const int scale : render::Survey::scales) {
        EXPECT_TRUE(picture(kept, world, scale) == picture(fresh, made, scale)) << scale;
    }
}

} // namespace
} // namespace asterion::test
