#include "asterion/render/parchment.hpp"

#include "asterion/render/device_words.hpp"
#include "asterion/render/font.hpp"
#include "asterion/world/foresight.hpp"
#include "map_layout.hpp"
#include "paper.hpp"
#include "render/base/named_sprites.hpp"
#include "render/looks/journey_views.hpp"

#include <algorithm>

namespace asterion::render {
namespace {

using platform::Blend;

constexpr TextStyle in_ink{.color = palette::ink, .relief = Relief::none};

/// Ground that has a mark of its own, under rules that have things.
struct ThingMark {
    Terrain terrain;
    std::string_view sprite;
    Message name;
    bool journey = false; ///< It matters only under rules that have a journey.
};

constexpr std::array thing_marks{
    ThingMark{Terrain::pit, "ink-pit", msg("Pit")},
    ThingMark{Terrain::gate, "ink-portcullis", msg("Portcullis")},
    ThingMark{Terrain::shut_gate, "ink-portcullis", msg("Portcullis")},
    ThingMark{Terrain::great_jar, "ink-great-jar", msg("Great jar")},
    ThingMark{Terrain::horns, "ink-horns", msg("Horns")},
    ThingMark{Terrain::axe, "ink-axe", msg("Axe")},
    ThingMark{Terrain::oil, "ink-oil", msg("Oil")},
    ThingMark{Terrain::reeds, "ink-reeds", msg("Reeds")},
    ThingMark{Terrain::molten, "ink-molten", msg_in("molten, on the map", "Bronze")},
    ThingMark{Terrain::plinth, "ink-talos", msg("Talos")},
    ThingMark{Terrain::anvil, "ink-room-forge", msg("Anvil"), true},
    ThingMark{Terrain::altar, "ink-altar", msg("Altar"), true},
    ThingMark{Terrain::cell, "ink-cell", msg("Athenian")},
};

/// What is over and done with has a mark, but no line in the legend.
constexpr auto spent_marks = std::to_array<std::pair<Terrain, std::string_view>>({
    {Terrain::open_cell, "ink-cell-open"},
    {Terrain::sealed_cell, "ink-cell-sealed"},
    {Terrain::spent_altar, "ink-altar-spent"},
});

/// The name of the sprite that marks this ground; empty if none does.
std::string_view mark_of(const World& world, Terrain terrain) {
    for (const auto& [spent, sprite] : spent_marks) {
        if (spent == terrain) return sprite;
    }
    const bool walks = std::ranges::count(world.rigs, Weapon::talos, &Rig::weapon) > 0;
    if (terrain == Terrain::plinth && !walks) return {};
    const auto* mark = std::ranges::find(thing_marks, terrain, &ThingMark::terrain);
    const bool shows =
        mark != thing_marks.end() && (!mark->journey || world.rules->switches.journey);
    return shows ? mark->sprite : std::string_view{};
}

/// A line of the legend. That with no mark is for the frame round what is armed.
using LegendEntry = std::pair<const Sprite*, std::string_view>;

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
        if (!chart_.hero_trail.empty()) draw_trail_key();
        if (field_.empty()) return;
        const MapLayout layout(world_, chart_.whole, field_);
        layout.ink_ground(canvas_);
        draw_landmarks(layout);
        draw_trail(layout, chart_.minotaur_trail, palette::navy, true);
        draw_trail(layout, chart_.hero_trail, palette::red, false);
        if (world_.rules->switches.things && !chart_.whole) draw_things(layout);
        draw_journey(layout);
        draw_marks(layout);
    }

private:
    const Sprite& goal_mark() const {
        return atlas_[world_.terms.last_depth ? "ink-gate" : "ink-stair"];
    }

    bool knows(Tile tile) const { return chart_.whole || world_.visited.at(tile) != 0; }

    void draw_title();
    std::vector<LegendEntry> legend_entries() const;
    void add_things(std::vector<LegendEntry>& entries) const;
    void draw_legend();
    void draw_armed_frame(PixelPoint middle);
    void draw_things(const MapLayout& layout);
    void draw_trail_key();
    void draw_landmarks(const MapLayout& layout);
    void draw_trail(const MapLayout& layout, std::span<const Tile> trail, Color color, bool dotted);
    void draw_marks(const MapLayout& layout);
    void draw_journey(const MapLayout& layout);
    void draw_way(const MapLayout& layout, Tile stair, const Way& way);

