#include "asterion/scenes/controls.hpp"
#include "asterion/store/replay.hpp"
#include "projector.hpp"
#include "replay_menu.hpp"
#include "scenes/play/offer_cards.hpp"
#include "scenes/play/world_display.hpp"
#include "scenes/screens.hpp"
#include "scenes/wording.hpp"
#include "timeline.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace asterion::scenes {
namespace {

/// In quarters of a tick played for each tick shown.
constexpr std::array<int, 7> replay_speeds{1, 2, 4, 8, 16, 32, 64};
constexpr auto replay_speed_labels = names("0.25×", "0.5×", "1×", "2×", "4×", "8×", "16×");
constexpr int normal_replay_speed = 2;
constexpr int whole_tick = replay_speeds[normal_replay_speed];

class ReplayScene final : public Scene {
public:
    ReplayScene(Context& context, const store::Reel& watched, Viewing viewing, Ticks start,
                std::string file)
        : context_(context), viewing_(viewing), file_(std::move(file)),
          timeline_(context.errands, watched), projector_(context, watched, start),
          start_(projector_.position()), lift_fog_(viewing == Viewing::last_moments),
          // A player who was gored knows what the hero did, and wants to see what he did.
          follow_him_(lift_fog_ && watched.replay->result.outcome == Outcome::gored) {}

    std::string_view name() const override { return "replay"; }
    bool idle() const override { return paused_ && !projector_.seeking() && timeline_.surveyed(); }
    void interrupt() override { set_paused(true); }

    void tick() override {
        if (context_.input.pressed(MenuKey::back)) {
            context_.sound.play(viewing_ == Viewing::whole ? sound::Music::title
                                                           : sound::Music::none);
            context_.sound.play(sound::Ui::back);
            context_.stack.pop();
            return;
        }
        if (context_.input.pressed(MenuKey::more)) return open_menu();
        if (context_.input.copy) copy_replay_path(context_, *reel().replay, file_);
        follow_keys();
        follow_mouse();
        projector_.tick();
        if (!projector_.seeking()) timeline_.survey(); // The seek has more need of the processor.
        if (playing()) play_on();
    }

    void draw(float alpha) override {
        if (Projection* shown = projector_.shown()) {
            draw_world(*shown, alpha);
            draw_title(shown->playback.run());
        } else {
            context_.canvas.clear(platform::black);
        }
        projector_.draw_progress();
        draw_menu_button();
        draw_choice();
        draw_timeline();
        draw_prompts();
    }

    void draw_backdrop() override {
        Projection* shown = projector_.shown();
        if (shown == nullptr) return context_.canvas.clear(platform::black);
        shown->display.view.draw(context_.canvas, shown->world(), 1, viewing_options());
    }

private:
    /// After the last tick, his or the hero's fall is still to be seen.
    static constexpr Ticks aftermath = seconds(1.5);

    /// The player's reading took no ticks, so the viewer is given some.
    static constexpr Ticks choice_shown_for = seconds(2.5);

    const store::Reel& reel() const { return projector_.reel(); }
    Ticks position() const { return projector_.position(); }
    bool at_end() const { return position() == reel().length(); }
    bool playing() const { return !paused_ && !scrubbing_ && !projector_.seeking(); }

    render::ViewOptions viewing_options() const {
        render::ViewOptions options = view_options(context_);
        options.lift_fog = lift_fog_;
        options.follow_minotaur = follow_him_;
        return options;
    }

    void open_menu() {
        set_paused(true);
        context_.sound.play(sound::Ui::confirm);
        context_.stack.push(
            make_replay_menu_scene(context_, {reel(), file_, position(), viewing_options()}));
    }

    void set_paused(bool paused) {
        paused_ = paused;
        owed_ = 0;
        if (paused) context_.sound.pause();
    }

    void seek(Ticks target) {
        const Ticks before = position();
        projector_.seek(target);
        if (position() == before) return;
        past_end_ = 0;
        choice_left_ = 0;
    }

    /// Where ticks are costly, a high speed falls short rather than hold up the window.
    void play_on() {
        using Clock = std::chrono::steady_clock;
        const Clock::time_point limit = Clock::now() + std::chrono::milliseconds{4};
        for (owed_ += replay_speeds[speed_]; owed_ >= whole_tick;) {
            owed_ -= whole_tick;
            step();
            if (!playing() || (!context_.errands.patient() && Clock::now() > limit)) owed_ = 0;
        }
    }

