#include "player.hpp"
#include "scenes/ui/text_entry.hpp"

namespace asterion::test {
namespace {

/// Each question lies over a fresh title, so that pictures can be compared.
class TextEntry : public Player {
protected:
    void ask_for_words(const std::string& title, const std::string& text) {
        launch();
        show(scenes::make_text_entry_scene(context(), title, text, [](const std::string&) {}));
    }

    void ask_for_seed(const std::string& seed) {
        launch();
        show(scenes::make_seed_entry_scene(context(), seed, [](const std::string&) {}));
    }

    void press_copy() {
        controls.feed({.kind = Kind::press, .button = Button::c, .shortcut = true});
        let_go(Button::c);
        settle();
    }

private:
    void show(scenes::ScenePtr entry) {
        context().stack.push(std::move(entry));
        settle();
    }
};

TEST_F(TextEntry, OnlyASeedIsCopiedAsOne) {
    ask_for_words("Title", "my maze");
    press_copy();
    EXPECT_EQ(desktop.clipboard(), "my maze");
    EXPECT_TRUE(context().toasts.empty());

    ask_for_seed("knossos");
    press_copy();
    EXPECT_EQ(context().toasts.showing(), "Copied seed knossos");
}

TEST_F(TextEntry, OnlyAnEmptySeedOffersARandomOne) {
    const auto looks_like_a_seed = [&](const std::string& text) {
        ask_for_seed(text);
        const platform::Image of_seed = picture();
        ask_for_words("Seed", text);
        return picture() == of_seed;
    };
    EXPECT_TRUE(looks_like_a_seed("knossos"));
    EXPECT_FALSE(looks_like_a_seed(""));
}

} // namespace
} // namespace asterion::test