    const Atlas& atlas_;
    const World& world_;
    const Chart& chart_;
    Canvas& canvas_;
    Font font_;
    SpritesBy<DeviceKind> devices_{atlas_, "ink-"};
    SpritesBy<Material> materials_{atlas_, "ink-"};
    PixelRect field_; ///< What the title and the legend leave for the map.
};

void Cartographer::draw_title() {
    const Font font(atlas_, Font::Cut::large);
    const int middle = field_.x + field_.w / 2;
    const int width = font.draw_within(
        canvas_, chart_.title, {middle, field_.y - 4},
        {.color = palette::ink, .align = Align::centre, .relief = Relief::none}, field_.w);
    const Sprite& key = atlas_[sprite_name("ink-border-", name_of(world_.level.place))];
    for (int gap = width / 2 + 8; gap + key.size.w < field_.w / 2 - 8; gap += key.size.w) {
        atlas_.draw(canvas_, key, {middle + gap, field_.y});
        atlas_.draw(canvas_, key, {middle - gap - key.size.w, field_.y}, 0, {.flip_x = true});
    }
    field_.y += font.line_height();
    field_.h -= font.line_height();
}

std::vector<LegendEntry> Cartographer::legend_entries() const {
    std::vector<LegendEntry> entries{
        {&atlas_["ink-hero"], chart_.tr("You")},
        {&atlas_["ink-minotaur"], chart_.whole ? chart_.tr("Asterion") : chart_.tr("Last seen")},
        {&goal_mark(), world_.terms.last_depth ? chart_.tr("Gate") : chart_.tr("Stair")}};
    if (!world_.terms.flight && !chart_.whole) {
        entries.emplace_back(&materials_[Material::rope], chart_.tr("Rope"));
        entries.emplace_back(&materials_[Material::scrap], chart_.tr("Scrap"));
    }
    if (world_.rules->switches.things) {
        add_things(entries);
    } else if (!world_.terms.flight) {
        for (const DeviceKind kind : world_.rules->devices()) {
            entries.emplace_back(&devices_[kind], chart_.tr(device_title(kind)));
        }
    }
    entries.emplace_back(&atlas_["ink-column"], chart_.tr("Column"));
    entries.emplace_back(&atlas_["ink-brazier"], chart_.tr("Brazier"));
    // Translators: on the map's legend: floor that makes a noise.
    entries.emplace_back(&atlas_["ink-loud"], chart_.tr("Noisy"));
    return entries;
}

/// There are too many kinds to list any that is not on the map.
void Cartographer::add_things(std::vector<LegendEntry>& entries) const {
    for (const DeviceKind kind : belt_of(world_)) {
        if (std::ranges::find(world_.devices, kind, &Device::kind) == world_.devices.end())
            continue;
        entries.emplace_back(&devices_[kind], chart_.tr(device_title(kind)));
    }
    std::array<bool, count_of<Terrain>> found{};
    world_.level.terrain.each_tile(
        [&](Tile tile) { found[index_of(world_.level.at(tile))] |= knows(tile); });
    for (const ThingMark& mark : thing_marks) {
        const Sprite* sprite = &atlas_[mark.sprite];
        if (found[index_of(mark.terrain)] && !mark_of(world_, mark.terrain).empty() &&
            entries.back().first != sprite) {
            entries.emplace_back(sprite, chart_.tr(mark.name));
        }
    }
    bool armed = false;
    each_snare(arena_of(world_), [&](const Snare& /*snare*/) { armed = true; });
    // Translators: on the map's legend: a trap that is ready.
    if (armed) entries.emplace_back(nullptr, chart_.tr("Armed"));
}

