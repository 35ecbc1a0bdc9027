#include "asterion/sound/soundscape.hpp"
#include "scenes/replay/projector.hpp"
#include "scenes/screens.hpp"
#include "session.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

/// On the way down the stair, the blow that won the depth once more, from the run's own recording.
class LastBlowScene final : public Scene {
public:
    LastBlowScene(Context& context, const store::Reel& reel, BlowTimes blow)
        : context_(context),
          projector_(context, reel,
                     reel.position_of(std::max(blow.first - run_up, blow.last - longest_run_up))),
          last_wound_(reel.position_of(blow.last)) {}

    std::string_view name() const override { return "last-blow"; }

    void tick() override {
        // Whoever ran down the stair may still be pressing keys.
        const bool skipped = ++age_ > deaf_for && context_.input.any_press;
        projector_.tick();
        if (skipped || ended()) {
            context_.stack.go(make_generate_scene(context_, Opening::with_card));
        } else if (!projector_.seeking() && ++waited_ >= step_lasts_) {
            step();
        }
    }

    void draw(float alpha) override {
        Canvas& canvas = context_.canvas;
        Projection* shown = projector_.shown();
        if (shown == nullptr) return canvas.clear(platform::black);
        const float blend = (static_cast<float>(waited_) + alpha) / static_cast<float>(step_lasts_);
        shown->display.view.draw(canvas, shown->world(), stopped_ ? 1 : std::min(blend, 1.0F),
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

    bool ended() const {
        if (projector_.seeking()) return false;
        const store::Playback& playback = projector_.shown()->playback;
        return playback.at_end() || playback.position() >= last_wound_ + aftermath ||
               playback.divergence();
    }

    void step() {
        projector_.step(events_);
        Projection& shown = *projector_.shown();
        context_.sound.hear(shown.world(), events_);
        const int hit_stop = shown.display.view.take_hit_stop();
        stopped_ = hit_stop > 0;
        step_lasts_ = hit_stop + (projector_.position() >= last_wound_ - slowed_from ? 2 : 1);
        waited_ = 0;
    }

    Context& context_;
    Projector projector_;
    Events events_;
    Ticks last_wound_; ///< A position in the recording.
    Ticks age_ = 0;
    int step_lasts_ = 1;
    int waited_ = 0;
    bool stopped_ = false;
};

} // namespace

ScenePtr make_descent_scene(Context& context) {
    const std::optional<BlowTimes> blow = context.session.last_blow();
    if (!blow) return make_generate_scene(context, Opening::with_card);
    return std::make_unique<LastBlowScene>(context, context.session.reel(), *blow);
}

} // namespace asterion::scenes
