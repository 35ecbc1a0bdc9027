#include "depth_sort.hpp"

#include "asterion/render/palette.hpp"
#include "cover.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/shapes.hpp"
#include "render/ground/masonry.hpp"

#include <tuple>

namespace asterion::render {
namespace {

/// Fainter than this, a figure is neither seen nor in the way.
constexpr float least_opacity = 0.3F;

bool has_role(const Figure& figure) {
    return figure.role != Role::none && figure.opacity >= least_opacity;
}

/// Upside down, in strips that sway.
void draw_reflection(const Frame& frame, const Figure& figure) {
    constexpr int strip = 2;
    const PixelRect upright = figure.area();
    const int top = 2 * figure.feet.y - upright.bottom() - 1;
    const Color color = faded(platform::rgb(0xb0dcff), 0.42F * figure.opacity);
    each_tile_of(tiles_under({upright.x, top, upright.w, upright.h}), [&](Tile tile) {
        const PixelRect water = open_water(frame.world.level, tile);
        for (int y = water.y; y < water.bottom(); y += strip) {
            const platform::ClipScope clip(
                frame.canvas, frame.on_canvas(intersect(water, {water.x, y, water.w, strip})));
            const int sway = nearest(0.9F * frame.wave(70, real(y) / 11));
            frame.draw(*figure.sprite, PixelPoint{upright.x + sway, top} + figure.sprite->anchor,
                       figure.frame, {.tint = color, .flip_y = true});
        }
    });
}

} // namespace

void DepthSort::clear(Rect tiles) {
    entries_.clear();
    entries_.reserve(static_cast<std::size_t>(tiles.w * tiles.h) * 4);
    scenery_.clear();
    scenery_.reserve(entries_.capacity());
}

void DepthSort::add(const Figure& figure) {
    if (figure.opacity > 0 && entries_.size() < entries_.capacity()) {
        entries_.push_back({figure, entries_.size()});
        if (figure.role != Role::none && figure.outline.a == 0)
            entries_.back().figure.outline = palette::gold;
    }
}

void DepthSort::sort() {
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::tuple{!entry.figure.flat, entry.figure.feet.y + entry.figure.forward,
                          entry.order};
    });
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (entries_[i].figure.presence == 0 && !entries_[i].figure.flat) scenery_.push_back(i);
    }
}

void DepthSort::list_sightings(const Frame& frame, Sightings& sightings) const {
    sightings.clear();
    for (const Role role : {Role::hero, Role::minotaur, Role::shade, Role::thing}) {
        for (const auto& [figure, order] : entries_) {
            if (figure.role != role || !has_role(figure)) continue;
            sightings.add({role, figure.sprite, figure.frame, frame.on_canvas(figure.area()),
                           figure.feet - frame.origin, figure.opacity, figure.outline});
        }
    }
}

void DepthSort::draw_on_floor(const Frame& frame) const {
    for (const auto& [figure, order] : entries_) {
        if (!figure.flat) draw_reflection(frame, figure);
        if (figure.girth > 0) draw_shadow(frame, figure);
        if (figure.shadow == nullptr) continue;
        frame.draw(*figure.shadow, figure.feet - PixelPoint{0, 1}, 0,
                   {.tint = faded(platform::white, figure.opacity)});
    }
}

/// It points away from the torch, is as long as the figure is tall, and fades in three steps.
void DepthSort::draw_shadow(const Frame& frame, const Figure& figure) const {
    const Spot base = spot_of(figure.feet) - Spot{0, 2};
    const Tile tile = tile_under(base);
    const float share = light_.torch(tile) / std::max(light_.brightness(tile), 0.01F);
    const Color color = faded(palette::night, 0.19F * fraction(share) * figure.opacity);
    if (color.a < 8) return;
    const Spot away = base - frame.hero - Spot{0, 2};
    const Spot along = unit(away);
    const Spot across = Spot{-along.y, along.x * 0.7F} * figure.girth;
    const float extent = real(figure.sprite->size.h) * (0.7F + fraction(length(away) / 64));
    for (const float part : {0.45F, 0.75F, 1.0F}) {
        const Spot end = base + along * (extent * part);
        const Spot spread = across * (1 + 0.4F * extent * part / std::max(length(away), 24.0F));
        const Spot cap = along * (figure.girth * 0.6F);
        fill_convex(frame,
                    {base - across, end - spread, end + cap - spread * 0.5F,
                     end + cap + spread * 0.5F, end + spread, base + across},
                    color);
    }
}