void Cartographer::draw_legend() {
    const std::vector<LegendEntry> entries = legend_entries();
    int width = font_.width(chart_.tr("Last seen")) + 22;
    for (const auto& entry : entries) {
        width = std::max(width, font_.width(entry.second) + 22);
    }
    const auto count = static_cast<int>(entries.size());
    const bool crowded =
        world_.rules->switches.things && count * (font_.line_height() - 1) > field_.h - 6;
    const int rows = crowded ? (count + 1) / 2 : count;
    const int pitch = std::min(14, (field_.h - 6) / rows);
    field_.w -= crowded ? 2 * width - 4 : width;
    canvas_.fill({field_.right() + 1, field_.y + 2, 1, field_.h - 6},
                 palette::sepia.with_alpha(90));
    for (int i = 0; i < count; ++i) {
        const auto& [mark, name] = entries[static_cast<std::size_t>(i)];
        const PixelPoint at{field_.right() + 11 + i / rows * (width - 4),
                            field_.y + 10 + i % rows * pitch};
        if (mark != nullptr) {
            atlas_.draw_centred(canvas_, *mark, at);
        } else {
            draw_armed_frame(at);
        }
        font_.draw(canvas_, name, at + PixelPoint{10, -font_.line_height() / 2}, in_ink);
    }
    // It is faint, since the map may be inked over it.
    atlas_.draw(canvas_, atlas_["ink-compass"], {field_.x + 14, field_.bottom() - 10}, 0,
                {.tint = platform::white.with_alpha(150)});
}

void Cartographer::draw_trail_key() {
    const Font font(atlas_);
    PixelPoint at{field_.x + 8, field_.bottom() - 13};
    for (const bool his : {false, true}) {
        if (his && chart_.minotaur_trail.empty()) break;
        for (int x = 0; x < 11; x += his ? 2 : 1) {
            canvas_.plot(at + PixelPoint{x, 7}, his ? palette::navy : palette::red);
        }
        at.x += 24 + font.draw(canvas_, his ? chart_.tr("Asterion") : chart_.tr("You"),
                               at + PixelPoint{14, 0}, in_ink);
    }
    field_.h -= 12;
}

/// A faint emblem in each room that has one, to steer by.
void Cartographer::draw_landmarks(const MapLayout& layout) {
    for (const Room& room : world_.level.rooms) {
        const Sprite* emblem = atlas_.find(sprite_name("ink-room-", name_of(room.kind)));
        const Rect area = room.area;
        const PixelPoint first = layout.pixel_of(centre_of(Tile{area.x, area.y}));
        const PixelPoint last =
            layout.pixel_of(centre_of(Tile{area.x + area.w - 1, area.y + area.h - 1}));
        const PixelPoint middle{(first.x + last.x + 1) / 2, (first.y + last.y + 1) / 2};
        if (emblem != nullptr && layout.knows(area.middle()) && field_.contains(middle) &&
            last.y - first.y >= emblem->size.h) {
            atlas_.draw_centred(canvas_, *emblem, middle, 0,
                                {.tint = platform::white.with_alpha(150)});
        }
    }
}

void Cartographer::draw_trail(const MapLayout& layout, std::span<const Tile> trail, Color color,
                              bool dotted) {
    const platform::ClipScope clip(canvas_, field_);
    for (std::size_t i = 1; i < trail.size(); ++i) {
        const PixelPoint to = layout.pixel_of(centre_of(trail[i]));
        for (PixelPoint at = layout.pixel_of(centre_of(trail[i - 1])); at != to;) {
            at = {approach(at.x, to.x, 1), approach(at.y, to.y, 1)};
            if (!dotted || (at.x + at.y) % 2 == 0) canvas_.plot(at, color);
        }
    }
}

void Cartographer::draw_armed_frame(PixelPoint middle) {
    const PixelRect area{middle.x - 5, middle.y - 5, 11, 11};
    canvas_.fill(area, palette::ivory);
    canvas_.outline(area, palette::red);
}

/// One mark for each patch, and a frame behind whatever is armed.
void Cartographer::draw_things(const MapLayout& layout) {
    const auto draw_mark = [&](Tile tile, PixelPoint at) {
        const std::string_view mark = mark_of(world_, world_.level.at(tile));
        if (!mark.empty() && field_.contains(at)) atlas_.draw_centred(canvas_, atlas_[mark], at);
    };
    world_.level.terrain.each_tile([&](Tile tile) {
        const auto joins = [&](Tile way) {
            return knows(tile + way) && world_.level.at(tile + way) == world_.level.at(tile);
        };
        if (!knows(tile) || joins({-1, 0}) || joins({0, -1}) || joins({1, -1})) return;
        const auto covers = [&](const Rig& rig) {
            return rig.weapon != Weapon::talos &&
                   world_.level.at(rig.tile) == world_.level.at(tile) &&
                   within(rig.position, centre_of(tile), tiles(1.5));
        };
        if (std::ranges::none_of(world_.rigs, covers))
            draw_mark(tile, layout.pixel_of(centre_of(tile)));
    });
    each_snare(arena_of(world_), [&](const Snare& snare) {
        const PixelPoint at = layout.pixel_of(snare.position);
        if (field_.contains(at)) draw_armed_frame(at);
    });
    for (const Rig& rig : world_.rigs) {
        const PixelPoint at = layout.pixel_of(rig.position);
        // His plinth stands for Talos, until the loosened nail makes it matter where he is.
        if (rig.weapon != Weapon::talos) {
            draw_mark(rig.tile, at);
        } else if (rig.paid && field_.contains(at)) {
            atlas_.draw_centred(canvas_, atlas_["ink-talos"], at);
        }
    }
}

