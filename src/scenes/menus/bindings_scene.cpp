#include "asterion/scenes/settings_scene.hpp"

#include "asterion/render/device_words.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/sound/soundscape.hpp"
#include "scenes/ui/bindings.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

struct ActionWords {
    Message title; ///< A device's key goes by the device's own.
    Message note;
    Message note_on_pad{}; ///< If it differs.
};

constexpr ActionWords moving(Message title) {
    return {title, msg("In menus too."), msg("The left stick always moves you too.")};
}

constexpr ActionWords choosing(Message title = {}) {
    return {title, msg("Chooses what to craft or set.")};
}

constexpr Table<Action, ActionWords> action_words{{
    {Action::up, moving(msg("Move up"))},
    {Action::down, moving(msg("Move down"))},
    {Action::left, moving(msg("Move left"))},
    {Action::right, moving(msg("Move right"))},
    {Action::sprint, {msg("Sprint"), msg("Fast and loud, while your stamina lasts.")}},
    {Action::sneak,
     {msg("Sneak"), msg("Slow and quiet."), msg("A light push on the stick sneaks too.")}},
    {Action::thread, {msg("Thread"), msg("Shows the way, and calls every monster.")}},
    {Action::craft, {msg("Craft"), msg("Makes the chosen device, or works a thing beside you.")}},
    {Action::use,
     {msg("Set or throw"), msg("Crafts first if need be. Also arms, releases and takes back.")}},
    {Action::device1, choosing()},
    {Action::device2, choosing()},
    {Action::device3, choosing()},
    {Action::device4, choosing()},
    {Action::previous_device, choosing(msg("Previous device"))},
    {Action::next_device, choosing(msg("Next device"))},
    {Action::map, {msg("Map"), msg("The world stands still while it is open.")}},
    {Action::pause, {msg("Pause"), msg("Esc always pauses."), msg("Start always pauses.")}},
    {Action::device5, choosing()},
    {Action::device6, {msg("Relic's device"), msg("Chooses the device that a relic gives.")}},
}};

/// As they are listed: a device that came later has its key beside the others'.
constexpr auto listed_actions = [] {
    std::array<Action, count_of<Action>> order{};
    auto* next = order.data();
    for (const Action action : every<Action>) {
        if (action == device_actions.front())
            next = std::ranges::unique_copy(device_actions, next).out;
        if (std::ranges::count(device_actions, action) == 0) *next++ = action;
    }
    return order;
}();

Message action_title(Action action) {
    if (!action_words[action].title.empty()) return action_words[action].title;
    return render::device_title(static_cast<DeviceKind>(std::ranges::find(device_actions, action) -
                                                        device_actions.begin()));
}

Message action_note(Action action, BindingDevice device) {
    const ActionWords& words = action_words[action];
    return device == BindingDevice::pad && !words.note_on_pad.empty() ? words.note_on_pad
                                                                      : words.note;
}

store::Bindings& bindings_of(Context& context, BindingDevice device) {
    return device == BindingDevice::pad ? context.settings.pad : context.settings.keys;
}

std::string cap_of(const Context& context, Button button) {
    return "[" + context.controls.label(button) + "]";
}

/// Another action that the button works too.
std::optional<Action> rival_for(const store::Settings& settings, Button button, Action action) {
    for (const Action other : every<Action>) {
        if (other != action && is_bound(settings, button, other)) return other;
    }
    return std::nullopt;
}

/// The new button goes first, which is the one that prompts name.
void bind_first(std::vector<Button>& buttons, Button button) {
    std::erase(buttons, button);
    buttons.insert(buttons.begin(), button);
    if (buttons.size() > store::Bindings::most_per_control) buttons.pop_back();
}

/// Waits for the button to bind. Since nearly any button is an answer, it also gives up by itself.
class CaptureScene final : public Scene {
public:
    CaptureScene(Context& context, BindingDevice device, Action action)
        : context_(context), device_(device), action_(action),
          title_(context.tr(action_title(action))) {
        const bool pad = device == BindingDevice::pad;
        const text::Language& tr = context.tr;
        text_ = pad ? tr("Press a button on the pad.") : tr("Press a key, or a mouse button.");
        text_ += '\n';
        text_ += tr(action == Action::pause ? msg("Wait to cancel.") : msg("{key} cancels."),
                    {{"key", cap_of(context, pad ? Button::pad_start : Button::escape)}});
    }

    std::string_view name() const override { return "bind"; }
    bool overlay() const override { return true; }
    void interrupt() override { ticks_left_ = 0; }

    void tick() override {
        const Button button = context_.controls.pressed();
        if (button == Button::none && --ticks_left_ > 0) return;
        context_.stack.pop();
        if (accepts(button)) {
            bind(button);
        } else {
            context_.sound.play(sound::Ui::back);
        }
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        const int width = ui.line() * 20;
        const int height =
            ui.measure(text_, width - 2 * Ui::padding).h + ui.titled_frame_height() + 8;
        ui.dim();
        const PixelRect inside = ui.titled_frame(centred({width, height}, ui.stage_area()), title_);
        ui.paragraph(text_, inside, {.align = Align::centre});
        const int left = inside.w * std::max(ticks_left_, 0) / patience;
        ui.canvas().fill({inside.x + (inside.w - left) / 2, inside.bottom() - 2, left, 2},
                         palette::gold);
        ui.prompts({});
    }

private:
    static constexpr int patience = 5 * ticks_per_second;

