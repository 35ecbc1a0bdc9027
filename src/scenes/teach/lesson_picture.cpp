#include "lesson_picture.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

constexpr int lesson_ticks = 300;
constexpr int flagstone = 16;

/// What a puppet does from tick `begins` until `ends`. Places are pixels inside the frame.
struct Cue {
    int begins;
    int ends;
    std::string_view sprite;
    PixelPoint from;
    PixelPoint travel{};
    std::string_view sign{}; ///< Over its head.
};

/// A mark on the floor from tick `begins` until `ends`.
struct FloorMark {
    int begins = 0;
    int ends = 0;
    PixelRect area;
    Color color;
};

struct PuppetPlay {
    std::span<const Cue> cues; ///< Back to front.
    FloorMark mark;
    PixelRect wall;
};

constexpr std::array lure_cues{
    Cue{30, 200, "trap-set", {92, 62}},
    Cue{0, 45, "hero-kneel-right", {76, 64}},
    Cue{45, 95, "hero-walk-left", {76, 64}, {-52, 0}},
    Cue{95, lesson_ticks, "hero-idle-right", {24, 64}},
    Cue{125, 200, "minotaur-proud-run-left", {200, 66}, {-104, 0}, "sign-hunt"},
    Cue{200, lesson_ticks, "minotaur-proud-caught-left", {96, 66}},
    Cue{200, lesson_ticks, "trap-snap", {92, 68}},
    Cue{200, 212, "burst", {92, 58}},
};

constexpr std::array corner_cues{
    Cue{0, 156, "trap-set", {96, 66}},
    Cue{0, lesson_ticks, "hero-idle-right", {24, 68}},
    Cue{50, 126, "minotaur-wary-run-down", {142, -2}, {0, 72}, "sign-hunt"},
    Cue{126, 156, "minotaur-wary-run-left", {142, 70}, {-42, 0}, "sign-hunt"},
    Cue{156, lesson_ticks, "minotaur-wary-caught-left", {100, 70}},
    Cue{156, lesson_ticks, "trap-snap", {96, 72}},
    Cue{156, 168, "burst", {96, 62}},
};

constexpr std::array dodge_cues{
    Cue{0, 178, "trap-set", {84, 52}},
    Cue{20, 70, "minotaur-raging-run-left", {200, 57}, {-62, 0}, "sign-hunt"},
    Cue{70, 155, "minotaur-raging-windup-left", {138, 57}, {}, "sign-wind-up"},
    Cue{155, 230, "minotaur-raging-charge-left", {138, 57}, {-176, 0}},
    Cue{178, lesson_ticks, "trap-snap", {84, 56}},
    Cue{178, 190, "burst", {84, 48}},
    Cue{0, 125, "hero-idle-right", {40, 55}},
    Cue{125, 143, "hero-sprint-down", {40, 55}, {0, 23}},
    Cue{143, lesson_ticks, "hero-idle-right", {40, 78}},
};

constexpr std::array<PuppetPlay, count_of<Temper>> puppet_plays{{
    {lure_cues, {105, 200, {28, 58, 140, 1}, palette::scarlet}, {0, 0, 172, 36}},
    {corner_cues, {30, 156, {28, 62, 140, 1}, palette::scarlet}, {0, 0, 114, 44}},
    {dodge_cues, {70, 175, {0, 45, 128, 14}, palette::scarlet.with_alpha(80)}, {0, 0, 172, 30}},
}};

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

void draw_cue(const Context& context, const Cue& cue, PixelPoint origin, int now) {
    const int age = now - cue.begins;
    const int length = cue.ends - cue.begins;
    const PixelPoint at =
        origin + cue.from + PixelPoint{cue.travel.x * age / length, cue.travel.y * age / length};
    const auto draw = [&](std::string_view name, PixelPoint place) {
        const render::Sprite& sprite = context.atlas[name];
        context.atlas.draw(context.canvas, sprite, place, sprite.frame_at(age));
    };
    draw(cue.sprite, at);
    if (!cue.sign.empty()) draw(cue.sign, at - PixelPoint{0, 43});
}

} // namespace

void draw_lesson_picture(const Context& context, Temper temper, PixelPoint corner, int ticks) {
    const PixelRect frame = placed(corner, lesson_picture_size);
    const PixelRect floor = inset(frame, Ui::border_width);
    const auto on_floor = [floor](PixelRect area) {
        return PixelRect{floor.x + area.x, floor.y + area.y, area.w, area.h};
    };
    const PuppetPlay& play = puppet_plays[index_of(temper)];
    const int now = ticks % lesson_ticks;
    {
        const platform::ClipScope inside(context.canvas, floor);
        draw_set(context.ui, floor, on_floor(play.wall));
        light_set(context.canvas, floor);
        if (now >= play.mark.begins && now < play.mark.ends) {
            context.canvas.fill(on_floor(play.mark.area), play.mark.color);
        }
        for (const Cue& cue : play.cues) {
            if (now >= cue.begins && now < cue.ends)
                draw_cue(context, cue, {floor.x, floor.y}, now);
        }
        const int from_the_join = std::min(now, lesson_ticks - now);
        context.canvas.fill(floor, palette::night.with_alpha(255 - 20 * from_the_join));
    }
    context.ui.border(frame);
}

} // namespace asterion::scenes
