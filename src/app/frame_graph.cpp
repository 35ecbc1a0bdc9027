#include "frame_graph.hpp"

#include "asterion/platform/window.hpp"
#include "asterion/scenes/ui.hpp"

#include <fmt/format.h>

namespace asterion::app {
namespace {

constexpr int graph_height = 20; // One tick's time.

double in_milliseconds(Time time) {
    return std::chrono::duration<double, std::milli>{time}.count();
}

} // namespace

void FrameGraph::add(Time began, Time work) {
    samples_[added_++ % samples_.size()] = {began, work};
}

void FrameGraph::draw(const scenes::Ui& ui, const platform::Window& window) const {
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

    fmt::memory_buffer line;
    int y = area.y + 2;
    const auto print = [&] {
        font.draw(canvas, {line.data(), line.size()}, {area.x + 4, y});
        line.clear();
        y += font.line_height();
    };
    fmt::format_to(fmt::appender(line), "{}", window.renderer_name());
    if (window.batches() > 0) fmt::format_to(fmt::appender(line), ", {} batches", window.batches());
    print();
    fmt::format_to(fmt::appender(line), "{:.0f} frames a second", rate);
    print();
    fmt::format_to(fmt::appender(line), "{:.1f} ms, worst {:.1f}",
                   in_milliseconds(total) / static_cast<double>(count), in_milliseconds(worst));
    print();
}

} // namespace asterion::app
