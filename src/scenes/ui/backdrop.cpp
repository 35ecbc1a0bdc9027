#include "backdrop.hpp"

#include "asterion/render/palette.hpp"

#include <array>

namespace asterion::scenes {
namespace {

using platform::PixelPoint;

/// A number below `limit` that looks random and depends only on `index`.
int strewn(std::int64_t index, int limit) {
    auto mixed = static_cast<std::uint32_t>(index + 1) * 2654435761U;
    mixed = (mixed ^ (mixed >> 15U)) * 2246822519U;
    return static_cast<int>((mixed ^ (mixed >> 13U)) % static_cast<std::uint32_t>(limit));
}

/// The layers of tools/art/drawn/title.py, placed round the point where he meets the horizon.
class TitleLayers {
public:
    /// `land` is the height of what lies below the horizon.
    TitleLayers(platform::Canvas& canvas, const render::Atlas& atlas, std::int64_t ticks, int land)
        : canvas_(canvas), atlas_(atlas),
          ticks_(ticks), origin_{canvas.width() / 2 + std::min(canvas.width() / 4, 170),
                                 canvas.height() - land} {}

    PixelPoint origin() const { return origin_; }

    /// Bright stars would be taken for rooms, or for full stops in the text over them.
    enum class Stars : std::uint8_t { faint, mixed };

    void sky(Stars stars = Stars::mixed) const {
        canvas_.clear(render::palette::night);
        repeat("title-sky");
        const auto& bright = atlas_["title-star"];
        const auto& faint = atlas_["title-star-faint"];
        const int height = std::max(origin_.y - 30, 1);
        for (std::int64_t i = 0; i < canvas_.width() * height / 700; ++i) {
            const PixelPoint at{strewn(3 * i, canvas_.width()), strewn(3 * i + 1, height)};
            const auto& star = stars == Stars::mixed && i % 5 == 0 ? bright : faint;
            atlas_.draw(canvas_, star, at, star.frame_at(ticks_ + strewn(3 * i + 2, 1000)));
        }
    }

    void moon() const {
        put("title-moon");
        drift("title-cloud-0", 0, 104, 14);
        drift("title-cloud-1", 330, 52, 22);
        drift("title-cloud-2", 520, 128, 9);
    }

    void hills() const { repeat("title-hills"); }

    /// His head follows his shoulders a moment later.
    void minotaur() const {
        put("title-body", {0, breath(ticks_ + 20)});
        put("title-head", {0, breath(ticks_)});
        put("title-eyes", {0, breath(ticks_)});
    }

    void embers() const {
        const auto& ember = atlas_["title-ember"];
        const int life = ember.duration();
        for (std::int64_t i = 0; i < 26; ++i) {
            const std::int64_t time = ticks_ + strewn(i, life);
            const auto age = static_cast<int>(time % life);
            const std::int64_t spark = time / life * 64 + i * 2;
            const int rise = age * (12 + strewn(spark + 1, 24)) / 64;
            const PixelPoint at{strewn(spark, 170) - 85 - rise * rise / 260, 16 - rise};
            atlas_.draw(canvas_, ember, origin_ + at, ember.frame_at(age));
        }
    }

    void ground(const Painting& ledge) const {
        put("title-maze", {0, -4});
        ledge.draw(canvas_, {origin_.x - 64, canvas_.height()}, ticks_);
    }

private:
    static int breath(std::int64_t ticks) {
        constexpr std::array<int, 6> heights{0, 0, 1, 2, 2, 1};
        return heights.at(static_cast<std::size_t>(ticks / 40) % heights.size());
    }

    void put(std::string_view name, PixelPoint offset = {}) const {
        const auto& sprite = atlas_[name];
        atlas_.draw(canvas_, sprite, origin_ + offset, sprite.frame_at(ticks_));
    }

    void repeat(std::string_view name) const {
        const auto& sprite = atlas_[name];
        for (int x = 0; x < canvas_.width(); x += sprite.size.w) {
            atlas_.draw(canvas_, sprite, {x, origin_.y});
        }
    }

    void drift(std::string_view name, int start, int height, int ticks_per_pixel) const {
        const auto& cloud = atlas_[name];
        const int lap = canvas_.width() + cloud.size.w - cloud.anchor.x;
        const auto travelled = static_cast<int>((start + ticks_ / ticks_per_pixel + 120) % lap);
        atlas_.draw(canvas_, cloud, {canvas_.width() - travelled, origin_.y - height});
    }

    platform::Canvas& canvas_;
    const render::Atlas& atlas_;
    std::int64_t ticks_;
    PixelPoint origin_;
};

int maze_height(const render::Atlas& atlas) {
    return atlas["title-maze"].size.h - 4;
}

} // namespace

void draw_night(platform::Canvas& canvas, const render::Atlas& atlas, std::int64_t ticks) {
    const TitleLayers layers{canvas, atlas, ticks, 12};
    layers.sky(TitleLayers::Stars::faint);
    layers.hills();
}

void draw_title_picture(platform::Canvas& canvas, const render::Atlas& atlas, std::int64_t ticks) {
    const TitleLayers layers{canvas, atlas, ticks, maze_height(atlas)};
    layers.sky();
    layers.moon();
    layers.hills();
    layers.minotaur();
    layers.embers();
    layers.ground({atlas, "title-ledge", std::nullopt});
}

PixelPoint draw_ending_picture(platform::Canvas& canvas, const render::Atlas& atlas,
                               const Painting& ledge, std::int64_t ticks) {
    const TitleLayers layers{canvas, atlas, ticks, maze_height(atlas)};
    layers.sky(TitleLayers::Stars::faint);
    layers.hills();
    layers.ground(ledge);
    return layers.origin();
}

int title_column(platform::PixelSize canvas) {
    return canvas.w / 2 - std::min(canvas.w / 4 - 4, 150);
}

} // namespace asterion::scenes