    /// Esc, Start and the left button always mean something else, so each device can cancel.
    bool accepts(Button button) const {
        if (button == Button::none || button == Button::mouse_left || is_reserved(button))
            return false;
        const bool always_pauses = button == Button::escape || button == Button::pad_start;
        if (always_pauses && action_ != Action::pause) return false;
        return is_pad(button) == (device_ == BindingDevice::pad);
    }

    void bind(Button button) {
        store::Bindings& bindings = bindings_of(context_, device_);
        const std::optional<Action> rival = rival_for(context_.settings, button, action_);
        context_.sound.play(rival ? sound::Ui::refuse : sound::Ui::confirm);
        if (!rival) return bind_first(bindings[action_], button);
        const auto take = [&bindings, button, action = action_] {
            for (std::vector<Button>& buttons : bindings.buttons) {
                std::erase(buttons, button);
            }
            bind_first(bindings[action], button);
        };
        context_.stack.push(
            make_question(context_, context_.tr("Already in use"),
                          context_.tr("{key} is bound to *{old}*.\nGive it to *{new}* instead?",
                                      {{"key", cap_of(context_, button)},
                                       {"old", context_.tr(action_title(*rival))},
                                       {"new", title_}}),
                          // Translators: gives the key to the new action.
                          context_.tr("Move it"), take));
    }

    Context& context_;
    BindingDevice device_;
    Action action_;
    std::string title_;
    std::string text_;
    int ticks_left_ = patience;
};

class BindingsScene final : public MenuScene {
public:
    BindingsScene(Context& context, BindingDevice device) : MenuScene(context), device_(device) {}

    std::string_view name() const override {
        return device_ == BindingDevice::pad ? "bindings-pad" : "bindings";
    }

    void tick() override {
        const auto selected = static_cast<std::size_t>(menu().selected());
        if (!context().input.pressed(MenuKey::alternate) || selected >= every<Action>.size()) {
            return MenuScene::tick();
        }
        bindings_of(context(), device_)[listed_actions[selected]].clear();
        context().sound.play(sound::Ui::adjust);
        refresh();
    }

private:
    Page page() override {
        Page page{.title = device_ == BindingDevice::pad ? context().tr("Pad buttons")
                                                         : context().tr("Keys"),
                  .width = 300};
        if (static_cast<std::size_t>(menu().selected()) < every<Action>.size()) {
            page.confirm_label = device_ == BindingDevice::pad ? context().tr("Add a button")
                                                               : context().tr("Add a key");
            page.prompts = {{MenuKey::alternate, context().tr("Clear")}};
        }
        for (const Action action : listed_actions) {
            page.rows.push_back(row_for(action));
        }
        page.rows.push_back(button_row(
            context().tr("Restore defaults"), [this] { ask_to_restore(); },
            context().tr("The menus' own buttons never change.")));
        return page;
    }

    Row row_for(Action action) {
        const auto capture = [this, action] {
            context().stack.push(std::make_unique<CaptureScene>(context(), device_, action));
        };
        Row row = button_row(context().tr(action_title(action)), capture,
                             context().tr(action_note(action, device_)));
        for (const Button button : bindings_of(context(), device_)[action]) {
            row.value += (row.value.empty() ? "" : " ") + cap_of(context(), button);
            // Only a settings file that was edited by hand can do this.
            if (const auto rival = rival_for(context().settings, button, action)) {
                row.alert = true;
                row.note = context().tr("{key} is also bound to *{action}*.",
                                        {{"key", cap_of(context(), button)},
                                         {"action", context().tr(action_title(*rival))}});
            }
        }
        if (row.value.empty()) {
            row.value = context().tr("None");
            row.alert = is_needed(action);
            if (row.alert) row.note = context().tr("You will need this.");
        }
        return row;
    }

    /// Whether the game is hard to play with this action unbound, given the others.
    bool is_needed(Action action) {
        const store::Bindings& bindings = bindings_of(context(), device_);
        const bool cycles =
            !bindings[Action::next_device].empty() || !bindings[Action::previous_device].empty();
        if (std::ranges::count(device_actions, action) > 0) return !cycles;
        if (action == Action::previous_device || action == Action::next_device) return false;
        const bool by_stick = action <= Action::right || action == Action::sneak;
        return action != Action::pause && !(device_ == BindingDevice::pad && by_stick);
    }

    void ask_to_restore() {
        const bool pad = device_ == BindingDevice::pad;
        const auto restore = [&bindings = bindings_of(context(), device_), pad] {
            bindings = pad ? store::default_pad() : store::default_keys();
        };
        context().stack.push(
            make_question(context(), context().tr("Restore defaults?"),
                          pad ? context().tr("Every pad button goes back to how it came.")
                              : context().tr("Every key goes back to how it came."),
                          context().tr("Restore"), restore));
    }

    BindingDevice device_;
};

} // namespace

ScenePtr make_bindings_scene(Context& context, BindingDevice device) {
    return std::make_unique<BindingsScene>(context, device);
}

} // namespace asterion::scenes
