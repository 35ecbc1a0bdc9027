#include "asterion/render/parchment.hpp"

#include "asterion/render/font.hpp"
#include "named_sprites.hpp"
#include "paper.hpp"
#include "space.hpp"
#include "wording.hpp"

namespace asterion::render {
namespace {

using platform::Blend;

constexpr TextStyle in_ink{.color = palette::ink, .relief = Relief::none};
constexpr Color water_ink = platform::rgb(0x9cc0dc);

/// Puts one chart on a sheet.
class Cartographer {
public:
    Cartographer(const Atlas& atlas, const World& world, const Chart& chart, Canvas& canvas)
        : atlas_(atlas), world_(world), chart_(chart), canvas_(canvas),
          font_(atlas, chart.large_text ? Font::Cut::large : Font::Cut::regular) {}

    void draw() {
        const int margin = canvas_.width() < 300 ? 9 : 14;
        field_ = {margin, margin, canvas_.width() - 2 * margin, canvas_.height() - 2 * margin};
        if (!chart_.title.empty()) draw_title();
        if (chart_.legend && field_.w >= 300 && field_.h >= 150) draw_legend();
        if (field_.empty()) return;
        choose_scale();
        draw_ground();
        draw_trail(chart_.minotaur_trail, palette::navy, true);
        draw_trail(chart_.hero_trail, palette::red, false);
        draw_marks();
    }

private:
    enum class Known : std::uint8_t { nothing, rock, ground };

    bool knows(Tile tile) const { return chart_.whole || world_.visited.at(tile) != 0; }

    /// Rock is known where it bounds known ground, so beyond the edge too.
    Known known_at(PixelPoint pixel) const {
        const Tile tile = tile_at(pixel);
        if (world_.level.at(tile) == Terrain::rock) return Known::rock;
        return knows(tile) ? Known::ground : Known::nothing;
    }

    Tile tile_at(PixelPoint pixel) const {
        const Spot place = (spot_of(pixel - zero_) + Spot{0.5F, 0.5F}) * (1 / scale_);
        return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
    }

    PixelPoint pixel_of(Position position) const {
        return zero_ + nearest(spot_of(position) * (scale_ / tile_pixels) - Spot{0.5F, 0.5F});
    }

    const Sprite& goal_mark() const {
        return atlas_[world_.terms.last_depth ? "ink-gate" : "ink-stair"];
    }

    void draw_title();
    void draw_legend();
    Rect known_bounds() const;
    void choose_scale();
    void draw_ground();
    void ink_ground(PixelPoint pixel);
    void draw_trail(std::span<const Tile> trail, Color color, bool dotted);
    void draw_marks();

