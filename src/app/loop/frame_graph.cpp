#include "frame_graph.hpp"

#include "asterion/platform/window.hpp"
#include "asterion/scenes/ui.hpp"

#include <cmath>

namespace asterion::app {
namespace {

constexpr int graph_height = 20; // One tick's time.

double in_milliseconds(Time time) {
    return std::chrono::duration<double, std::milli>{time}.count();
}

text::Text to_one_place(double number) {
    const std::int64_t tenths = std::llround(number * 10);
    return (text::Text{}.add_number(tenths / 10) += ".").add_number(tenths % 10);
}

} // namespace

void FrameGraph::add(Time began, Time work) {
    samples_[added_++ % samples_.size()] = {began, work};
}

void FrameGraph::draw(const scenes::Ui& ui, const text::Language& tr,
                      const platform::Window& window) const {
    namespace palette = render::palette;
    const std::size_t count = std::min(added_, samples_.size());
    if (count == 0) return;
    const render::Font& font = ui.small_font();
    platform::Canvas& canvas = ui.canvas();
    const int width = static_cast<int>(samples_.size()) + 8;
    const int height = 3 * font.line_height() + graph_height + 8;
    const platform::PixelRect area{canvas.width() - width - 4, 40, width, height};
    ui.plate(area);

    Time total{};
    Time worst{};
    std::size_t in_last_second = 0;
    for (std::size_t age = 0; age < count; ++age) {
        const Time work = back(age).work;
        total += work;
        worst = std::max(worst, work);
        if (back(0).began - back(age).began < std::chrono::seconds{1}) ++in_last_second;
        const auto bar =
            static_cast<int>(std::min(work, Pacer::tick) * graph_height / Pacer::tick) + 1;
        canvas.fill({area.right() - 5 - static_cast<int>(age), area.bottom() - 3 - bar, 1, bar},
                    work > Pacer::tick ? palette::scarlet : palette::leaf);
    }
    const double span = in_milliseconds(back(0).began - back(in_last_second - 1).began);
    const double rate = span > 0 ? static_cast<double>(in_last_second - 1) * 1000 / span : 0;

    int y = area.y + 2;
    const auto print = [&](std::string_view line) {
        font.draw(canvas, line, {area.x + 4, y});
        y += font.line_height();
    };
    const std::string renderer = window.renderer_name();
    print(tr(window.batches() > 0
                 ? plural("{renderer}, {count} batch", "{renderer}, {count} batches")
                 // Translators: the graphics driver's name. Leave it as it is.
                 : msg("{renderer}"),
             {{"renderer", renderer}, {"count", window.batches()}}));
    print(tr(plural("{count} frame a second", "{count} frames a second"),
             {{"count", std::llround(rate)}}));
    print(tr("{mean} ms, worst {worst}",
             {{"mean", to_one_place(in_milliseconds(total) / static_cast<double>(count))},
              {"worst", to_one_place(in_milliseconds(worst))}}));
}

} // namespace asterion::app
