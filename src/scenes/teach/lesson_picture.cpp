#include "lesson_picture.hpp"

#include "asterion/core/table.hpp"

namespace asterion::scenes {
namespace {

constexpr std::array lure_cues{
    Cue{30, 200, "trap-set", {92, 62}},
    Cue{0, 45, "hero-kneel-right", {76, 64}},
    Cue{45, 95, "hero-walk-left", {76, 64}, {-52, 0}},
    Cue{95, curtain, "hero-idle-right", {24, 64}},
    Cue{125, 200, "minotaur-proud-run-left", {200, 66}, {-104, 0}, "sign-hunt"},
    Cue{200, curtain, "minotaur-proud-caught-left", {96, 66}},
    Cue{200, curtain, "trap-snap", {92, 68}},
    Cue{200, 212, "burst", {92, 58}},
};

constexpr std::array corner_cues{
    Cue{0, 156, "trap-set", {96, 66}},
    Cue{0, curtain, "hero-idle-right", {24, 68}},
    Cue{50, 126, "minotaur-wary-run-down", {142, -2}, {0, 72}, "sign-hunt"},
    Cue{126, 156, "minotaur-wary-run-left", {142, 70}, {-42, 0}, "sign-hunt"},
    Cue{156, curtain, "minotaur-wary-caught-left", {100, 70}},
    Cue{156, curtain, "trap-snap", {96, 72}},
    Cue{156, 168, "burst", {96, 62}},
};

constexpr std::array dodge_cues{
    Cue{0, 178, "trap-set", {84, 52}},
    Cue{20, 70, "minotaur-raging-run-left", {200, 57}, {-62, 0}, "sign-hunt"},
    Cue{70, 155, "minotaur-raging-windup-left", {138, 57}, {}, "sign-wind-up"},
    Cue{155, 230, "minotaur-raging-charge-left", {138, 57}, {-176, 0}},
    Cue{178, curtain, "trap-snap", {84, 56}},
    Cue{178, 190, "burst", {84, 48}},
    Cue{0, 125, "hero-idle-right", {40, 55}},
    Cue{125, 143, "hero-sprint-down", {40, 55}, {0, 23}},
    Cue{143, curtain, "hero-idle-right", {40, 78}},
};

constexpr std::array feint_cues{
    Cue{0, 208, "trap-set", {84, 52}},
    Cue{0,
        30,
        "minotaur-wary-run-left",
        {200, 57},
        {-50, 0},
        "sign-hunt",
        "minotaur-ashen-run-left"},
    Cue{30,
        75,
        "minotaur-wary-windup-left",
        {150, 57},
        {},
        "sign-wind-up",
        "minotaur-ashen-windup-left"},
    Cue{75, 105, "minotaur-wary-walk-left", {150, 57}, {-12, 0}, {}, "minotaur-ashen-walk-left"},
    Cue{105,
        185,
        "minotaur-wary-windup-left",
        {138, 57},
        {},
        "sign-wind-up",
        "minotaur-ashen-windup-left"},
    Cue{185,
        260,
        "minotaur-wary-charge-left",
        {138, 57},
        {-176, 0},
        {},
        "minotaur-ashen-charge-left"},
    Cue{208, curtain, "trap-snap", {84, 56}},
    Cue{208, 220, "burst", {84, 48}},
    Cue{0, 157, "hero-idle-right", {40, 55}},
    Cue{157, 175, "hero-sprint-down", {40, 55}, {0, 23}},
    Cue{175, curtain, "hero-idle-right", {40, 78}},
};

constexpr std::array lure_marks{FloorMark{105, 200, {28, 58, 140, 1}, palette::scarlet}};
constexpr std::array corner_marks{FloorMark{30, 156, {28, 62, 140, 1}, palette::scarlet}};
constexpr std::array dodge_marks{
    FloorMark{70, 118, {0, 45, 128, 14}, palette::gold.with_alpha(90)},
    FloorMark{118, 175, {0, 45, 128, 14}, palette::scarlet.with_alpha(150)}};

constexpr std::array feint_marks{
    FloorMark{30, 75, {0, 45, 140, 14}, palette::gold.with_alpha(90)},
    FloorMark{105, 150, {0, 45, 128, 14}, palette::gold.with_alpha(90)},
    FloorMark{150, 205, {0, 45, 128, 14}, palette::scarlet.with_alpha(150)}};

constexpr Table<Temper, PuppetPlay> puppet_plays{{
    {Temper::proud, {lure_cues, lure_marks, {0, 0, 172, 36}}},
    {Temper::wary, {corner_cues, corner_marks, {0, 0, 114, 44}}},
    {Temper::raging, {dodge_cues, dodge_marks}},
    {Temper::cunning, {feint_cues, feint_marks}},
}};

} // namespace

void draw_lesson_picture(const Context& context, Temper temper, PixelPoint corner, int ticks,
                         std::string_view hero) {
    draw_puppet_play(context, puppet_plays[temper], corner, ticks, hero);
}

} // namespace asterion::scenes
