#include "asterion/scenes/controls.hpp"
#include "help_pages.hpp"
#include "scenes/ui/bindings.hpp"

#include <array>

namespace asterion::scenes {
namespace {

/// Where a key or button lies, in pixels from the picture's top left.
struct Spot {
    Button button;
    PixelRect area;
};

constexpr int key_pitch = 14;

std::string label_on(const Context& context, Button button) {
    switch (button) {
    case Button::up: return "↑";
    case Button::down: return "↓";
    case Button::left: return "←";
    case Button::right: return "→";
    default: return context.controls.label(button);
    }
}

void draw_spot(const Context& context, const Spot& spot, PixelPoint origin) {
    const Ui& ui = context.ui;
    const PixelRect area{origin.x + spot.area.x, origin.y + spot.area.y, spot.area.w, spot.area.h};
    if (is_free(context.settings, spot.button)) {
        ui.rounded(area, is_pad(spot.button) ? palette::coal : palette::slate);
        return;
    }
    ui.rounded(area, palette::clay);
    ui.rounded({area.x, area.y, area.w, area.h - 1}, palette::sand);
    std::string label = label_on(context, spot.button);
    if (ui.small_font().width(label) > area.w) label = context.desktop.label(spot.button);
    if (area.h < 11 || ui.small_font().width(label) > area.w) return;
    ui.small_font().draw(ui.canvas(), label, {middle(area).x + 1, middle(area).y - 7},
                         {palette::ink, Align::centre, render::Relief::none});
}

void draw_keyboard(const Context& context, PixelPoint top_middle) {
    using enum Button;
    const PixelPoint origin{top_middle.x - 122, top_middle.y};
    const auto row = [&](int number, int start, int first_width,
                         std::initializer_list<Button> keys) {
        int width = first_width;
        for (const Button key : keys) {
            draw_spot(context, {key, {start, number * key_pitch, width - 1, key_pitch - 1}},
                      origin);
            start += width;
            width = key_pitch;
        }
    };
    row(0, 0, 30,
        {escape, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
         minus, equals});
    row(1, 0, 36, {tab, q, w, e, r, t, y, u, i, o, p, left_bracket});
    row(2, 0, 40, {caps_lock, a, s, d, f, g, h, j, k, l, semicolon, apostrophe});
    row(3, 0, 47, {left_shift, z, x, c, v, b, n, m, comma, period, slash});
    row(4, 0, 36, {left_ctrl});
    row(4, 36, 24, {left_alt});
    row(4, 60, 88, {space});
    row(4, 148, 24, {right_alt});
    row(3, 217, key_pitch, {up});
    row(4, 203, key_pitch, {left, down, right});
}

void draw_pad(const Context& context, PixelPoint top_middle) {
    using enum Button;
    const PixelPoint origin{top_middle.x - 80, top_middle.y};
    const auto body = [&](PixelRect area, int radius, Color color) {
        for (int step = 0; step <= radius; ++step) {
            const int side = (radius - step) * (radius - step) / radius;
            context.canvas.fill({origin.x + area.x + side, origin.y + area.y + step,
                                 area.w - 2 * side, area.h - 2 * step},
                                color);
        }
    };
    body({4, 14, 152, 46}, 12, palette::iron);
    body({0, 30, 42, 40}, 14, palette::iron);
    body({118, 30, 42, 40}, 14, palette::iron);
    body({13, 22, 24, 24}, 9, palette::coal);
    body({16, 25, 18, 18}, 7, palette::sand);
    body({91, 40, 18, 18}, 7, palette::coal);
    constexpr std::array<Spot, 14> spots{{
        {pad_left_trigger, {2, 1, 20, 12}},
        {pad_left_shoulder, {24, 1, 24, 12}},
        {pad_right_shoulder, {112, 1, 24, 12}},
        {pad_right_trigger, {138, 1, 20, 12}},
        {pad_back, {48, 20, 30, 12}},
        {pad_start, {81, 20, 30, 12}},
        {pad_y, {127, 19, 12, 12}},
        {pad_x, {115, 30, 12, 12}},
        {pad_b, {139, 30, 12, 12}},
        {pad_a, {127, 41, 12, 12}},
        {pad_up, {53, 37, 7, 7}},
        {pad_left, {46, 44, 7, 7}},
        {pad_right, {60, 44, 7, 7}},
        {pad_down, {53, 51, 7, 7}},
    }};
    for (const Spot& spot : spots) {
        draw_spot(context, spot, origin);
    }
}

} // namespace

void draw_controls_picture(const Context& context, PixelPoint top_middle) {
    if (context.controls.using_pad()) {
        draw_pad(context, top_middle);
    } else {
        draw_keyboard(context, top_middle);
    }
}

void draw_cost(const Context& context, Materials cost, PixelPoint at) {
    const auto pieces = [&](std::string_view sprite, int count, int y) {
        for (int i = 0; i < count; ++i) {
            context.atlas.draw_centred(context.canvas, context.atlas[sprite], {at.x - 13 * i, y});
        }
    };
    pieces("scrap", cost.scrap, at.y - (cost.rope > 0 ? 6 : 0));
    pieces("rope", cost.rope, at.y + (cost.scrap > 0 ? 6 : 0));
}

} // namespace asterion::scenes
