#include "asterion/render/survey.hpp"

#include "render/base/colour_mixing.hpp"
#include "render/base/pixel_space.hpp"
#include "render/ground/styles.hpp"
#include "render/looks/terrain_looks.hpp"

namespace asterion::render {
namespace {

constexpr int patch_tiles = 16;
constexpr int patches_a_frame = 4;
constexpr int least_patch_scale = 4;
/// How far a change shows: by a tall sprite, or by a lamp's light.
constexpr int patch_margin = 5;

/// For the ground that `terrain_looks` gives no sprite, or none that reads by itself.
constexpr std::pair<Terrain, std::string_view> ground_icons[] = {
    {Terrain::rock, "wall-"},
    {Terrain::floor, "paving-flags"},
    {Terrain::water, "water-puddle"},
    {Terrain::oil, "oil"},
    {Terrain::molten, "molten"},
    {Terrain::slag, "slag"},
    {Terrain::plinth, "talos-idle-down"},
    {Terrain::fallen_talos, "talos-wreck-right"},
};

platform::Image halved(const platform::Image& image) {
    platform::Image half{{image.width() / 2, image.height() / 2}};
    each_tile_of({0, 0, half.width(), half.height()}, [&](Tile at) {
        const Color* top = &image.at(2 * at.x, 2 * at.y);
        const Color* bottom = &image.at(2 * at.x, 2 * at.y + 1);
        const auto mean = [&](std::uint8_t Color::*part) {
            return static_cast<std::uint8_t>(
                (top[0].*part + top[1].*part + bottom[0].*part + bottom[1].*part) / 4);
        };
        half.at(at.x, at.y) = {mean(&Color::r), mean(&Color::g), mean(&Color::b)};
    });
    return half;
}

} // namespace

Color plan_colour(Terrain terrain) {
    if (terrain == Terrain::rock) return palette::coal;
    const Color ink = terrain_looks[terrain].ink;
    if (ink.a == 0) return terrain == Terrain::floor ? palette::clay : palette::ochre;
    return ink == palette::clay ? palette::sand : ink.with_alpha(255);
}

void Survey::reset(const World& world) {
    const Grid<Terrain>& terrain = world.level.terrain;
    view_.reset(world);
    plan_ = platform::Texture{platform::Image{{terrain.width(), terrain.height()}}};
    plan(world, {0, 0, terrain.width(), terrain.height()});
    patches_.clear();
}

void Survey::plan(const World& world, Rect area) {
    platform::Image& image = plan_.edit();
    each_tile_of(area,
                 [&](Tile tile) { image.at(tile.x, tile.y) = plan_colour(world.level.at(tile)); });
}

void Survey::retouch(const World& world, Rect area) {
    view_.retouch(world, area);
    plan(world, area);
    const PixelRect shows{area.x - patch_margin, area.y - patch_margin, area.w + 2 * patch_margin,
                          area.h + 2 * patch_margin};
    for (auto& [place, patch] : patches_) {
        const PixelRect tiles{place.first * patch_tiles, place.second * patch_tiles, patch_tiles,
                              patch_tiles};
        patch.stale = patch.stale || !intersect(tiles, shows).empty();
    }
}

void Survey::recast(const World& world) {
    view_.retouch(world, {});
}

void Survey::draw(Canvas& canvas, const World& world, PixelPoint origin, int scale, int clock) {
    if (scale == tile_pixels) return view_.survey(canvas, world, origin, clock);
    canvas.fill(canvas.bounds(), palette::night);
    const Rect tiles =
        part_on(world.level.terrain, {origin.x / scale, origin.y / scale,
                                      canvas.width() / scale + 2, canvas.height() / scale + 2});
    canvas.stretch(
        plan_, {tiles.x, tiles.y, tiles.w, tiles.h},
        {tiles.x * scale - origin.x, tiles.y * scale - origin.y, tiles.w * scale, tiles.h * scale},
        {.blend = platform::Blend::replace});
    if (scale >= least_patch_scale) draw_patches(canvas, world, origin, scale);
}

/// The plan shows where a patch has not had its turn yet.
void Survey::draw_patches(Canvas& canvas, const World& world, PixelPoint origin, int scale) {
    constexpr int full_side = patch_tiles * tile_pixels;
    const int side = patch_tiles * scale;
    const PixelRect shown =
        platform::intersect({origin.x, origin.y, canvas.width(), canvas.height()},
                            {0, 0, plan_.size().w * scale, plan_.size().h * scale});
    const Tile first{shown.x / side, shown.y / side};
    const Rect in_view{first.x, first.y, (shown.right() - 1) / side - first.x + 1,
                       (shown.bottom() - 1) / side - first.y + 1};
    std::erase_if(patches_, [&](const auto& entry) {
        return !in_view.contains({entry.first.first, entry.first.second});
    });
    int turns = patches_a_frame;
    each_tile_of(in_view, [&](Tile at) {
        Patch& patch = patches_[{at.x, at.y}];
        if (patch.stale && turns-- > 0) {
            if (easel_.width() != full_side) easel_.resize({full_side, full_side});
            view_.survey(easel_, world, {at.x * full_side, at.y * full_side}, 0);
            patch.picture.edit() = halved(easel_.read());
            patch.stale = false;
        }
        canvas.stretch(patch.picture, patch.picture.bounds(),
                       {at.x * side - origin.x, at.y * side - origin.y, side, side},
                       {.blend = platform::Blend::replace});
    });
}

void draw_fitted(Canvas& canvas, const Atlas& atlas, const Sprite& sprite, PixelRect area,
                 Color tint) {
    const platform::ClipScope clip(canvas, area);
    const int shrink = sprite.size.w > area.w + 8 || sprite.size.h > area.h + 12 ? 2 : 1;
    const PixelSize size{sprite.size.w / shrink, sprite.size.h / shrink};
    // What is still too tall keeps its head.
    canvas.stretch(
        atlas.texture(sprite), sprite.source(0),
        {area.x + (area.w - size.w) / 2, area.y + std::max(0, area.h - size.h) / 2, size.w, size.h},
        {.tint = tint});
}

void draw_ground_icon(Canvas& canvas, const Atlas& atlas, Terrain terrain, Place place,
                      PixelRect area) {
    const auto* icon = std::ranges::find_if(
        ground_icons, [terrain](const auto& row) { return row.first == terrain; });
    const std::string_view name =
        icon != std::end(ground_icons) ? icon->second : terrain_looks[terrain].sprite;
    const PlaceStyle& style = style_of(place);
    if (terrain != Terrain::rock) canvas.fill(area, mixed(style.floor, palette::night, 0.3F));
    if (name.empty()) return;
    draw_fitted(canvas, atlas, atlas[sprite_name(name, name.ends_with('-') ? name_of(place) : "")],
                area, terrain == Terrain::water ? style.water : platform::white);
}

} // namespace asterion::render
