#include "world_display.hpp"

#include "asterion/scenes/context.hpp"
#include "asterion/sound/soundscape.hpp"
#include "asterion/store/settings.hpp"
#include "scenes/wording.hpp"

namespace asterion::scenes {

render::ViewOptions view_options(const Context& context) {
    const store::Settings::Video& video = context.settings.video;
    return {.brightness = video.brightness,
            .smooth_fog = video.smooth_fog,
            .shake = video.shake,
            .flashes = video.flashes,
            .large_text = video.large_text,
            .tr = context.tr};
}

render::HudLabels hud_labels(const text::Language& tr, const Run& run) {
    render::HudLabels labels;
    labels.clock = run.mode == Mode::flight;
    labels.depth = tr(depth_name(run.depth));
    if (run.mode == Mode::flight) labels.depth = tr("Flight");
    if (run.mode == Mode::custom) labels.depth = labyrinth_words(tr, run.title);
    return labels;
}

void draw_captions(const Context& context, PixelRect area) {
    if (!context.settings.audio.captions) return;
    constexpr auto arrows = names("•", "→", "↘", "↓", "↙", "←", "↖", "↑", "↗");
    const Ui& ui = context.ui;
    const int arrow_width = ui.font().width("→") + 5;
    const std::span<const sound::Caption> captions = context.sound.captions();
    const int pitch = ui.line() + 1;
    const auto shown =
        std::min(captions.size(), static_cast<std::size_t>(std::max(0, area.h / pitch)));
    int y = area.bottom() - pitch * static_cast<int>(shown);
    for (const sound::Caption& caption : captions.last(shown)) {
        const std::string_view words = context.tr(caption.message);
        const PixelRect line{area.x, y, arrow_width + ui.font().width(words) + 5, pitch};
        const int alpha = std::min(255, caption.ticks_left * 12);
        const Color color = (caption.danger ? palette::amber : palette::silver).with_alpha(alpha);
        ui.canvas().fill(line, palette::night.with_alpha(alpha * 3 / 4));
        ui.text(arrows[index_of(caption.bearing)], {line.x + arrow_width / 2 + 1, y},
                {color, Align::centre});
        ui.text(words, {line.x + arrow_width + 1, y}, {color});
        y += pitch;
    }
}

} // namespace asterion::scenes
