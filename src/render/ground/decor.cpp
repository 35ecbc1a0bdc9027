#include "decor.hpp"

#include "asterion/render/palette.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/tile_patterns.hpp"
#include "render/looks/journey_views.hpp"
#include "render/looks/terrain_looks.hpp"

namespace asterion::render {
namespace {

/// Purposes for `lot_of`.
enum DecorLot : std::uint8_t { tone_lot, litter_lot, mural_lot, choice_lot, x_lot, y_lot };

std::string_view choose(const Assortment& names, Tile tile) {
    const auto count = std::ranges::find(names, "") - names.begin();
    return names[static_cast<std::size_t>(lot_of(tile, choice_lot, static_cast<int>(count)))];
}

int tiles_across(const Sprite& sprite) {
    return (sprite.size.w + tile_pixels - 1) / tile_pixels;
}

} // namespace

Decor::Decor(const Atlas& atlas) : atlas_(atlas) {
    const auto number_all = [this](const auto& style) {
        number_of(style.paving);
        for (std::size_t i = 0; i < style.murals.size(); ++i) {
            number_of(style.murals[i]);
            number_of(style.litter[i]);
        }
    };
    for (const Place place : every<Place>) {
        number_all(style_of(place));
        for (const RoomKind kind : every<RoomKind>) {
            const RoomStyle style = style_of(kind, place);
            number_all(style);
            number_of(style.emblem);
            number_of(style.centrepiece);
        }
    }
}

std::uint8_t Decor::number_of(std::string_view name) {
    const auto number = static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
    if (number == names_.size()) {
        sprites_.push_back(&atlas_[name]);
        names_.push_back(name);
    }
    return static_cast<std::uint8_t>(number);
}

void Decor::plan(const Level& level) {
    const PlaceStyle& style = style_of(level.place);
    const Rect whole{0, 0, level.terrain.width(), level.terrain.height()};
    cells_ = {whole.w, whole.h, {.paving = number_of(style.paving)}};
    floor_colours_ = platform::Texture{platform::Image{{whole.w, whole.h}, palette::night}};
    lamps_.clear();

    colour_floor(level, whole, nullptr);
    for (const Room& room : level.rooms) {
        dress_room(level, {part_on(cells_, room.area), room.kind});
    }
    // What is left is corridors, and rooms whose kind hangs nothing on their walls.
    Mask dressed(whole.w, whole.h);
    for (const Room& room : level.rooms) {
        const Rect area{room.area.x, room.area.y - 1, room.area.w, room.area.h + 1};
        const bool hung = !style_of(room.kind, level.place).centrepiece.empty();
        each_tile_of(part_on(cells_, area), [&](Tile tile) { dressed[tile] = hung ? 1 : 0; });
    }
    each_tile_of(whole, [&](Tile tile) {
        if (dressed[tile] == 0) dress_plainly(level, tile);
    });
    find_braziers(level, whole);
}

void Decor::dress_plainly(const Level& level, Tile tile) {
    const PlaceStyle& style = style_of(level.place);
    strew(level, tile, style.litter, style.litter_per_cent);
    if (has_face(level, tile) && cells_.at(tile - Tile{1, 0}).picture == 0 &&
        lot_of(tile, mural_lot, 100) < 28) {
        hang(level, tile, choose(style.murals, tile));
    }
}

Rect Decor::retouch(const Level& level, Rect changed) {
    // Whether a wall has a face depends on the tiles round it.
    const Rect area = part_on(cells_, widened(changed, 1));
    std::erase_if(lamps_, [&](const Lamp& lamp) { return area.contains(lamp.tile); });
    platform::Image& colours = floor_colours_.edit();
    each_tile_of(area, [&](Tile tile) {
        colours.at(tile.x, tile.y) = palette::night;
        take_down(tile);
    });
    colour_floor(level, area, nullptr);
    each_tile_of(area, [&](Tile tile) { dress_plainly(level, tile); });
    find_braziers(level, area);
    return area;
}

/// Removes the whole of the picture that a tile has a share of.
void Decor::take_down(Tile tile) {
    const Cell share = cells_[tile];
    if (share.picture == 0) return;
    const PixelPoint anchor = corner_of(tile) + PixelPoint{share.x, share.y};
    const Rect near = square_round(tile, tiles_across(sprite(share.picture)));
    each_tile_of(part_on(cells_, near), [&](Tile other) {
        Cell& cell = cells_[other];
        if (corner_of(other) + PixelPoint{cell.x, cell.y} == anchor) cell.picture = 0;
    });
}

void Decor::colour_floor(const Level& level, Rect area, const RoomStyle* room) {
    platform::Image& image = floor_colours_.edit();
    const Color ground = style_of(level.place).floor;
    each_tile_of(area, [&](Tile tile) {
        if (is_rock(level, tile)) return;
        const Color wash =
            room != nullptr ? room->floor[(tile.x + tile.y) % 2] : platform::transparent;
        const float strength = fraction(wash.a, 255) * style_of(level.place).wash;
        const float wear =
            0.14F * mottle(tile.x, tile.y, 4) + real(lot_of(tile, tone_lot, 5)) / 100;
        image.at(tile.x, tile.y) =
            mixed(mixed(ground, wash.with_alpha(255), strength), palette::slate, wear);
    });
}

void Decor::dress_room(const Level& level, const Room& room) {
    const RoomStyle style = style_of(room.kind, level.place);
    const Rect area = room.area;
    if (area.w <= 0 || area.h <= 0) return;
    colour_floor(level, area, &style);
    const Cell paved{.paving = number_of(style.paving), .basin = room.kind == RoomKind::pool};
    each_tile_of(area, [&](Tile tile) { cells_[tile] = paved; });

    if (!style.emblem.empty()) {
        const PixelPoint middle{(2 * area.x + area.w) * tile_pixels / 2,
                                (2 * area.y + area.h) * tile_pixels / 2};
        const Rect under = tiles_under(atlas_[style.emblem].area(middle));
        if (area.contains({under.x, under.y})) share_out(style.emblem, middle, under);
    }
    each_tile_of(area, [&](Tile tile) { strew(level, tile, style.litter, style.litter_per_cent); });
    if (!style.centrepiece.empty()) dress_north_wall(level, room);
    if (Radiance sky = style.skylight; sky.reach > 0 && cast_of(level).sky) {
        sky.color = mixed(platform::black, sky.color, style_of(level.place).skylight);
        lamps_.push_back({area.middle(), sky});
        cells_[area.middle()].shaft = style.shaft;
    }
}

void Decor::dress_north_wall(const Level& level, const Room& room) {
    const RoomStyle style = style_of(room.kind, level.place);
    const Rect area = room.area;
    // A round room's wall steps down toward its corners.
    const auto wall_at = [&](int x) {
        Tile tile{x, area.y - 1};
        while (tile.y < area.middle().y && is_rock(level, tile + Tile{0, 1})) {
            ++tile.y;
        }
        return tile;
    };
    const int width = tiles_across(atlas_[style.centrepiece]);
    int centre = area.x + (area.w - width) / 2;
    // A doorway may take the middle, so try to the right and left by turns.
    for (int step = 1; step <= area.w - width + 1; ++step) {
        if (hang(level, wall_at(centre), style.centrepiece)) break;
        centre += step % 2 == 1 ? step : -step;
    }
    for (int x = centre + width + 1; x < area.x + area.w; ++x) {
        const std::string_view mural = choose(style.murals, wall_at(x));
        if (hang(level, wall_at(x), mural)) x += tiles_across(atlas_[mural]);
    }
    for (int x = centre - 2; x >= area.x; --x) {
        const std::string_view mural = choose(style.murals, wall_at(x));
        const int across = tiles_across(atlas_[mural]);
        if (hang(level, wall_at(x - across + 1), mural)) x -= across;
    }
}

void Decor::strew(const Level& level, Tile tile, const Assortment& litter, int per_cent) {
    if (level.at(tile) != Terrain::floor || lot_of(tile, litter_lot, 100) >= per_cent) return;
    const std::string_view name = choose(litter, tile);
    const Sprite& sprite = atlas_[name];
    // Things gather by the walls, and a light in mid-floor would pass for something to pick up.
    const bool by_wall = std::ranges::any_of(
        four_ways, [&](Tile way) { return is_rock(level, tile + way) && way.y <= 0; });
    const Radiance radiance = radiance_of(name);
    if (radiance.reach > 0 && !by_wall) return;

    const PixelPoint slip{lot_of(tile, x_lot, std::max(1, tile_pixels - sprite.size.w)),
                          lot_of(tile, y_lot, std::max(1, tile_pixels - sprite.size.h))};
    const PixelPoint at = corner_of(tile) + slip + sprite.anchor;
    const Rect under = tiles_under(sprite.area(at));
    bool bare = true;
    each_tile_of(under, [&](Tile part) { bare = bare && level.at(part) == Terrain::floor; });
    if (bare && share_out(name, at, under) && radiance.reach > 0) {
        lamps_.push_back({tile, radiance});
    }
}

bool Decor::hang(const Level& level, Tile leftmost, std::string_view mural) {
    const Rect tiles{leftmost.x, leftmost.y, tiles_across(atlas_[mural]), 1};
    bool fits = true;
    // The ends of a wall have their own stones, and the gate would hide what is behind it.
    each_tile_of(tiles, [&](Tile tile) {
        fits = fits && has_face(level, tile) && is_rock(level, tile - Tile{1, 0}) &&
               is_rock(level, tile + Tile{1, 0});
        each_goal(level, [&](Tile goal) { fits = fits && !square_round(goal, 1).contains(tile); });
    });
    const PixelPoint at = corner_of(leftmost) + PixelPoint{0, tile_pixels - wall_height};
    if (!fits || !share_out(mural, at, tiles)) return false;
    if (const Radiance radiance = radiance_of(mural); radiance.reach > 0) {
        lamps_.push_back({tiles.middle() + Tile{0, 1}, radiance});
    }
    return true;
}

bool Decor::share_out(std::string_view name, PixelPoint at, Rect tiles) {
    bool vacant = true;
    each_tile_of(tiles, [&](Tile tile) {
        vacant = vacant && cells_.contains(tile) && cells_[tile].picture == 0;
    });
    if (!vacant) return false;
    const std::uint8_t number = number_of(name);
    each_tile_of(tiles, [&](Tile tile) {
        const PixelPoint offset = at - corner_of(tile);
        Cell& cell = cells_[tile];
        cell.picture = number;
        cell.x = static_cast<std::int8_t>(offset.x);
        cell.y = static_cast<std::int8_t>(offset.y);
    });
    return true;
}

void Decor::find_braziers(const Level& level, Rect area) {
    each_tile_of(area, [&](Tile tile) {
        if (!terrain_traits[level.at(tile)].lamp) return;
        const bool flames = has_flame(level.at(tile));
        lamps_.push_back(
            {tile, flames ? style_of(level.place).brazier : radiance_of("molten"), true});
    });
}

} // namespace asterion::render
