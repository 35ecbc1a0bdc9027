#include "asterion/scenes/controls.hpp"
#include "asterion/sound/soundscape.hpp"
#include "asterion/world/queries.hpp"
#include "asterion/world/relics.hpp"
#include "pace.hpp"
#include "rumble.hpp"
#include "scenes/replay/race.hpp"
#include "scenes/screens.hpp"
#include "scenes/teach/coach.hpp"
#include "scenes/teach/prologue.hpp"
#include "scenes/wording.hpp"
#include "session.hpp"

#include <algorithm>
#include <utility>

namespace asterion::scenes {
namespace {

/// True for one tick of a run: his patience is only ever this great as it first begins to run.
bool has_just_found_him_kneeling(const World& world) {
    return is_in_heart(world) && world.minotaur && world.minotaur->state == MinotaurState::kneel &&
           world.minotaur->patience == world.rules->journey.kneels_for - 1;
}

class PlayScene final : public Scene {
public:
    explicit PlayScene(Context& context)
        : context_(context), session_(context.session), coach_(context) {}

    std::string_view name() const override { return "play"; }

    void enter() override {
        if (!std::exchange(entered_, true)) {
            context_.controls.reset();
            context_.toasts.clear(); // They would lie over the HUD.
        }
        context_.controls.drop_presses();
        coach_.resume();
    }

    void tick() override {
        moved_ = false;
        if (over()) {
            linger();
        } else if (context_.input.pressed(MenuKey::pause)) {
            context_.sound.play(sound::Ui::confirm);
            interrupt();
        } else if (context_.input.pressed(MenuKey::map)) {
            context_.stack.push(make_map_scene(context_));
        } else if (session_.world().offer && !context_.controls.piloted()) {
            context_.stack.push(make_altar_scene(context_));
        } else if (hit_stop_ > 0) {
            --hit_stop_;
            pace_.settle();
        } else if (pace_.waits()) {
            moved_ = true;
        } else {
            play();
        }
    }

    void interrupt() override {
        if (over()) return;
        // A pause may last until the battery is flat.
        session_.save();
        context_.stack.push(make_pause_scene(context_));
    }

    void draw(float alpha) override {
        if (farewell_.size().w > 0) {
            context_.canvas.clear(platform::black);
            context_.canvas.draw(farewell_, farewell_.bounds(), {});
            return;
        }
        const render::ViewOptions options = view_options(context_);
        WorldDisplay& display = session_.display();
        display.view.draw(context_.canvas, session_.world(), moved_ ? pace_.blend(alpha) : 1,
                          options);
        const PixelRect free = display.hud.free_area(context_.canvas.size(), options);
        if (over()) {
            if (session_.run().outcome() == Outcome::won) draw_split(context_, free);
            return;
        }
        draw_ghost(context_, moved_ ? pace_.blend(alpha) : 1);
        {
            const platform::ThinScope thin(context_.canvas, display.view.thinning());
            draw_hud(options);
            draw_split(context_, free);
            const int taken = coach_.draw(free);
            draw_captions(context_, {free.x, free.y + taken, free.w, free.h - taken});
        }
        display.view.draw_over_hud(context_.canvas, free);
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
        Command command = context_.controls.command();
        if (session_.is_prologue()) direct_prologue(session_.staged_world(), command);
        session_.step(command, context_.settings.game.speed);
        moved_ = true;
        const Events& events = session_.events();
        context_.sound.hear(session_.world(), events);
        if (const Rumble rumble = rumble_for(session_.world(), events); rumble.strength > 0) {
            context_.controls.rumble(rumble.strength, rumble.milliseconds);
        }
        // The last animations run at their own pace.
        if (over()) pace_ = {};
        pace_.observe(events, context_.settings.video.shake && !over());
        hit_stop_ = session_.display().view.take_hit_stop();

        if (events.has(EventKind::descended)) {
            // The world is already the next one, so what fades out is the last frame of this.
            farewell_ = platform::Texture{context_.canvas.read()};
            context_.stack.go(make_descent_scene(context_));
        } else if (has_just_found_him_kneeling(session_.world()) && !context_.controls.piloted()) {
            context_.stack.push(make_heart_scene(context_));
        } else {
            coach_.observe();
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
        context_.data.mark_seen(prologue_name);
        for (const std::string_view taught : taught_by_prologue) {
            context_.data.mark_seen(taught);
        }
        context_.stack.go(make_afterword_scene(context_));
    }

    void draw_hud(const render::ViewOptions& options) const {
        const Controls& controls = context_.controls;
        render::HudLabels labels = hud_labels(context_.tr, session_.run());
        const std::string use = controls.prompt(Action::use);
        labels.use_key = use;
        const std::string craft = controls.prompt(Action::craft);
        labels.craft_key = craft;
        labels.silent = coach_.speaks();
        std::array<std::string, count_of<DeviceKind>> keys;
        if (controls.using_pad()) {
            keys.front() = controls.prompt(Action::previous_device);
            const Belt belt = belt_of(session_.world());
            keys[index_of(belt[belt.size() - 1])] = controls.prompt(Action::next_device);
        } else {
            for (std::size_t i = 0; i < keys.size(); ++i) {
                keys[i] = controls.prompt(device_actions[i]);
            }
        }
        std::ranges::copy(keys, labels.device_keys.begin());
        const WorldDisplay& display = session_.display();
        display.hud.draw(context_.canvas, session_.world(), display.view, labels, options);
    }

    Context& context_;
    Session& session_;
    Coach coach_;
    Pace pace_;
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
