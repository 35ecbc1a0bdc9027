#include "asterion/scenes/ui.hpp"

#include "asterion/render/plate.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/store/settings.hpp"

namespace asterion::scenes {
namespace {

constexpr int screen_margin = 5;
constexpr int prompt_gap = 10;
constexpr Color panel_color = platform::rgb(0x171320);

/// One repeat of the Greek key, as the strokes that make it.
constexpr int meander_period = 6;
constexpr std::array<PixelRect, 6> meander_strokes{
    {{0, 0, 1, 5}, {1, 0, 4, 1}, {4, 1, 1, 1}, {2, 2, 3, 1}, {2, 3, 1, 1}, {2, 4, 4, 1}}};

void draw_stud(Canvas& canvas, PixelPoint at) {
    canvas.fill({at.x - 1, at.y - 1, 7, 7}, palette::night);
    canvas.fill({at.x, at.y, 5, 5}, palette::clay);
    canvas.fill({at.x, at.y, 4, 4}, palette::sand);
    canvas.fill({at.x + 1, at.y + 1, 3, 3}, palette::blood);
    canvas.fill({at.x + 1, at.y + 1, 2, 2}, palette::red);
}

int cap_width(const render::Font& cut, std::string_view label) {
    return std::max(cut.width(label) + 5, cut.line_height() - 1);
}

int draw_cap(const Ui& ui, const render::Font& cut, std::string_view label, PixelPoint at,
             int alpha) {
    const PixelRect cap{at.x, at.y + 1, cap_width(cut, label), cut.line_height()};
    ui.rounded(cap, palette::clay.with_alpha(alpha));
    ui.rounded({cap.x, cap.y, cap.w, cap.h - 1}, palette::sand.with_alpha(alpha));
    cut.draw(ui.canvas(), label, {cap.x + (cap.w - cut.width(label) + 1) / 2, at.y},
             {.color = palette::ink.with_alpha(alpha), .relief = render::Relief::none});
    return cap.w;
}

/// The four directions are arrows on any device.
std::string prompt_cap(const Controls& controls, MenuKey key) {
    constexpr auto arrows = names("↑", "↓", "←", "→");
    return key <= MenuKey::right ? std::string(arrows[index_of(key)]) : controls.prompt(key);
}

} // namespace

Ui::Ui(Canvas& canvas, const render::Atlas& atlas, const Controls& controls,
       const store::Settings& settings)
    : canvas_(canvas), atlas_(atlas), controls_(controls), settings_(settings), regular_(atlas),
      large_(atlas, render::Font::Cut::large) {}

const render::Font& Ui::font() const {
    return settings_.video.large_text && !small_print_ ? large_ : regular_;
}

PixelRect Ui::stage_area() const {
    PixelRect area = inset(canvas_.bounds(), screen_margin);
    area.h -= line() + 5;
    return area;
}

void Ui::dim(int alpha) const {
    canvas_.fill(canvas_.bounds(), palette::night.with_alpha(alpha));
}

void Ui::rounded(PixelRect area, Color color) const {
    // No pixel is touched twice, so the colour may be translucent.
    canvas_.fill({area.x + 1, area.y, area.w - 2, 1}, color);
    canvas_.fill({area.x, area.y + 1, area.w, area.h - 2}, color);
    canvas_.fill({area.x + 1, area.bottom() - 1, area.w - 2, 1}, color);
}

void Ui::frame(PixelRect area) const {
    rounded({area.x + 2, area.y + 3, area.w, area.h}, platform::black.with_alpha(110));
    canvas_.fill(inset(area, border_width), panel_color);
    border(area);
}

void Ui::border(PixelRect area) const {
    canvas_.outline(area, palette::night);
    canvas_.outline(inset(area, 1), palette::bronze);
    canvas_.fill({area.x + 1, area.y + 1, area.w - 2, 1}, palette::ochre);
    canvas_.fill({area.x + 1, area.y + 1, 1, area.h - 2}, palette::clay);
    canvas_.outline(inset(area, 2), palette::umber);
    canvas_.outline(inset(area, 3), palette::night);
    for (const int x : {area.x, area.right() - 5}) {
        for (const int y : {area.y, area.bottom() - 5}) {
            draw_stud(canvas_, {x, y});
        }
    }
}

void Ui::picture(const render::Sprite& sprite, PixelRect area, int ticks) const {
    {
        const platform::ClipScope inside(canvas_, inset(area, border_width));
        atlas_.draw_centred(canvas_, sprite, middle(area), sprite.frame_at(ticks));
    }
    border(area);
}

void Ui::heading(std::string_view title, int y, int scale) const {
    const int centre = canvas_.width() / 2;
    const int top = y + large_.line_height(scale) / 2 - 2;
    if (large_.width(title, scale) > stage_area().w) {
        y += (large_.line_height(scale) - large_.line_height()) / 2;
        scale = 1;
    }
    const int width = large_.draw_within(
        canvas_, title, {centre, y},
        {.color = palette::gold, .align = Align::centre, .scale = scale}, stage_area().w);
    const int half = width / 2 + 8;
    const int side = std::min(48 * scale, centre - half - screen_margin);
    meander({centre - half - side, top}, side, palette::blue);
    meander({centre + half, top}, side, palette::blue);
}

PixelRect Ui::title_band(PixelRect area) const {
    return {area.x + 6, area.y + border_width, area.w - 12, large_.line_height() + 3};
}

int Ui::titled_frame_height() const {
    return large_.line_height() + 20;
}

PixelRect Ui::titled_frame(PixelRect area, std::string_view title) const {
    frame(area);
    // The band is the palace's own frieze: blue with a meander, over a red dado.
    const PixelRect band = title_band(area);
    canvas_.fill({band.x - 2, band.y + 2, band.w + 4, band.h - 2}, palette::navy);
    canvas_.fill({band.x, band.y, band.w, 2}, palette::navy);
    canvas_.fill({band.x - 2, band.bottom(), band.w + 4, 1}, palette::red);
    canvas_.fill({band.x - 2, band.bottom() + 1, band.w + 4, 1}, palette::gore);

    const render::Font& cut = large_.width(title) <= band.w - 4 ? large_ : regular_;

    const int width =
        cut.draw_within(canvas_, title, {middle(band).x, band.y + (band.h - cut.line_height()) / 2},
                        {.color = palette::gold, .align = Align::centre}, band.w - 4);
    const int side = title.empty() ? 0 : (band.w - width) / 2 - 8;
    meander({band.x + 2, middle(band).y - 2}, side, palette::blue);
    meander({band.right() - 2 - side, middle(band).y - 2}, side, palette::blue);
    return {area.x + padding, band.bottom() + 6, area.w - 2 * padding,
            area.h - titled_frame_height()};
}

void Ui::plate(PixelRect area, int alpha, Color edge) const {
    render::draw_plate(canvas_, area, static_cast<float>(alpha) / 255, edge);
}

void Ui::highlight(PixelRect area) const {
    rounded(area, palette::blood);
    canvas_.fill({area.x + 1, area.y, area.w - 2, 1}, palette::red);
    canvas_.fill({area.x + 1, area.bottom() - 1, area.w - 2, 1}, palette::gore);
}

void Ui::scroll_bar(PixelRect area, int first, int visible, int total) const {
    const PixelRect track{area.right() - 4, area.y, 3, area.h};
    const int length = std::max(6, track.h * visible / total);
    canvas_.fill(track, palette::slate);
    canvas_.fill({track.x, track.y + (track.h - length) * first / (total - visible), 3, length},
                 palette::ochre);
}

void Ui::meander(PixelPoint at, int width, Color color) const {
    const int repeats = width / meander_period;
    const int left = at.x + (width - repeats * meander_period) / 2;
    for (int i = 0; i < repeats; ++i) {
        for (const PixelRect stroke : meander_strokes) {
            canvas_.fill(
                {left + i * meander_period + stroke.x, at.y + stroke.y, stroke.w, stroke.h}, color);
        }
    }
}

void Ui::arrow(PixelPoint centre, PixelPoint way, Color color) const {
    for (int i = 0; i < 3; ++i) {
        const int half = 2 - i;
        const PixelPoint at{centre.x + way.x * (i - 1), centre.y + way.y * (i - 1)};
        canvas_.fill(way.x != 0 ? PixelRect{at.x, at.y - half, 1, 2 * half + 1}
                                : PixelRect{at.x - half, at.y, 2 * half + 1, 1},
                     color);
    }
}

int Ui::key_cap_width(std::string_view label) const {
    return cap_width(font(), label);
}

int Ui::key_cap(std::string_view label, PixelPoint at, int alpha) const {
    return draw_cap(*this, font(), label, at, alpha);
}

void Ui::prompts(std::span<const Prompt> prompts) {
    // A crowded bar gives up larger text first, then half its gaps, and then the arrows, which
    // need no telling.
    bool arrows = true;
    int gap = prompt_gap;
    const auto width_of = [&](const Prompt& each, const render::Font& cut) {
        if (!arrows && each.key <= MenuKey::right) return 0;
        const int cap = cap_width(cut, prompt_cap(controls_, each.key));
        return cap + (each.label.empty() ? 1 : 3 + cut.width(each.label) + gap);
    };
    const auto total = [&](const render::Font& cut) {
        int width = -gap;
        for (const Prompt& each : prompts) {
            width += width_of(each, cut);
        }
        return width;
    };
    const PixelRect bar{0, canvas_.height() - line() - 6, canvas_.width(), line() + 6};
    canvas_.fill(bar, palette::night.with_alpha(200));
    const render::Font& cut = total(font()) <= bar.w - 4 ? font() : regular_;
    if (total(cut) > bar.w) gap /= 2;
    arrows = total(cut) <= bar.w;
    PixelPoint at{(bar.w - total(cut)) / 2, bar.y + (bar.h - cut.line_height()) / 2 - 2};
    for (const Prompt& each : prompts) {
        const PixelRect area{at.x, bar.y, width_of(each, cut), bar.h};
        if (area.empty()) continue;
        const bool pointed_at = area.contains(controls_.menu().pointer);
        const int cap = draw_cap(*this, cut, prompt_cap(controls_, each.key), at, 255);
        cut.draw(canvas_, each.label, {at.x + cap + 3, at.y},
                 {.color = pointed_at ? palette::gold : palette::silver});
        button(area, each.key);
        at.x += area.w;
    }
}

void Ui::button(PixelRect area, MenuKey key) {
    if (button_count_ < buttons_.size()) buttons_[button_count_++] = {area, key};
}

std::optional<MenuKey> Ui::button_at(PixelPoint point) const {
    for (std::size_t i = 0; i < button_count_; ++i) {
        if (buttons_[i].area.contains(point)) return buttons_[i].key;
    }
    return std::nullopt;
}

} // namespace asterion::scenes
