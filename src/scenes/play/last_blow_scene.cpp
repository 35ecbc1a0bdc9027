#include "asterion/sound/soundscape.hpp"
#include "scenes/screens.hpp"
#include "session.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

/// On the way down the stair, the blow that won the depth once more, from the run's own recording.
class LastBlowScene final : public Scene {
public:
    LastBlowScene(Context& context, BlowTimes blow)
        : context_(context), playback_(context.session.replay()), view_(context.atlas),
          last_wound_(blow.last),
          // The recording may have begun later than the run.
          start_(std::max(blow.first - run_up, blow.last - longest_run_up) -
                 playback_.run().ticks) {}

    std::string_view name() const override { return "last-blow"; }

    void tick() override {
        // Whoever ran down the stair may still be pressing keys.
        const bool skipped =
            ++age_ > deaf_for && (context_.input.any_press || context_.input.click);
        const bool ended = playback_.at_end() || playback_.run().ticks >= last_wound_ + aftermath;
        if (skipped || ended || playback_.divergence()) {
            context_.stack.go(make_generate_scene(context_, Opening::with_card));
        } else if (!found_) {
            wind_on();
        } else if (++waited_ >= step_lasts_) {
            step();
        }
    }

    void draw(float alpha) override {
        Canvas& canvas = context_.canvas;
        if (!found_) return canvas.clear(platform::black);
        const float blend = (static_cast<float>(waited_) + alpha) / static_cast<float>(step_lasts_);
        view_.draw(canvas, playback_.run().world, stopped_ ? 1 : std::min(blend, 1.0F),
                   view_options(context_));
        canvas.fill({0, 0, canvas.width(), bar}, platform::black);
        canvas.fill({0, canvas.height() - bar, canvas.width(), bar}, platform::black);
        context_.ui.heading(context_.tr("The last blow"), canvas.height() - bar + 2);
    }

private:
    static constexpr Ticks run_up = seconds(0.9);
    static constexpr Ticks longest_run_up = seconds(2.2);
    static constexpr Ticks aftermath = seconds(0.6);
    /// It runs at half speed from this long before the last wound.
    static constexpr Ticks slowed_from = seconds(0.2);
    static constexpr Ticks deaf_for = seconds(0.3);
    static constexpr int bar = 19;

    /// A little each tick, so that a long run does not stall the window.
    void wind_on() {
        playback_.seek(std::min(playback_.position() + seconds(40), start_));
        found_ = playback_.position() >= start_;
        if (found_) view_.reset(playback_.run().world);
    }

    void step() {
        playback_.step(events_);
        const World& world = playback_.run().world;
        view_.observe(world, events_);
        context_.sound.hear(world, events_);
        const int hit_stop = view_.take_hit_stop();
        stopped_ = hit_stop > 0;
        step_lasts_ = hit_stop + (playback_.run().ticks >= last_wound_ - slowed_from ? 2 : 1);
        waited_ = 0;
    }

    Context& context_;
    store::Playback playback_;
    render::WorldView view_;
    Events events_;
    Ticks last_wound_;
    Ticks start_; ///< A position in the recording.
    Ticks age_ = 0;
    int step_lasts_ = 1;
    int waited_ = 0;
    bool stopped_ = false;
    bool found_ = false;
};

} // namespace

ScenePtr make_descent_scene(Context& context) {
    const std::optional<BlowTimes> blow = context.session.last_blow();
    if (!blow) return make_generate_scene(context, Opening::with_card);
    return std::make_unique<LastBlowScene>(context, *blow);
}

} // namespace asterion::scenes