    void step() {
        if (choice_left_ > 0) {
            --choice_left_;
            return;
        }
        if (at_end() && ++past_end_ >= aftermath) set_paused(true);
        const Projection& shown = *projector_.shown();
        const std::optional<Offer> offer = shown.world().offer;
        const bool heard = !at_end() && speed_ <= normal_replay_speed + 1;
        projector_.step(events_);
        if (offer) note_choice(*offer);
        if (heard) context_.sound.hear(shown.world(), events_);
        if (shown.playback.divergence() && !std::exchange(warned_, true)) {
            context_.toasts.warn(
                context_.tr("From here the replay differs from the run that was recorded."));
        }
    }

    void note_choice(const Offer& offer) {
        for (const Event& event : events_) {
            if (event.kind != EventKind::relic_taken) continue;
            offered_ = offer.relics;
            taken_ = static_cast<std::size_t>(std::ranges::find(offered_, event.as<Relic>()) -
                                              offered_.begin());
            choice_left_ = choice_shown_for;
        }
    }

    void draw_choice() {
        if (choice_left_ == 0) return;
        const Ui& ui = context_.ui;
        PixelRect room = ui.stage_area();
        room.h -= ui.line() + 3; // The timeline.
        ui.dim();
        // Translators: a heading in a replay, over the relics that an altar offered.
        cards_.draw(context_, offered_, taken_, context_.tr("The choice"), room, choice_left_);
    }

    void follow_keys() {
        const MenuInput& input = context_.input;
        if (input.pressed(MenuKey::confirm)) {
            if (paused_ && at_end()) seek(start_);
            set_paused(!paused_);
        }
        const int faster = input.axis(MenuKey::down, MenuKey::up) + input.wheel;
        speed_ = std::clamp(speed_ + faster, 0, static_cast<int>(replay_speeds.size()) - 1);
        // Racing through a run would be a din.
        if (faster != 0 && speed_ > normal_replay_speed + 1) context_.sound.pause();

        // The stride grows with the speed, and is small while paused, to study a moment.
        const Ticks stride = paused_ ? seconds(1) : seconds(5) * std::max(1, speed_ - 2);
        const int onward = input.axis(MenuKey::left, MenuKey::right);
        if (onward != 0) seek(position() + onward * stride);

        if (input.pressed(MenuKey::extra)) lift_fog_ = !lift_fog_;
        if (input.pressed(MenuKey::alternate)) {
            follow_him_ = !(follow_him_ && lift_fog_);
            lift_fog_ = true;
        }
    }

    void follow_mouse() {
        const MenuInput& input = context_.input;
        if (input.click && timeline_.holds(input.pointer)) {
            scrubbing_ = true;
        } else if (!input.dragging) {
            scrubbing_ = false;
        }
        if (scrubbing_ && (input.click || input.pointer_moved)) {
            seek(timeline_.position_at(input.pointer.x));
        }
    }

    void draw_world(Projection& shown, float alpha) const {
        render::ViewOptions options = viewing_options();
        options.debug = context_.debug; // In live play it would show him through rock.
        const float ahead = alpha * static_cast<float>(replay_speeds[speed_]);
        const float blend = std::min(1.0F, (static_cast<float>(owed_) + ahead) / whole_tick);
        Canvas& canvas = context_.canvas;
        WorldDisplay& display = shown.display;
        display.view.draw(canvas, shown.world(), playing() && choice_left_ == 0 ? blend : 1,
                          options);
        render::HudLabels labels = hud_labels(context_.tr, shown.playback.run());
        labels.spectator = true;
        {
            const platform::ThinScope thin(canvas, display.view.thinning());
            display.hud.draw(canvas, shown.world(), display.view, labels, options);
        }
        draw_captions(context_, display.hud.free_area(canvas.size(), options));
    }

    void draw_title(const Run& run) const {
        const Ui& ui = context_.ui;
        ui.text(context_.tr(has_depths(run.mode) ? depth_name(run.depth) : title_of(run.mode)),
                {ui.canvas().width() / 2, 4},
                {palette::sand, Align::centre, render::Relief::outline});
    }

