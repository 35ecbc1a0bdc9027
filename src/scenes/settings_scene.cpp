#include "asterion/scenes/settings_scene.hpp"

#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "light_sample.hpp"

namespace asterion::scenes {
namespace {

using store::Settings;

Row setting_slider(std::string label, int& value, store::Range range, int step, std::string note) {
    return slider_row(std::move(label), value, range.least, range.most, step, std::move(note));
}

Row hold_or_toggle_row(std::string label, bool& toggles) {
    return toggle_row(std::move(label), toggles,
                      toggles ? "One press turns it on, and the next turns it off."
                              : "It lasts for as long as you hold the key.",
                      "Hold", "Toggle");
}

Page game_page(Context& context) {
    Settings& settings = context.settings;
    const auto show_hints_again = [&context] {
        context.data.forget_seen();
        context.settings.game.hints = true;
        context.toasts.show("Every hint will show again.");
    };
    return {
        .title = "Game",
        .rows = {
            setting_slider("Game speed", settings.game.speed, store::speed_range, 5,
                           "Slows everything alike. Records note it."),
            toggle_row("Larger text", settings.video.large_text, "In menus, hints and captions."),
            toggle_row("Hints", settings.game.hints, "One line, the first time a thing matters."),
            button_row("Show hints again", show_hints_again, "Forgets which ones you have seen."),
        }};
}

Page sound_page(Settings::Audio& audio) {
    constexpr store::Range range = store::percent_range;
    return {.title = "Sound",
            .rows = {
                setting_slider("Volume", audio.master, range, 5, "Music and effects together."),
                setting_slider("Music", audio.music, range, 5, "The drums tell you when he hunts."),
                setting_slider("Effects", audio.effects, range, 5,
                               "With headphones you hear where he is."),
                toggle_row("Captions", audio.captions, "Names each sound and its direction."),
            }};
}

Page picture_page(Settings::Video& video) {
    return {
        .title = "Picture",
        .rows =
            {
                toggle_row("Fullscreen", video.fullscreen, "F11 or Alt+Enter does this anywhere."),
                setting_slider("Brightness", video.brightness, store::brightness_range, 10,
                               "Lifts the shadows, and gives nothing away."),
                toggle_row("Fog", video.smooth_fog, "How light falls off into the dark.", "Tiled",
                           "Smooth"),
                toggle_row("Screen shake", video.shake, "When he charges, crashes or is hurt."),
                toggle_row("Flashes", video.flashes, "When a blow lands."),
                toggle_row("Vsync", video.vsync, "Keeps the picture from tearing."),
            },
        .width = 360,
        .aside = LightSample::size};
}

Page controls_page(Context& context) {
    Settings::Controls& controls = context.settings.controls;
    const auto open = [&context](BindingDevice device) {
        return [&context, device] { context.stack.push(make_bindings_scene(context, device)); };
    };
    return {.title = "Controls",
            .rows = {
                button_row("Change keys\u2026", open(BindingDevice::keyboard),
                           "For the keyboard and the mouse."),
                button_row("Change pad buttons\u2026", open(BindingDevice::pad),
                           "The left stick always moves you."),
                toggle_row("Movement", controls.four_way,
                           controls.four_way ? "No diagonals: the last key pressed wins."
                                             : "Two keys together move you diagonally.",
                           "Eight-way", "Four-way"),
                hold_or_toggle_row("Sprint", controls.toggle_sprint),
                hold_or_toggle_row("Sneak", controls.toggle_sneak),
                hold_or_toggle_row("Thread", controls.toggle_thread),
                setting_slider("Stick dead zone", controls.dead_zone, store::dead_zone_range, 5,
                               "Raise it if you drift while the stick is at rest."),
                toggle_row("Rumble", controls.rumble, "The pad shakes with blows and crashes."),
            }};
}

class SettingsPageScene final : public MenuScene {
public:
    SettingsPageScene(Context& context, SettingsPage which) : MenuScene(context), which_(which) {}

    std::string_view name() const override {
        constexpr std::array names{"settings-game", "settings-sound", "settings-picture",
                                   "settings-controls"};
        return names[static_cast<std::size_t>(which_)];
    }

    void tick() override {
        // F11 changes it behind the page's back.
        if (fullscreen_ != context().settings.video.fullscreen) refresh();
        MenuScene::tick();
    }

private:
    Page page() override {
        fullscreen_ = context().settings.video.fullscreen;
        switch (which_) {
        case SettingsPage::game: return game_page(context());
        case SettingsPage::sound: return sound_page(context().settings.audio);
        case SettingsPage::picture: return picture_page(context().settings.video);
        case SettingsPage::controls: break;
        }
        return controls_page(context());
    }

    void draw_aside(PixelRect area) override {
        if (!sample_) sample_.emplace(context().atlas);
        sample_->draw(context(), area);
    }

    SettingsPage which_;
    std::optional<LightSample> sample_;
    bool fullscreen_ = false;
};

/// All but what the player would be sorry to lose by the way: bindings, and the window as it is.
void restore_default_settings(Settings& settings) {
    Settings fresh{.keys = settings.keys, .pad = settings.pad};
    fresh.video.fullscreen = settings.video.fullscreen;
    fresh.video.width = settings.video.width;
    fresh.video.height = settings.video.height;
    fresh.video.renderer = settings.video.renderer;
    fresh.game.difficulty = settings.game.difficulty;
    settings = std::move(fresh);
}

class SettingsScene final : public MenuScene {
public:
    using MenuScene::MenuScene;

    std::string_view name() const override { return "settings"; }

private:
    Page page() override {
        Context& shared = context();
        const auto open = [&shared](SettingsPage which) {
            return [&shared, which] { shared.stack.push(make_settings_page(shared, which)); };
        };
        const auto ask_to_restore = [&shared] {
            shared.stack.push(make_question(
                shared, "Restore defaults?", "Your keys and buttons stay as they are.", "Restore",
                [&shared] { restore_default_settings(shared.settings); }));
        };
        return {.title = "Settings",
                .rows =
                    {
                        button_row("Game", open(SettingsPage::game), "Speed, larger text, hints."),
                        button_row("Sound", open(SettingsPage::sound), "Volumes and captions."),
                        button_row("Picture", open(SettingsPage::picture),
                                   "Fullscreen, brightness, shake, flashes."),
                        button_row("Controls", open(SettingsPage::controls),
                                   "Keys, pad, hold or toggle."),
                        button_row("Restore defaults", ask_to_restore, "Asks first."),
                    },
                .width = 220,
                .align = Align::centre};
    }
};

} // namespace

ScenePtr make_settings_scene(Context& context) {
    return std::make_unique<SettingsScene>(context);
}

ScenePtr make_settings_page(Context& context, SettingsPage page) {
    return std::make_unique<SettingsPageScene>(context, page);
}

} // namespace asterion::scenes
