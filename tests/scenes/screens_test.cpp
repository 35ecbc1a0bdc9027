// What must hold of every screen.

#include "journey.hpp"
#include "scenes/ui/painting.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

using scenes::Stage;

class EveryScreen : public Player {
protected:
    static asterion::Run small_run() {
        return start_run(labyrinth_of({"##########", //
                                       "#@..R...>#", //
                                       "##########"}));
    }

    void choose_last(Button up, Button confirm) {
        tap(up);
        tap(confirm);
    }

    void leave_each(const std::function<void()>& go_back,
                    const std::function<void()>& leave_pause) {
        for (const std::string_view name : Stage::scene_names()) {
            ASSERT_TRUE(stage().pose(name, small_run()));
            for (int press = 0; press < 8 && scene() != "menu"; ++press) {
                wait(seconds(0.5));
                const bool paused = scene() == "pause" || scene() == "editor-menu";
                (paused ? leave_pause : go_back)();
            }
            EXPECT_EQ(scene(), "menu") << name;
        }
    }
};

TEST_F(EveryScreen, ThatPaintsTheHeroDressesHimInHisKit) {
    const auto painted = [&](std::string_view name, std::optional<asterion::Kit> kit) {
        const render::Atlas& atlas = context().atlas;
        canvas.clear(platform::black);
        scenes::Painting(atlas, name, kit).draw(canvas, atlas[name].anchor, 0);
        return canvas.read();
    };
    std::vector<std::string> names{"card-heart", "ending-haunted", "ending-victory", "title-ledge"};
    for (const Place place : every<Place>) {
        names.push_back(render::sprite_name("card-", name_of(place)));
    }
    for (const Sail sail : every<Sail>) {
        names.push_back(render::sprite_name("ending-sail-", name_of(sail)));
    }
    for (const std::string& name : names) {
        for (const auto kit : every<asterion::Kit>) {
            EXPECT_FALSE(painted(name, kit) == painted(name, {})) << name << ", " << name_of(kit);
        }
    }
}

TEST_F(EveryScreen, CoversTheWholeCanvasAtAnySizeAndWithLargerText) {
    const platform::Color bare = platform::rgb(0xff00ff);
    for (const std::string_view name : Stage::scene_names()) {
        ASSERT_TRUE(stage().pose(name, small_run()));
        for (const platform::PixelSize size :
             {platform::least_canvas, platform::PixelSize{640, 479}}) {
            settings.video.large_text = size == platform::least_canvas;
            canvas.resize(size);
            canvas.clear(platform::black);
            const platform::Image over_black = picture();
            canvas.clear(bare);
            EXPECT_TRUE(picture() == over_black) << name;
        }
    }
    EXPECT_FALSE(stage().pose("no such scene", small_run()));
}

TEST_F(EveryScreen, LeadsBackToTheMenuByKeyboardAlone) {
    leave_each([&] { tap(Button::escape); }, [&] { choose_last(Button::up, Button::enter); });
}

TEST_F(EveryScreen, LeadsBackToTheMenuByPadAlone) {
    leave_each([&] { tap(scene() == "play" ? Button::pad_start : Button::pad_b); },
               [&] { choose_last(Button::pad_up, Button::pad_a); });
}

TEST_F(EveryScreen, LeadsBackToTheMenuByMouseAlone) {
    // In the editor the right button erases, and the first icon is the menu.
    leave_each(
        [&] {
            scene() == "editor" ? click({8, 8}) : tap(Button::mouse_right);
        },
        [&] {
            stage().draw(1);
            platform::PixelPoint at{canvas.width() / 2, canvas.height()};
            const std::string first(focus());
            for (point_at(at); focus() == first && at.y > 0; at.y -= 2) {
                point_at(at);
            }
            click(at);
        });
}

TEST_F(EveryScreen, CaptionsShowOnlyWhenAskedFor) {
    ASSERT_TRUE(stage().pose("play", start_run(labyrinth_of({"################", //
                                                             "#@..........M.>#", //
                                                             "################"}))));
    hold(Button::f);
    ASSERT_TRUE(wait_until([&] { return !sound.captions().empty(); }));
    const platform::Image without = picture();
    EXPECT_TRUE(picture() == without);
    settings.audio.captions = true;
    EXPECT_FALSE(picture() == without);
}

} // namespace
} // namespace asterion::test