    /// Above the timeline, since the bar of prompts is full.
    void draw_menu_button() {
        Ui& ui = context_.ui;
        const std::string key = context_.controls.prompt(MenuKey::more);
        const std::string_view label = context_.tr("Race or share");
        const int width = ui.key_cap_width(key) + ui.font().width(label) + 11;
        const int height = ui.line() + 6;
        const PixelRect area{ui.canvas().width() - width - 3,
                             ui.stage_area().bottom() - ui.line() - 5 - height, width, height};
        ui.plate(area);
        const int cap = ui.key_cap(key, {area.x + 4, area.y + 2});
        ui.text(label, {area.x + cap + 7, area.y + 2},
                {area.contains(context_.input.pointer) ? palette::gold : palette::silver});
        ui.button(area, MenuKey::more);
    }

    void draw_timeline() {
        Ui& ui = context_.ui;
        const PixelRect bar{0, ui.stage_area().bottom() - ui.line() - 3, ui.canvas().width(),
                            ui.line() + 2};
        ui.canvas().fill({0, bar.y, bar.w, ui.canvas().height() - bar.y}, palette::night);
        const int y = bar.y + 1;
        const std::string length = clock_text(reel().length());
        const int clock = ui.font().width(length) + 8;
        const int speed = ui.font().width(replay_speed_labels.front()) + 22;

        if (paused_) {
            ui.canvas().fill({8, y + 3, 2, ui.line() - 5}, palette::gold);
            ui.canvas().fill({12, y + 3, 2, ui.line() - 5}, palette::gold);
        } else {
            ui.text("►", {8, y}, {palette::gold});
        }
        const PixelRect track{20 + clock, middle(bar).y, bar.w - 26 - 2 * clock - speed, 3};
        ui.text(clock_text(position()), {track.x - 5, y}, {.align = Align::right});
        ui.text(length, {track.right() + 6, y}, {palette::silver});
        timeline_.draw(ui, track, position());

        const PixelRect dial{bar.right() - 6 - speed, bar.y, speed, bar.h};
        ui.text(replay_speed_labels[speed_], {middle(dial).x, y}, {palette::gold, Align::centre});
        ui.arrow({dial.x + 4, middle(dial).y + 1}, {0, 1}, palette::silver);
        ui.arrow({dial.right() - 4, middle(dial).y + 1}, {0, -1}, palette::silver);
        ui.button({dial.x, dial.y, dial.w / 2, dial.h}, MenuKey::down);
        ui.button({middle(dial).x, dial.y, dial.w / 2, dial.h}, MenuKey::up);
    }

    void draw_prompts() {
        const text::Words resume =
            at_end() ? context_.tr("Again") : context_.tr(msg_in("a replay", "Play"));
        const std::array<Prompt, 8> prompts{
            {{MenuKey::back, context_.tr("Back")},
             {MenuKey::confirm, paused_ ? resume : context_.tr("Pause")},
             {MenuKey::left, {}},
             // Translators: to move back and forth in a replay.
             {MenuKey::right, context_.tr("Seek")},
             {MenuKey::down, {}},
             {MenuKey::up, context_.tr("Speed")},
             {MenuKey::extra, lift_fog_ ? context_.tr("Fog") : context_.tr("No fog")},
             {MenuKey::alternate,
              follow_him_ && lift_fog_ ? context_.tr("Follow you") : context_.tr("Follow him")}}};
        const bool hunted = reel().replay->playable()->start->world.minotaur.has_value();
        context_.ui.prompts(std::span(prompts).first(prompts.size() - (hunted ? 0 : 1)));
    }

    Context& context_;
    Viewing viewing_;
    std::string file_;
    Timeline timeline_;
    Projector projector_;
    Events events_;
    OfferCards cards_;
    std::vector<Relic> offered_;
    std::size_t taken_ = 0;
    Ticks choice_left_ = 0;
    Ticks start_; ///< Where watching began, and begins again.
    int speed_ = normal_replay_speed;
    int owed_ = 0; ///< Quarters of a tick.
    Ticks past_end_ = 0;
    bool lift_fog_;
    bool follow_him_;
    bool paused_ = false;
    bool scrubbing_ = false;
    bool warned_ = false;
};

} // namespace

ScenePtr make_moment_scene(Context& context, const store::Reel& reel, Ticks moment) {
    return std::make_unique<ReplayScene>(context, reel, Viewing::whole,
                                         reel.position_of(moment) - seconds(3), "");
}

ScenePtr make_replay_scene(Context& context, const store::Reel& reel, Viewing viewing,
                           std::string file) {
    const Ticks start = viewing == Viewing::last_moments ? reel.length() - seconds(10) : 0;
    return std::make_unique<ReplayScene>(context, reel, viewing, start, std::move(file));
}

} // namespace asterion::scenes