/// A label over a stair: its place, and its omen. Two stairs stand close, so theirs spread apart.
void Cartographer::draw_way(const MapLayout& layout, Tile stair, const Way& way) {
    const PixelPoint at = layout.pixel_of(centre_of(stair));
    if (!layout.knows(stair) || !field_.contains(at)) return;
    const int width = way.omen ? 19 : 11;
    const int left = !world_.level.second_goal    ? -width / 2
                     : stair == world_.level.goal ? 4 - width
                                                  : -3;
    const PixelRect label{at.x + left, at.y - 16 < field_.y ? at.y + 6 : at.y - 16, width, 11};
    canvas_.fill(label, palette::ivory);
    canvas_.outline(label, palette::sepia);
    atlas_.draw_centred(canvas_, atlas_[sprite_name("ink-emblem-", name_of(way.place))],
                        {label.x + 5, label.y + 5});
    if (way.omen) {
        atlas_.draw_centred(canvas_, atlas_[sprite_name("ink-omen-", name_of(*way.omen))],
                            {label.x + 13, label.y + 5});
    }
}

/// Where the stairs lead, the heart, and the path that Ariadne's crown shows.
void Cartographer::draw_journey(const MapLayout& layout) {
    each_way(world_, [&](Tile stair, const Way& way) { draw_way(layout, stair, way); });
    each_step_foretold(world_, [&](Tile from, Tile to) {
        draw_trail(layout, std::array{from, to}, palette::navy, true);
    });
    if (!world_.level.heart) return;
    const Tile middle = world_.level.heart->middle();
    const PixelPoint at = layout.pixel_of(centre_of(middle));
    if (layout.knows(middle) && field_.contains(at)) {
        atlas_.draw_centred(canvas_, atlas_["ink-emblem-lair"], at);
    }
}

void Cartographer::draw_marks(const MapLayout& layout) {
    const auto mark = [&](const Sprite& sprite, Position position) {
        const PixelPoint at = layout.pixel_of(position);
        if (field_.contains(at)) atlas_.draw_centred(canvas_, sprite, at);
    };
    for (const Pickup& pickup : world_.pickups) {
        if (pickup.seen && !chart_.whole) mark(materials_[pickup.material], centre_of(pickup.tile));
    }
    for (const Device& device : world_.devices) {
        mark(devices_[device.kind], device.position);
    }
    each_goal(world_.level, [&](Tile goal) {
        if (layout.knows(goal)) mark(goal_mark(), centre_of(goal));
    });
    if (const Captive* freed = freed_captive(world_)) mark(atlas_["ink-cell"], freed->position);
    if (const std::optional<Minotaur>& him = world_.minotaur;
        him && him->state != MinotaurState::gone) {
        if (chart_.whole || him->last_known) {
            mark(atlas_["ink-minotaur"],
                 chart_.whole ? him->position : centre_of(*him->last_known));
        }
    }
    mark(atlas_["ink-ring"], world_.hero.position);
    mark(atlas_[is_death(world_.outcome) ? "ink-death" : "ink-hero"], world_.hero.position);
}

} // namespace

Parchment::Parchment(const Atlas& atlas, const World& world, PixelSize size, const Chart& chart) {
    if (size.w <= 0 || size.h <= 0) return;
    Canvas canvas(size);
    const platform::Texture paper(blank_paper(size));
    canvas.draw(paper, paper.bounds(), {}, {.blend = Blend::replace});
    ink(atlas, world, chart, canvas);
    platform::Image sheet = canvas.read();
    shade_paper(sheet);
    sheet_ = platform::Texture{std::move(sheet)};
}

void Parchment::ink(const Atlas& atlas, const World& world, const Chart& chart, Canvas& canvas) {
    Cartographer(atlas, world, chart, canvas).draw();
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
