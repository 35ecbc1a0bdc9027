#include "asterion/scenes/menu.hpp"
#include "asterion/sound/soundscape.hpp"

namespace asterion::scenes {

PixelRect TabBar::tab_area(int index) const {
    const int left = band_.w * index / count();
    return {band_.x + left, band_.y, band_.w * (index + 1) / count() - left, band_.h};
}

bool TabBar::tick(Context& context) {
    if (empty()) return false;
    const MenuInput& input = context.input;
    int next = cycled(tabs_.shown, input.axis(MenuKey::left, MenuKey::right), count());
    for (int index = 0; index < count(); ++index) {
        if (input.click && tab_area(index).contains(input.pointer)) next = index;
    }
    if (next == tabs_.shown) return false;
    context.sound.play(sound::Ui::move);
    tabs_.show(next);
    return true;
}

PixelRect TabBar::draw_frame(const Ui& ui, PixelRect area) {
    const PixelRect inside = ui.titled_frame(area, {});
    band_ = ui.title_band(area);
    for (int index = 0; index < count(); ++index) {
        const PixelRect tab = tab_area(index);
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
