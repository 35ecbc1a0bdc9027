#include "world_display.hpp"

#include "asterion/scenes/context.hpp"
#include "asterion/sound/soundscape.hpp"
#include "asterion/store/settings.hpp"

namespace asterion::scenes {

render::ViewOptions view_options(const Context& context) {
    const store::Settings::Video& video = context.settings.video;
    return {.brightness = video.brightness,
            .smooth_fog = video.smooth_fog,
            .shake = video.shake,
            .flashes = video.flashes,
            .large_text = video.large_text,
            .debug = context.debug};
}

render::HudLabels hud_labels(const Run& run) {
    render::HudLabels labels;
    labels.clock = run.mode == Mode::flight;
    if (run.mode == Mode::flight) labels.depth = "Flight";
    if (run.mode == Mode::custom) labels.depth = run.title;
    return labels;
}

void draw_captions(const Context& context, PixelRect area) {
    if (!context.settings.audio.captions) return;
    constexpr auto arrows = names("•", "→", "↘", "↓", "↙", "←", "↖", "↑", "↗");
    const Ui& ui = context.ui;
    const int arrow_room = ui.font().width("→") + 5;
    int y = area.y;
    for (const sound::Caption& caption : context.sound.captions()) {
        const int width = ui.font().width(caption.text) + arrow_room + 6;
        const PixelRect line{area.right() - width, y, width, ui.line() + 1};
        if (line.bottom() > area.bottom()) break;
        const int alpha = std::min(255, caption.ticks_left * 12);
        const Color color = (caption.danger ? palette::amber : palette::silver).with_alpha(alpha);
        ui.canvas().fill(line, palette::night.with_alpha(alpha * 3 / 4));
        ui.text(caption.text, {line.x + 4, y}, {color});
        ui.text(arrows[index_of(caption.bearing)], {line.right() - arrow_room / 2 - 1, y},
                {color, Align::centre});
        y = line.bottom();
    }
}

} // namespace asterion::scenes
