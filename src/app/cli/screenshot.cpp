#include "asterion/app/launch.hpp"

#include "asterion/bot/bot.hpp"
#include "asterion/platform/paths.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/stage.hpp"
#include "asterion/sound/soundscape.hpp"
#include "asterion/store/data_folder.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace asterion::app {
namespace {

/// The last ticks before a picture of play are played on stage, so that dust is in the air and the
/// camera where a player would have it.
constexpr Ticks lead_in = 2 * ticks_per_second;

std::string frame_path(const Shot& shot, int frame) {
    if (shot.frames == 1) return shot.out;
    const std::size_t dot = shot.out.find_last_of("./\\");
    const std::size_t stem =
        dot != std::string::npos && shot.out[dot] == '.' ? dot : shot.out.size();
    return fmt::format("{}-{:04}{}", shot.out.substr(0, stem), frame, shot.out.substr(stem));
}

/// The game with no window, sound or disk, and a bot at the controls.
class Studio {
public:
    explicit Studio(const Shot& shot)
        : window_(shot.window),
          layout_(platform::layout_for(window_, shot.settings.video.wide_view)),
          settings_(shot.settings) {
        data_.take_warnings(); // That nothing is saved goes without saying.
        if (shot.language) {
            stage_.set_language(*shot.language);
            stage_.context().toasts.clear(); // With no data folder, the stage may not know its tag.
        }
        stage_.set_patient(true);
        controls_.set_pilot([this] { return bot_.decide(*stage_.run()); });
    }

    void pose(const std::string& scene, Run run, Ticks tick) {
        const bool live = scene == "play";
        const Ticks until = run.ticks + tick;
        const auto playing = [](const Run& it) { return it.outcome() == Outcome::playing; };
        Events events;
        while (run.ticks < until - (live ? lead_in : 0) && playing(run)) {
            advance(run, bot_.decide(run), events);
        }
        if (!stage_.pose(scene, std::move(run)))
            throw std::invalid_argument("no scene is called " + scene);
        while (live && stage_.run()->ticks < until && playing(*stage_.run())) {
            run_on(1);
            // The card of a new depth would wait for a key.
            if (stage_.scene_name() != scene) stage_.pose(scene, *stage_.run());
        }
    }

    void run_on(Ticks ticks) {
        for (; ticks > 0; --ticks) {
            controls_.begin_tick();
            stage_.tick();
        }
    }

    platform::Image picture() {
        stage_.draw(1);
        return platform::enlarged(canvas_.read(), layout_.scale, window_);
    }

private:
    platform::PixelSize window_;
    platform::Layout layout_;
    platform::Canvas canvas_{layout_.logical};
    render::Atlas atlas_{platform::assets_folder()};
    platform::Desktop desktop_;
    store::Settings settings_;
    scenes::Controls controls_{settings_, desktop_};
    sound::Soundscape sound_;
    store::DataFolder data_{""};
    bot::Bot bot_;
    scenes::Stage stage_{{canvas_, atlas_, desktop_, controls_, sound_, data_, settings_}};
};

} // namespace

std::span<const std::string_view> shot_scenes() {
    return scenes::Stage::scene_names();
}

void screenshot(Shot shot) {
    Studio studio{shot};
    studio.pose(shot.scene, std::move(shot.run), shot.tick);
    for (int frame = 0; frame < shot.frames; ++frame) {
        if (frame > 0) studio.run_on(shot.every);
        platform::save_png(studio.picture(), frame_path(shot, frame));
    }
}

} // namespace asterion::app
