#include "asterion/scenes/controls.hpp"
#include "asterion/sound/soundscape.hpp"
#include "hints.hpp"
#include "prologue.hpp"
#include "screens.hpp"
#include "session.hpp"
#include "wording.hpp"

#include <algorithm>
#include <utility>

namespace asterion::scenes {
namespace {

void rumble_for(const Events& events, Controls& controls) {
    if (events.has(EventKind::hero_died)) {
        controls.rumble(100, 500);
    } else if (events.has(EventKind::wounded) || events.has(EventKind::hero_hit)) {
        controls.rumble(80, 250);
    } else if (events.has(EventKind::crashed) || events.has(EventKind::trap_wrecked)) {
        controls.rumble(55, 200);
    } else if (events.has(EventKind::wound_up) || events.has(EventKind::roared)) {
        controls.rumble(30, 300);
    }
}

class PlayScene final : public Scene {
public:
    explicit PlayScene(Context& context)
        : context_(context), session_(context.session), hints_(context.data) {
        advice_.reserve(256);
    }

    std::string_view name() const override { return "play"; }

    void enter() override {
        if (!std::exchange(entered_, true)) context_.controls.reset();
        context_.controls.drop_presses();
        hints_.recall();
    }

    void tick() override {
        moved_ = false;
        if (over()) {
            linger();
        } else if (context_.input.pressed(MenuKey::pause)) {
            interrupt();
        } else if (context_.input.pressed(MenuKey::map)) {
            context_.stack.push(make_map_scene(context_));
        } else if (hit_stop_ > 0) {
            --hit_stop_;
        } else {
            play();
        }
    }

    void interrupt() override {
        if (!over()) context_.stack.push(make_pause_scene(context_));
    }

    void draw(float alpha) override {
        if (farewell_.size().w > 0) {
            context_.canvas.clear(platform::black);
            context_.canvas.draw(farewell_, farewell_.bounds(), {});
            return;
        }
        const render::ViewOptions options = view_options(context_);
        WorldDisplay& display = session_.display();
        display.view.draw(context_.canvas, session_.world(), moved_ ? alpha : 1, options);
        if (over()) return;
        const Instruction instruction =
            session_.is_prologue() ? prologue_instruction(session_.world()) : Instruction{};
        if (instruction.marker) draw_marker(*instruction.marker);
        draw_hud(instruction.objective, options);

        PixelRect free = display.hud.free_area(context_.canvas.size(), options);
        if (session_.is_prologue()) {
            free.h -= draw_advice(instruction.text, 255, free);
        } else if (context_.settings.game.hints) {
            free.h -= draw_advice(hints_.text(), hints_.opacity(), free);
        }
        draw_captions(context_, free);
    }

    void draw_backdrop() override {
        session_.display().view.draw(context_.canvas, session_.world(), 1, view_options(context_));
    }

private:
    /// The last animations play this long before the verdict, and may be cut short after the first.
    static constexpr Ticks least_linger = seconds(0.6);
    static constexpr Ticks death_linger = seconds(1.8);

    bool over() const { return session_.run().outcome() != Outcome::playing; }

    void play() {
        if (session_.is_prologue()) direct_prologue(session_.staged_world());
        session_.step(context_.controls.command(), context_.settings.game.speed);
        moved_ = true;
        const Events& events = session_.events();
        context_.sound.hear(session_.world(), events);
        rumble_for(events, context_.controls);
        hit_stop_ = session_.display().view.take_hit_stop();

        if (events.has(EventKind::descended)) {
            // The world is already the next one, so what fades out is the last frame of this.
            farewell_ = platform::Texture{context_.canvas.read()};
            context_.stack.go(make_generate_scene(context_, Opening::with_card));
        } else if (context_.settings.game.hints && !session_.is_prologue()) {
            const std::string_view before = hints_.text();
            hints_.observe(session_.world(), events);
            if (!hints_.text().empty() && hints_.text() != before) {
                context_.sound.play(sound::Ui::hint);
            }
        }
    }