void DepthSort::draw(const Frame& frame) const {
    for (const auto& [figure, order] : entries_) {
        if (!figure.shines) figure.draw(frame, platform::white);
    }
}

void DepthSort::draw_over_ceiling(const Frame& frame) const {
    for (const auto& [figure, order] : entries_) {
        if (figure.presence > 0) continue;
        const PixelRect area = figure.area();
        const Rect tiles = tiles_under(area);
        for (int column = tiles.x; column < tiles.x + tiles.w; ++column) {
            const int height = behind_above(frame.world.level, figure, column) - area.y;
            if (height <= 0) continue;
            draw_part(frame, figure, {column * tile_pixels, area.y, tile_pixels, height},
                      platform::white);
        }
    }
}

void DepthSort::draw_crests(const Frame& frame) const {
    for (const auto& [figure, order] : entries_) {
        if (!figure.crested) continue;
        const Tile tile = tile_under(figure.feet);
        const PixelRect area = figure.area();
        draw_part(frame, figure, {area.x, area.y, area.w, corner_of(tile).y - area.y},
                  light_.color_at(spot_of(tile)));
    }
}

void DepthSort::draw_over_fog(const Frame& frame) const {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (entries_[i].figure.presence > 0) draw_presence(frame, i);
    }
}

void DepthSort::draw_outlines(const Frame& frame, const Particles& particles) const {
    // A crowd of shades would cost the frame, and they are sorted last.
    std::size_t left = Sightings::capacity;
    for (std::size_t i = 0; i < entries_.size() && left > 0; ++i) {
        if (!has_role(entries_[i].figure)) continue;
        const Figure& figure = entries_[i].figure;
        if (is_crowded_out(frame, i, particles.cloud(figure.area()))) {
            if (figure.role == Role::hero && !frame.world.hero.hidden)
                figure.draw(frame, faded(platform::white, 0.35F));
            Silhouette(frame.atlas, figure)
                .draw_outline(frame, faded(figure.outline, figure.opacity));
        }
        --left;
    }
}

bool DepthSort::is_crowded_out(const Frame& frame, std::size_t index, float clouded) const {
    const Figure& figure = entries_[index].figure;
    // Well short of a half, since a sign may yet take as much again, and more of what is small.
    const float most_hidden = figure.role == Role::thing ? 0.1F : 0.23F;
    if (clouded > most_hidden) return true;
    const PixelRect area = figure.area();
    Cover cover(frame.world.level, figure);
    bool crowded = clouded > 0;
    for (const auto& [other, order] : std::span{entries_}.subspan(index + 1)) {
        if (other.opacity < least_opacity || (other.flat && other.presence == 0)) continue;
        cover.add(frame.atlas, other);
        crowded = crowded || (other.presence > 0 && !intersect(other.area(), area).empty());
    }
    // Scenery alone has outlined the part that it hides, which will do until that is most of it.
    return !cover.empty() && cover.hides_over(crowded ? most_hidden - clouded : 0.42F,
                                              Silhouette(frame.atlas, figure));
}

void DepthSort::draw_presence(const Frame& frame, std::size_t index) const {
    const Figure& figure = entries_[index].figure;
    const Color lit = light_.color_at(spot_of(figure.feet) - Spot{0, figure.flat ? 0.0F : 4.0F});
    const Color color = mixed(lit, platform::white, figure.presence);
    Cover cover(frame.world.level, figure);
    for (auto next = std::ranges::upper_bound(scenery_, index); next != scenery_.end(); ++next) {
        const Figure& other = entries_[*next].figure;
        // Flames are many, so only what is solid enough to cast a shadow is worth hiding them.
        if (!figure.shines || other.girth > 0) cover.add(frame.atlas, other);
    }
    cover.draw_figure(frame, color);
    if (figure.rim.a == 0) return;
    const Silhouette silhouette(frame.atlas, figure);
    const PixelPoint way = nearest(unit(frame.hero - spot_of(figure.feet)));
    const auto lit_rim = [&](PixelPoint from) {
        const RowBits rim = silhouette.facing(from, way);
        return rim & ~cover.hidden_of(rim, from);
    };
    each_pixel_in_rows(silhouette.area(), lit_rim,
                       [&](PixelPoint at) { frame.plot(at, faded(figure.rim, figure.opacity)); });
}

} // namespace asterion::render
