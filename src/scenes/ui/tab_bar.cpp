#include "asterion/scenes/menu.hpp"
#include "asterion/sound/soundscape.hpp"

#include <algorithm>
#include <utility>

namespace asterion::scenes {
namespace {

/// For the arrow at either end of a bar that slides.
constexpr int tab_arrow_room = 8;

} // namespace

PixelRect TabBar::tab_area(int index) const {
    const int shown = std::min(count(), most_shown_);
    const int place = index - first_;
    if (place < 0 || place >= shown) return {};
    const int left = band_.w * place / shown;
    return {band_.x + left, band_.y, band_.w * (place + 1) / shown - left, band_.h};
}

/// An arrow stands for the first tab that is out of sight beyond it.
std::optional<int> TabBar::tab_at(PixelPoint point) const {
    for (int index = 0; index < count(); ++index) {
        if (tab_area(index).contains(point)) return index;
    }
    const auto on_arrow = [&](int x) {
        return PixelRect{x, band_.y, 2 * tab_arrow_room, band_.h}.contains(point);
    };
    const int beyond = first_ + most_shown_;
    if (first_ > 0 && on_arrow(band_.x - 2 * tab_arrow_room)) return first_ - 1;
    if (beyond < count() && on_arrow(band_.right())) return beyond;
    return std::nullopt;
}

bool TabBar::tick(Context& context) {
    if (empty()) return false;
    const MenuInput& input = context.input;
    int next = cycled(tabs_.shown, input.axis(MenuKey::left, MenuKey::right), count());
    if (input.click) next = tab_at(input.pointer).value_or(next);
    if (next == tabs_.shown) return false;
    holds_still_ = input.click && !tab_area(next).empty();
    context.sound.play(sound::Ui::move);
    tabs_.show(next);
    return true;
}

/// Where the labels do not all fit, the bar slides to keep the neighbours of the shown one in
/// sight, but not from under the pointer that has just chosen it.
void TabBar::fit(const Ui& ui) {
    int widest = 1;
    for (const std::string_view label : tabs_.labels) {
        widest = std::max(widest, ui.font().width(label));
    }
    most_shown_ = count();
    const int was_first = std::exchange(first_, 0);
    if (widest * count() <= band_.w) return;
    band_ = {band_.x + tab_arrow_room, band_.y, band_.w - 2 * tab_arrow_room, band_.h};
    most_shown_ = std::max(1, band_.w / (widest + 2));
    const bool stays = holds_still_ && tabs_.shown < was_first + most_shown_;
    first_ =
        std::clamp(stays ? was_first : tabs_.shown - most_shown_ / 2, 0, count() - most_shown_);
    const int y = middle(band_).y;
    if (first_ > 0) ui.arrow({band_.x - 5, y}, {-1, 0}, palette::sky);
    if (first_ + most_shown_ < count()) ui.arrow({band_.right() + 4, y}, {1, 0}, palette::sky);
}

PixelRect TabBar::draw_frame(const Ui& ui, PixelRect area) {
    const PixelRect inside = ui.titled_frame(area, {});
    band_ = ui.title_band(area);
    fit(ui);
    for (int index = 0; index < count(); ++index) {
        const PixelRect tab = tab_area(index);
        if (tab.empty()) continue;
        const bool shown = index == tabs_.shown;
        if (shown) {
            ui.highlight({tab.x + 1, tab.y + 1, tab.w - 2, tab.h});
            ui.arrow({middle(tab).x, tab.bottom() + 2}, {0, 1}, palette::red);
        }
        ui.text(tabs_.labels[index], {middle(tab).x, tab.y + (tab.h - ui.line()) / 2},
                {shown ? palette::gold : palette::sky, Align::centre}, tab.w);
    }
    return inside;
}

} // namespace asterion::scenes