    const Atlas& atlas_;
    const World& world_;
    const Chart& chart_;
    Canvas& canvas_;
    Font font_;
    SpritesBy<DeviceKind> devices_{atlas_, "ink-"};
    SpritesBy<Material> materials_{atlas_, "ink-"};
    PixelRect field_; ///< What the title and the legend leave for the map.
    float scale_ = 1; ///< Pixels a tile. A whole number unless it is below 1.
    PixelPoint zero_; ///< The labyrinth's top left corner.
};

void Cartographer::draw_title() {
    const Font font(atlas_, Font::Cut::large);
    const int middle = field_.x + field_.w / 2;
    const int width =
        font.draw(canvas_, font.fit(chart_.title, field_.w), {middle, field_.y - 4},
                  {.color = palette::ink, .align = Align::centre, .relief = Relief::none});
    const Sprite& key = atlas_["ink-meander"];
    for (int gap = width / 2 + 8; gap + key.size.w < field_.w / 2 - 8; gap += key.size.w) {
        atlas_.draw(canvas_, key, {middle + gap, field_.y});
        atlas_.draw(canvas_, key, {middle - gap - key.size.w, field_.y}, 0, {.flip_x = true});
    }
    field_.y += font.line_height();
    field_.h -= font.line_height();
}

void Cartographer::draw_legend() {
    std::vector<std::pair<const Sprite*, std::string_view>> entries{
        {&atlas_["ink-hero"], "You"},
        {&atlas_["ink-minotaur"], chart_.whole ? "Asterion" : "Last seen"},
        {&goal_mark(), world_.terms.last_depth ? "Gate" : "Stair"}};
    if (!world_.terms.flight) {
        entries.emplace_back(&materials_[Material::rope], "Rope");
        entries.emplace_back(&materials_[Material::scrap], "Scrap");
        for (const DeviceKind kind :
             {DeviceKind::jaw_trap, DeviceKind::bell, DeviceKind::deadfall}) {
            entries.emplace_back(&devices_[kind], device_title(kind));
        }
    }
    entries.emplace_back(&atlas_["ink-column"], "Column");
    entries.emplace_back(&atlas_["ink-loud"], "Loud");

    const int width = font_.width("Last seen") + 22;
    const int pitch = std::max(font_.line_height(), 14);
    field_.w -= width;
    PixelPoint at{field_.right() + 11, field_.y + 10};
    canvas_.fill({field_.right() + 1, field_.y + 2, 1, field_.h - 6},
                 palette::sepia.with_alpha(90));
    for (const auto& [mark, name] : entries) {
        atlas_.draw_centred(canvas_, *mark, at);
        font_.draw(canvas_, name, at + PixelPoint{10, -font_.line_height() / 2}, in_ink);
        at.y += pitch;
    }
    const Sprite& compass = atlas_["ink-compass"];
    if (at.y + compass.size.h < field_.bottom()) {
        atlas_.draw(canvas_, compass, {field_.right() + width / 2, field_.bottom() - 4});
    }
}

Rect Cartographer::known_bounds() const {
    Tile least = tile_of(world_.hero.position);
    Tile most = least;
    const auto include = [&](Tile tile) {
        least = {std::min(least.x, tile.x), std::min(least.y, tile.y)};
        most = {std::max(most.x, tile.x), std::max(most.y, tile.y)};
    };
    world_.level.terrain.each_tile([&](Tile tile) {
        if (knows(tile) && is_clear(world_.level.at(tile))) include(tile);
    });
    if (world_.minotaur && world_.minotaur->last_known) include(*world_.minotaur->last_known);
    return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

void Cartographer::choose_scale() {
    const Rect bounds = known_bounds();
    const Spot room{real(std::max(field_.w - 6, 1)), real(std::max(field_.h - 6, 1))};
    const float fits = std::min(room.x / real(bounds.w), room.y / real(bounds.h));
    scale_ = chart_.whole && fits < 1
                 ? fits
                 : std::clamp(std::floor(fits), chart_.whole ? 1.0F : 2.0F, 7.0F);

    // What is known goes in the middle. If it is too large, the hero does, as far as he can.
    const auto middle_of = [this](int first, int count, float hero, float extent) {
        const float spare = std::max(0.0F, real(count) - extent / scale_) / 2;
        const float middle = real(first) + real(count) / 2;
        return std::clamp(hero / tile_pixels, middle - spare, middle + spare);
    };
    const Spot hero = spot_of(world_.hero.position);
    const Spot middle{middle_of(bounds.x, bounds.w, hero.x, room.x),
                      middle_of(bounds.y, bounds.h, hero.y, room.y)};
    zero_ = PixelPoint{field_.x + field_.w / 2, field_.y + field_.h / 2} - nearest(middle * scale_);
}

/// Walls are a line with hatching behind it. Where knowledge ends, the wash simply stops.
void Cartographer::draw_ground() {
    Grid<Known> known(field_.w, field_.h);
    known.each_tile([&](Tile at) { known[at] = known_at({field_.x + at.x, field_.y + at.y}); });
    const auto ground_within = [&](Tile at, int reach) {
        bool found = false;
        each_tile_in(square_round(at, reach),
                     [&](Tile near) { found = found || known.at(near) == Known::ground; });
        return found;
    };
    known.each_tile([&](Tile at) {
        const PixelPoint pixel{field_.x + at.x, field_.y + at.y};
        if (known[at] == Known::ground) ink_ground(pixel);
        if (known[at] != Known::rock) return;
        if (ground_within(at, 1)) {
            canvas_.plot(pixel, palette::ink.with_alpha(scale_ < 2 ? 170 : 255));
        } else if (scale_ >= 2 && (at.x + at.y) % 3 == 0 && ground_within(at, 3)) {
            canvas_.plot(pixel, palette::sepia.with_alpha(130));
        }
    });
}

void Cartographer::ink_ground(PixelPoint pixel) {
    canvas_.plot(pixel, platform::rgb(0xfff8e0).with_alpha(130));
    const Tile tile = tile_at(pixel);
    const int cell = std::max(1, static_cast<int>(scale_));
    const PixelPoint within = pixel - zero_ - PixelPoint{tile.x * cell, tile.y * cell};
    const int rim = cell > 3 ? 1 : 0;
    const bool core = cell < 3 || (within.x >= rim && within.y >= rim && within.x < cell - 1 &&
                                   within.y < cell - 1);
    const bool stipple = pixel.y % 2 == 0 && (pixel.x + pixel.y) % 4 == 0;
    switch (world_.level.at(tile)) {
    case Terrain::water:
        canvas_.plot(pixel, stipple ? palette::blue : water_ink,
                     stipple ? Blend::alpha : Blend::multiply);
        break;
    case Terrain::bones:
        if (stipple) canvas_.plot(pixel, palette::sepia);
        break;
    case Terrain::column:
        if (core) canvas_.plot(pixel, palette::ink);
        break;
    case Terrain::brazier:
        if (core) canvas_.plot(pixel, palette::ember);
        break;
    default:
        if (core && !world_.level.walkable(tile)) canvas_.plot(pixel, palette::ochre);
        if (cell > 3 && within == PixelPoint{}) canvas_.plot(pixel, palette::sepia.with_alpha(50));
    }
}

void Cartographer::draw_trail(std::span<const Tile> trail, Color color, bool dotted) {
    const platform::ClipScope clip(canvas_, field_);
    for (std::size_t i = 1; i < trail.size(); ++i) {
        const PixelPoint to = pixel_of(centre_of(trail[i]));
        for (PixelPoint at = pixel_of(centre_of(trail[i - 1])); at != to;) {
            at = {approach(at.x, to.x, 1), approach(at.y, to.y, 1)};
            if (!dotted || (at.x + at.y) % 2 == 0) canvas_.plot(at, color);
        }
    }
}

void Cartographer::draw_marks() {
    const auto mark = [&](const Sprite& sprite, Position position) {
        const PixelPoint at = pixel_of(position);
        if (field_.contains(at)) atlas_.draw_centred(canvas_, sprite, at);
    };
    for (const Pickup& pickup : world_.pickups) {
        if (pickup.seen && !chart_.whole) mark(materials_[pickup.material], centre_of(pickup.tile));
    }
    for (const Device& device : world_.devices) {
        mark(devices_[device.kind], device.position);
    }
    if (knows(world_.level.goal)) mark(goal_mark(), centre_of(world_.level.goal));
    if (const std::optional<Minotaur>& him = world_.minotaur;
        him && him->state != MinotaurState::gone) {
        if (chart_.whole || him->last_known) {
            mark(atlas_["ink-minotaur"],
                 chart_.whole ? him->position : centre_of(*him->last_known));
        }
    }
    const bool dead = world_.outcome == Outcome::gored || world_.outcome == Outcome::haunted;
    mark(atlas_[dead ? "ink-death" : "ink-hero"], world_.hero.position);
}

} // namespace

Parchment::Parchment(const Atlas& atlas, const World& world, PixelSize size, const Chart& chart) {
    if (size.w <= 0 || size.h <= 0) return;
    Canvas canvas(size);
    const platform::Texture paper(blank_paper(size));
    canvas.draw(paper, paper.bounds(), {}, {.blend = Blend::replace});
    Cartographer(atlas, world, chart, canvas).draw();
    platform::Image sheet = canvas.read();
    shade_paper(sheet);
    sheet_ = platform::Texture{std::move(sheet)};
}

PixelSize Parchment::size_for(PixelSize canvas) {
    const int height = canvas.h - 18;
    return {std::min(canvas.w - 8, height * 19 / 10), height};
}

void Parchment::draw(Canvas& canvas, PixelPoint top_left) const {
    canvas.draw(sheet_, sheet_.bounds(), top_left + PixelPoint{2, 3},
                {.tint = platform::black.with_alpha(120)});
    canvas.draw(sheet_, sheet_.bounds(), top_left);
}

} // namespace asterion::render
