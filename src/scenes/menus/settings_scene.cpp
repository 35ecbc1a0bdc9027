#include "asterion/scenes/settings_scene.hpp"

#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "light_sample.hpp"
#include "scenes/wording.hpp"

namespace asterion::scenes {
namespace {

using store::Settings;

Row setting_slider(std::string label, int& value, store::Range range, int step, std::string note) {
    return slider_row(std::move(label), value, range.least, range.most, step, std::move(note));
}

Row switch_row(const Language& tr, std::string label, bool& value, std::string note) {
    return toggle_row(std::move(label), value, std::move(note), tr("Off"), tr("On"));
}

Row hold_or_toggle_row(const Language& tr, std::string label, bool& toggles) {
    return toggle_row(std::move(label), toggles,
                      toggles ? tr("One press turns it on, and the next turns it off.")
                              : tr("It lasts for as long as you hold the key."),
                      // Translators: a key that works only while it is held down.
                      tr("Hold"), tr("Toggle"));
}

Page game_page(Context& context) {
    const Language& tr = context.tr;
    Settings& settings = context.settings;
    const auto show_hints_again = [&context] {
        context.data.forget_seen();
        context.settings.game.hints = true;
        context.toasts.show(context.tr("Every hint will show again."));
    };
    return {.title = tr("Game"),
            .rows = {
                setting_slider(tr("Game speed"), settings.game.speed, store::speed_range, 5,
                               tr("Slows everything alike. Records note it.")),
                switch_row(tr, tr("Larger text"), settings.video.large_text,
                           tr("In menus, hints and captions.")),
                switch_row(tr, tr("Hints"), settings.game.hints,
                           tr("One line, the first time a thing matters.")),
                switch_row(tr, tr("Race your best"), settings.game.ghost,
                           tr("Its ghost runs beside you, from the next run on.")),
                button_row(tr("Show hints again"), show_hints_again,
                           tr("Forgets which ones you have seen.")),
                switch_row(tr, tr("Open everything"), settings.game.open_everything,
                           tr("Every kit, year, relic and omen.")),
            }};
}

Page sound_page(const Language& tr, Settings::Audio& audio) {
    constexpr store::Range range = store::percent_range;
    return {
        .title = tr("Sound"),
        .rows = {
            setting_slider(tr("Volume"), audio.master, range, 5, tr("Music and effects together.")),
            setting_slider(tr("Music"), audio.music, range, 5,
                           tr("The drums tell you when he hunts.")),
            setting_slider(tr("Effects"), audio.effects, range, 5,
                           tr("With headphones you hear where he is.")),
            switch_row(tr, tr("Captions"), audio.captions,
                       tr("Names each sound and its direction.")),
        }};
}

Page picture_page(const Language& tr, Settings::Video& video) {
    return {
        .title = tr("Picture"),
        .rows =
            {
                switch_row(tr, tr("Fullscreen"), video.fullscreen,
                           tr("F11 or Alt+Enter does this anywhere.")),
                toggle_row(tr("View"), video.wide_view,
                           tr("Wide shows more, but nothing that the fog hides."), tr("Near"),
                           tr("Wide")),
                setting_slider(tr("Brightness"), video.brightness, store::brightness_range, 10,
                               tr("Lifts the shadows, and gives nothing away.")),
                toggle_row(tr("Fog"), video.smooth_fog, tr("How light falls off into the dark."),
                           // Translators: fog that is drawn square by square.
                           tr("Tiled"), tr("Smooth")),
                switch_row(tr, tr("Screen shake"), video.shake,
                           tr("When he charges, crashes or is hurt. Also slows a chain.")),
                switch_row(tr, tr("Flashes"), video.flashes, tr("When a blow lands.")),
                switch_row(tr, tr("Vsync"), video.vsync, tr("Keeps the picture from tearing.")),
            },
        .width = 360,
        .aside = LightSample::size};
}

Page controls_page(Context& context) {
    const Language& tr = context.tr;
    Settings::Controls& controls = context.settings.controls;
    const auto open = [&context](BindingDevice device) {
        return [&context, device] { context.stack.push(make_bindings_scene(context, device)); };
    };
    return {.title = tr("Controls"),
            .rows = {
                button_row(tr("Change keys..."), open(BindingDevice::keyboard),
                           tr("For the keyboard and the mouse.")),
                button_row(tr("Change pad buttons..."), open(BindingDevice::pad),
                           tr("The left stick always moves you.")),
                toggle_row(tr("Movement"), controls.four_way,
                           controls.four_way ? tr("No diagonals: the last key pressed wins.")
                                             : tr("Two keys together move you diagonally."),
                           tr("Eight-way"), tr("Four-way")),
                hold_or_toggle_row(tr, tr("Sprint"), controls.toggle_sprint),
                hold_or_toggle_row(tr, tr("Sneak"), controls.toggle_sneak),
                hold_or_toggle_row(tr, tr("Thread"), controls.toggle_thread),
                setting_slider(tr("Stick dead zone"), controls.dead_zone, store::dead_zone_range, 5,
                               tr("Raise it if you drift while the stick is at rest.")),
                switch_row(tr, tr("Rumble"), controls.rumble,
                           tr("The pad shakes with blows and crashes.")),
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
        case SettingsPage::sound: return sound_page(context().tr, context().settings.audio);
        case SettingsPage::picture: return picture_page(context().tr, context().settings.video);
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

/// All but what the player would be sorry to lose by the way: bindings, the window and the
/// language.
void restore_default_settings(Settings& settings) {
    Settings fresh{.keys = settings.keys, .pad = settings.pad};
    fresh.video.fullscreen = settings.video.fullscreen;
    fresh.video.width = settings.video.width;
    fresh.video.height = settings.video.height;
    fresh.video.maximised = settings.video.maximised;
    fresh.video.position = settings.video.position;
    fresh.video.renderer = settings.video.renderer;
    fresh.game.difficulty = settings.game.difficulty;
    fresh.game.language = settings.game.language;
    settings = std::move(fresh);
}

/// It says "Language" in English too, for whoever cannot read the rest.
Row language_row(Context& context) {
    constexpr Message label = msg("Language");
    const std::string_view own = context.tr(label);
    return button_row(
        listed({own, own != label.english ? label.english : ""}),
        [&context] { context.stack.push(make_language_scene(context)); },
        context.tr("It changes at once."));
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
                shared, shared.tr("Restore defaults?"),
                shared.tr("Your keys and buttons stay as they are."), shared.tr("Restore"),
                [&shared] { restore_default_settings(shared.settings); }));
        };
        return {.title = shared.tr("Settings"),
                .rows =
                    {
                        button_row(shared.tr("Game"), open(SettingsPage::game),
                                   shared.tr("Speed, larger text, hints.")),
                        button_row(shared.tr("Sound"), open(SettingsPage::sound),
                                   shared.tr("Volumes and captions.")),
                        button_row(shared.tr("Picture"), open(SettingsPage::picture),
                                   shared.tr("View, brightness, shake, flashes.")),
                        button_row(shared.tr("Controls"), open(SettingsPage::controls),
                                   shared.tr("Keys, pad, hold or toggle.")),
                        language_row(shared),
                        button_row(shared.tr("Restore defaults"), ask_to_restore,
                                   shared.tr("Asks first.")),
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
