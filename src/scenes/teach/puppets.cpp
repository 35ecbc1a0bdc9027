#include "puppets.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

constexpr int flagstone = 16;

void draw_set(const Ui& ui, PixelRect floor, PixelRect wall) {
    Canvas& canvas = ui.canvas();
    canvas.fill(floor, palette::umber);
    for (int row = 0; row * flagstone < floor.h; ++row) {
        for (int x = -(row % 2) * flagstone / 2; x < floor.w; x += flagstone) {
            canvas.fill({floor.x + x, floor.y + row * flagstone, flagstone - 1, flagstone - 1},
                        palette::bronze.with_alpha((x + row) % 3 == 0 ? 190 : 240));
        }
    }
    const PixelRect face{wall.x, wall.bottom() - 24, wall.w, 24};
    canvas.fill({wall.x, wall.y, wall.w + 1, wall.h + 3}, palette::night.with_alpha(90));
    canvas.fill(wall, palette::coal);
    canvas.fill({wall.right() - 2, wall.y, 2, wall.h}, palette::ochre);
    canvas.fill(face, palette::clay);
    for (int course = 0; course < 2; ++course) {
        const int y = face.y + 11 + 5 * course;
        canvas.fill({face.x, y + 4, face.w, 1}, palette::bronze);
        for (int x = 3 + 6 * course; x < face.w; x += 12) {
            canvas.fill({face.x + x, y, 1, 4}, palette::bronze);
        }
    }
    canvas.fill({face.x, face.y, face.w, 2}, palette::ochre);
    canvas.fill({face.x, face.y + 3, face.w, 7}, palette::navy);
    ui.meander({face.x, face.y + 4}, face.w, palette::blue);
    canvas.fill({face.x, face.bottom() - 4, face.w, 4}, palette::blood);
}

/// A pool of torchlight, in square cells like the game's own fog.
void light_set(Canvas& canvas, PixelRect floor) {
    constexpr int cell = flagstone / 2;
    for (int y = 0; y < floor.h; y += cell) {
        for (int x = 0; x < floor.w; x += cell) {
            const PixelPoint off{x - floor.w * 2 / 5, 2 * (y - floor.h * 2 / 3)};
            const int gloom = (off.x * off.x + off.y * off.y) / 80;
            const PixelRect square{floor.x + x, floor.y + y, cell, cell};
            canvas.fill(square, palette::amber.with_alpha(40 - gloom));
            canvas.fill(square, palette::night.with_alpha(std::min(gloom, 170)));
        }
    }
}

void draw_cue(const Context& context, const Cue& cue, PixelPoint origin, int now,
              std::string_view hero) {
    const int age = now - cue.begins;
    const int length = cue.ends - cue.begins;
    const PixelPoint at =
        origin + cue.from + PixelPoint{cue.travel.x * age / length, cue.travel.y * age / length};
    const auto draw = [&](std::string_view name, PixelPoint place) {
        const render::Sprite& sprite = context.atlas[name];
        context.atlas.draw(context.canvas, sprite, place, sprite.frame_at(age));
    };
    constexpr std::string_view part = "hero";
    if (cue.sprite.starts_with(part)) {
        text::Text cast;
        cast += hero;
        draw(cast += cue.sprite.substr(part.size()), at);
    } else {
        draw(cue.sprite, at);
    }
    if (!cue.paint.empty()) draw(cue.paint, at);
    const int height = std::min(context.atlas[cue.sprite].anchor.y + 6, 43);
    if (!cue.sign.empty()) draw(cue.sign, at - PixelPoint{0, height});
}

} // namespace

void draw_puppet_play(const Context& context, const PuppetPlay& play, PixelPoint corner, int ticks,
                      std::string_view hero) {
    const PixelRect frame = placed(corner, puppet_theatre_size);
    const PixelRect floor = inset(frame, Ui::border_width);
    const auto on_floor = [floor](PixelRect area) {
        return PixelRect{floor.x + area.x, floor.y + area.y, area.w, area.h};
    };
    const int now = ticks % curtain;
    {
        const platform::ClipScope inside(context.canvas, floor);
        draw_set(context.ui, floor, on_floor(play.wall));
        light_set(context.canvas, floor);
        for (const FloorMark& mark : play.marks) {
            if (now >= mark.begins && now < mark.ends)
                context.canvas.fill(on_floor(mark.area), mark.color);
        }
        for (const Cue& cue : play.cues) {
            if (now >= cue.begins && now < cue.ends)
                draw_cue(context, cue, {floor.x, floor.y}, now, hero);
        }
        const int from_the_join = std::min(now, curtain - now);
        context.canvas.fill(floor, palette::night.with_alpha(255 - 20 * from_the_join));
    }
    context.ui.border(frame);
}

} // namespace asterion::scenes
