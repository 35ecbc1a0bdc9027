#include "seascape.hpp"

#include "asterion/render/palette.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace asterion::scenes {

using platform::PixelPoint;
using platform::PixelRect;

Seascape::Seascape(platform::Canvas& canvas, const render::Atlas& atlas, int ticks)
    : canvas_(canvas), atlas_(atlas), ticks_(ticks), waterline_(canvas.height() * 2 / 3 + 19),
      horizon_(waterline_ - 52), deck_{canvas.width() / 2 + 32,
                                       waterline_ - 22 + swell(1.4F, 320)} {}

int Seascape::swell(float height, float period, float phase) const {
    const float turns = static_cast<float>(ticks_) / period;
    return static_cast<int>(
        std::lround(height * std::sin(2 * std::numbers::pi_v<float> * turns + phase)));
}

void Seascape::draw_behind(Sail sail) const {
    draw_sky();
    atlas_.draw(canvas_, atlas_["ship-crete"], {canvas_.width() - 52, horizon_});
    draw_gulls();
    draw_sea(horizon_, waterline_);
    atlas_.draw(canvas_, atlas_["ship-rigging"], deck_);
    draw_sail(sail);
}

void Seascape::draw_in_front() const {
    atlas_.draw(canvas_, atlas_["ship-hull"], deck_);
    draw_sea(waterline_, canvas_.height());
    draw_wash();
    for (const PixelPoint hook : {PixelPoint{-133, -37}, PixelPoint{153, -25}}) {
        const PixelPoint lamp = deck_ + hook + PixelPoint{swell(1.2F, 320, 1.5F), 0};
        canvas_.line(deck_ + hook - PixelPoint{0, 9}, lamp, render::palette::night);
        canvas_.fill({lamp.x - 2, lamp.y - 2, 5, 7}, render::palette::ink);
        canvas_.fill({lamp.x - 1, lamp.y - 1, 3, 4}, render::palette::gold);
        atlas_.draw(canvas_, atlas_["halo"], lamp, 0,
                    {.tint = render::palette::ember.with_alpha(170 + swell(30, 37)),
                     .blend = platform::Blend::add});
    }
}

void Seascape::draw_sky() const {
    canvas_.clear(platform::rgb(0x141f3a));
    const render::Sprite& sky = atlas_["ship-sky"];
    for (int x = 0; x < canvas_.width(); x += sky.size.w) {
        atlas_.draw(canvas_, sky, {x, horizon_});
    }
    const int night = std::max(1, horizon_ - 56);
    for (int i = 0; i < canvas_.width() * night / 520; ++i) {
        const render::Sprite& star = atlas_[i % 7 == 0 ? "title-star" : "title-star-faint"];
        const PixelPoint at{(i * i * 37 + i * 151) % canvas_.width(),
                            (i * i * 13 + i * 71) % night};
        atlas_.draw(canvas_, star, at, star.frame_at(ticks_ + i * 83));
    }
    int height = 58;
    for (const char* name : {"title-cloud-0", "title-cloud-2", "title-cloud-1"}) {
        const render::Sprite& cloud = atlas_[name];
        const int lap = canvas_.width() + cloud.size.w + 8;
        const int x = (height * 11 + ticks_ * 4 / height) % lap - cloud.size.w - 4;
        atlas_.draw(canvas_, cloud, {x, horizon_ - height});
        height += 19;
    }
}

void Seascape::draw_gulls() const {
    for (int gull = 0; gull < 3; ++gull) {
        const auto phase = static_cast<float>(gull) * 2.1F;
        const PixelPoint at{canvas_.width() - 70 + swell(44, 1500, phase),
                            horizon_ - 62 + swell(9, 610, 2 * phase)};
        const int beat = swell(1.6F, 50, phase);
        for (const int side : {-3, 3}) {
            canvas_.line(at, at + PixelPoint{side, beat - 1}, render::palette::silver);
        }
    }
}

void Seascape::draw_sea(int top, int bottom) const {
    const render::Sprite& sea = atlas_["ship-sea"];
    const PixelRect whole = sea.source(0);
    for (int y = top; y < bottom; ++y) {
        const int depth = y - horizon_;
        // Below the picture, its darkest half serves again.
        const int row = depth < whole.h ? depth : whole.h - 1 - depth % (whole.h / 2);
        const auto near = static_cast<float>(depth);
        const int slid = ticks_ / 4 * (depth + 10) / 260 + swell(1 + near / 22, 230, near * 0.8F);
        for (int x = -((slid + whole.w) % whole.w); x < canvas_.width(); x += whole.w) {
            canvas_.draw(atlas_.texture(sea), {whole.x, whole.y + row, whole.w, 1}, {x, y});
        }
    }
}

/// Its belly moves with the wind, and its yard and its foot do not.
void Seascape::draw_sail(Sail sail) const {
    const render::Sprite& cloth = atlas_[render::sprite_name("ship-sail-", name_of(sail))];
    const PixelRect whole = cloth.source(0);
    for (int row = 0; row < whole.h; ++row) {
        const float down = static_cast<float>(row) / static_cast<float>(whole.h);
        const int blown = swell(2.2F * std::sin(down * std::numbers::pi_v<float>), 210, -2 * down);
        canvas_.draw(atlas_.texture(cloth), {whole.x, whole.y + row, whole.w, 1},
                     deck_ - cloth.anchor + PixelPoint{blown, row});
    }
}

/// The hull's shadow, and foam along it.
void Seascape::draw_wash() const {
    for (int row = 0; row < 14; ++row) {
        const int half = 138 - 3 * row;
        canvas_.fill({deck_.x + 8 - half + swell(3, 170, static_cast<float>(row)), waterline_ + row,
                      2 * half, 1},
                     render::palette::night.with_alpha(170 - 11 * row));
    }
    for (int x = -150; x < 164; x += 7) {
        const int lap = swell(1.3F, 140, static_cast<float>(x) * 0.19F);
        canvas_.fill({deck_.x + x, waterline_ - std::max(lap, 0), 5 + lap, 1},
                     render::palette::sky.with_alpha(110 + 60 * lap));
    }
}

} // namespace asterion::scenes
