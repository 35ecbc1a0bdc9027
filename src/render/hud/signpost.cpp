#include "signpost.hpp"

#include "asterion/render/journey_words.hpp"
#include "asterion/render/titles.hpp"
#include "asterion/world/queries.hpp"
#include "render/base/sightings.hpp"
#include "wrapping.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace asterion::render {
namespace {

constexpr Length signs_read_within = tiles(4.5);
constexpr int sign_width = 176;
constexpr int sign_head = 21;
constexpr int sign_inset = 5;

Message meaning_of(Way way) {
    return way.omen ? omen_sentence(*way.omen) : msg("No omen hangs over it.");
}

constexpr int sign_room = sign_width - 2 * sign_inset;

/// 1 if the omen's name has no room beside the place's, and needs a row of its own.
int omen_rows(const HudSheet& sheet, Way way) {
    if (!way.omen) return 0;
    const int names = sheet.regular.width(sheet.tr(place_name(way.place))) +
                      sheet.regular.width(sheet.tr(omen_name(*way.omen)));
    return names > sign_width - 47 ? 1 : 0;
}

/// A stroke fades as a whole, so in one piece the backing would go for a foot on its edge.
void back_in_patches(Canvas& canvas, PixelRect area) {
    constexpr int side = 6;
    for (int y = area.y; y < area.bottom(); y += side) {
        for (int x = area.x; x < area.right(); x += side) {
            canvas.fill(intersect({x, y, side, side}, area), palette::night);
        }
    }
}

} // namespace

std::optional<std::size_t> way_at_hand(const World& world) {
    const Level& level = world.level;
    if (world.terms.ways.empty() || (is_at_large(world) && world.minotaur->warning > 0))
        return std::nullopt;
    const auto away = [&](Tile stair) { return distance(centre_of(stair), world.hero.position); };
    const Tile other =
        world.terms.ways.size() > 1 ? level.second_goal.value_or(level.goal) : level.goal;
    const bool second = away(other) < away(level.goal);
    const Tile stair = second ? other : level.goal;
    if (away(stair) > signs_read_within || !in_view(world, stair)) return std::nullopt;
    return second ? 1 : 0;
}

void Signpost::draw(const HudSheet& sheet, PixelRect room) const {
    const World& world = sheet.world;
    const std::optional<std::size_t> nearer = way_at_hand(world);
    if (!nearer) return;
    const Level& level = world.level;
    const std::size_t count = level.second_goal && world.terms.ways.size() > 1 ? 2 : 1;
    int rows = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Way way = world.terms.ways[i];
        rows =
            std::max(rows, omen_rows(sheet, way) +
                               wrapped_size(sheet.regular, sheet.tr(meaning_of(way)), sign_room).h /
                                   sheet.regular.line_height());
    }
    const int height = sign_head + rows * sheet.regular.line_height() + 3;
    const bool covers = sheet.view.on_canvas(centre_of(level.goal)).y < room.y + height + 30;
    const int hero = sheet.view.on_canvas(world.hero.position).y;
    const bool hides_hero = hero > room.bottom() - height && hero > room.y + height + 20;
    const int y = covers && !hides_hero ? room.bottom() - height : room.y;
    // They are there to be read, so they fade only for someone under them, and not for a thing.
    std::array<PixelRect, Sightings::capacity> bodies{};
    std::size_t actors = 0;
    for (const Sighting& each : sheet.view.sightings()) {
        if (is_actor(each)) bodies[actors++] = each.body();
    }
    const platform::ThinScope thin(sheet.canvas, {std::span{bodies}.first(actors)});
    const int left = room.x + (room.w - static_cast<int>(count) * (sign_width + 2)) / 2;
    const bool swapped = count > 1 && level.second_goal.value_or(level.goal).x < level.goal.x;
    for (std::size_t i = 0; i < count; ++i) {
        const int column = static_cast<int>(swapped ? 1 - i : i);
        draw_way(sheet, world.terms.ways[i],
                 {left + column * (sign_width + 2), y, sign_width, height}, i == *nearer);
    }
}

void Signpost::draw_way(const HudSheet& sheet, Way way, PixelRect plate, bool nearer) const {
    Canvas& canvas = sheet.canvas;
    const Font& font = sheet.regular;
    back_in_patches(canvas, {plate.x + 1, plate.y + 1, plate.w - 2, plate.h - 2});
    draw_plate(canvas, plate, 1, nearer ? palette::gold : palette::umber);
    atlas_.draw_centred(canvas, places_[way.place], {plate.x + 12, plate.y + 11});
    const int first_row = omen_rows(sheet, way);
    font.draw(canvas, sheet.tr(place_name(way.place)), {plate.x + 23, plate.y + 5},
              {.color = nearer ? palette::gold : palette::sand});
    if (way.omen) {
        atlas_.draw_centred(canvas, omens_[*way.omen], {plate.right() - 12, plate.y + 11});
        const PixelPoint at = first_row > 0
                                  ? PixelPoint{plate.right() - sign_inset, plate.y + sign_head}
                                  : PixelPoint{plate.right() - 22, plate.y + 5};
        font.draw(canvas, sheet.tr(omen_name(*way.omen)), at,
                  {.color = palette::sky, .align = Align::right});
    }
    each_wrapped_line(font, sheet.tr(meaning_of(way)), sign_room,
                      [&](std::string_view line, int row) {
                          font.draw(canvas, line,
                                    {plate.x + sign_inset,
                                     plate.y + sign_head + (first_row + row) * font.line_height()},
                                    {.color = nearer ? palette::ivory : palette::silver});
                      });
}

} // namespace asterion::render