    void linger() {
        if (hit_stop_ > 0) {
            --hit_stop_;
            return;
        }
        session_.display().observe(session_.world(), {});
        moved_ = true;
        const bool won = session_.run().outcome() == Outcome::won;
        if (++lingered_ < least_linger) return;
        if (!won && lingered_ < death_linger && !context_.input.any_press) return;

        const Mode mode = session_.run().mode;
        if (won && session_.is_prologue()) {
            finish_prologue();
        } else if (won && has_depths(mode)) {
            context_.stack.go(make_ending_scene(context_));
        } else {
            context_.stack.go(make_game_over_scene(context_));
        }
    }

    void finish_prologue() {
        for (const std::string_view taught : {prologue_name, {"move"}, {"escape"}}) {
            context_.data.mark_seen(taught);
        }
        context_.stack.go(make_title_scene(context_));
        context_.stack.push(make_new_run_scene(context_));
        context_.toasts.show("You know enough. He is waiting below.");
    }

    void draw_hud(std::string_view objective, const render::ViewOptions& options) const {
        const Controls& controls = context_.controls;
        render::HudLabels labels = hud_labels(session_.run());
        const std::string use = controls.prompt(Action::use);
        labels.use_key = use;
        labels.objective = objective;
        std::array<std::string, count_of<DeviceKind>> keys;
        if (controls.using_pad()) {
            keys.front() = controls.prompt(Action::previous_device);
            keys.back() = controls.prompt(Action::next_device);
        } else {
            for (std::size_t i = 0; i < keys.size(); ++i) {
                keys[i] = controls.prompt(static_cast<Action>(index_of(Action::device1) + i));
            }
        }
        std::ranges::copy(keys, labels.device_keys.begin());
        const WorldDisplay& display = session_.display();
        display.hud.draw(context_.canvas, session_.world(), display.view, labels, options);
    }

    /// Along the bottom of `area`. Returns the height taken.
    int draw_advice(std::string_view text, int opacity, PixelRect area) {
        if (text.empty()) return 0;
        const Ui& ui = context_.ui;
        name_keys(text, context_.controls, advice_);
        const PixelSize size = ui.balance(advice_, area.w - 14);
        PixelRect plate = centred({size.w + 14, size.h + 7}, area);
        plate.y = area.bottom() - plate.h;
        ui.plate(plate, opacity);
        ui.paragraph(advice_, {plate.x + 7, plate.y + 2, size.w, size.h},
                     {palette::ivory.with_alpha(opacity), Align::centre});
        return plate.h;
    }

    /// A bobbing arrow over a tile, or at the edge of the screen on the way to it.
    void draw_marker(Tile tile) const {
        const PixelPoint place = session_.display().view.on_canvas(centre_of(tile));
        const int x = std::clamp(place.x, 14, context_.canvas.width() - 14);
        const PixelPoint way =
            x == place.x ? PixelPoint{0, 1} : PixelPoint{place.x > x ? 1 : -1, 0};
        const int back = (way.y != 0 ? 14 : 0) + std::abs(session_.world().tick / 5 % 8 - 4);
        context_.ui.text(way.y != 0  ? "▼"
                         : way.x > 0 ? "►"
                                     : "◄",
                         {x - way.x * back, place.y - way.y * back - context_.ui.line() / 2},
                         {palette::gold, Align::centre, render::Relief::outline});
    }

    Context& context_;
    Session& session_;
    Hints hints_;
    std::string advice_; ///< Kept, so that naming keys in each frame allocates nothing.
    platform::Texture farewell_;
    int hit_stop_ = 0;
    Ticks lingered_ = 0;
    bool moved_ = false; ///< The view changed in the last tick, so frames lie between two states.
    bool entered_ = false;
};

} // namespace

ScenePtr make_play_scene(Context& context) {
    return std::make_unique<PlayScene>(context);
}

} // namespace asterion::scenes
