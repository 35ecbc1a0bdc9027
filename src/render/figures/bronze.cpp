#include "bronze.hpp"

#include "asterion/render/palette.hpp"
#include "props.hpp"

namespace asterion::render {
namespace {

/// He lies over the Minotaur this long, and is then part of the floor.
constexpr int fall_lasts = 70;

bool is_channel(Terrain terrain) {
    return terrain == Terrain::molten || terrain == Terrain::slag;
}

bool is_stoked(const World& world, Tile tile) {
    return std::ranges::any_of(world.rigs, [&](const Rig& rig) {
        return rig.weapon == Weapon::molten && rig.tile == tile;
    });
}

/// A bit for each of `four_ways` on which the channel ends.
int banks_of(const Level& level, Tile tile) {
    int mask = 0;
    for (std::size_t side = 0; side < four_ways.size(); ++side) {
        if (!is_channel(level.at(tile + four_ways[side]))) mask |= 1 << side;
    }
    return mask;
}

} // namespace

Bronze::Bronze(const Atlas& atlas, const Light& light) : atlas_(atlas), light_(light) {
    for (const Facing facing : every<Facing>) {
        const std::string name = sprite_name("talos-walk-", name_of(facing));
        strides_[index_of(facing)] = {&atlas[name], &atlas[name + "-glow"], &atlas[name + "-nail"],
                                      &atlas[name + "-leak"]};
    }
}

void Bronze::observe(const World& world, const Events& events) {
    for (Fall& fall : falls_) {
        fall.age = std::min(fall.age + 1, fall_lasts);
    }
    for (const Event& event : events) {
        if (event.kind != EventKind::talos_fell) continue;
        const bool leftward = world.minotaur && world.minotaur->position.x < event.at.x;
        falls_.add({tile_of(event.at), leftward ? Facing::left : Facing::right});
    }
}

void Bronze::add_lights(const Frame& frame, Light& light) const {
    for (const Rig& rig : frame.world.rigs) {
        if (!frame.tiles.contains(rig.tile)) continue;
        if (rig.weapon == Weapon::molten) {
            light.add(frame, spot_of(rig.position), faded(palette::gold, 0.8F), 4.5F);
        } else if (rig.weapon == Weapon::talos) {
            light.add(frame, spot_of(rig.position), faded(palette::amber, 0.35F), 3);
        }
    }
}

void Bronze::line_up_channel(const Frame& frame, Tile tile, DepthSort& figures) const {
    const bool hot = frame.world.level.at(tile) == Terrain::molten;
    const Sprite& sprite = !hot ? slag_ : is_stoked(frame.world, tile) ? stoked_ : molten_;
    Figure figure{.sprite = &sprite,
                  .feet = nearest(spot_of(tile)),
                  .frame = sprite.frame_at(frame.clock),
                  .opacity = light_.knowledge(tile),
                  .flat = true,
                  .presence = hot ? 0.3F + 0.7F * light_.sight(tile) : 0,
                  .shines = hot};
    figures.add(figure);
    figure.sprite = &kerb_;
    figure.frame = banks_of(frame.world.level, tile);
    figures.add(figure);
}

/// He takes one step a tile, so his foot lands with its sound, and he is still when he halts.
Figure Bronze::giant(const Rig& talos) const {
    const Stride& stride = strides_[index_of(facing_of(talos.span))];
    const bool passing = within(talos.position, centre_of(talos.tile), tile_length / 2);
    return {.sprite = stride.body,
            .feet = nearest(spot_of(talos.position)) + to_feet,
            .frame = (talos.tile.x + talos.tile.y) % 2 * 2 + (passing ? 1 : 0),
            .opacity = light_.sight(tile_of(talos.position)),
            .shadow = &shadow_,
            .girth = 8,
            .presence = 0.4F,
            .layers = {stride.eyes, talos.paid ? stride.leak : stride.nail},
            .role = Role::thing};
}

Figure Bronze::wreck(Tile tile) const {
    const Fall* fall = std::ranges::find(falls_, tile, &Fall::tile);
    const bool seen = fall != falls_.end();
    const std::size_t side = seen && fall->toward == Facing::left ? 1 : 0;
    Figure figure{.sprite = wrecks_[side],
                  .feet = nearest(spot_of(tile)) + to_feet,
                  .opacity = light_.knowledge(tile),
                  .flat = !seen || fall->age == fall_lasts,
                  .presence = 0.15F};
    if (figure.flat) return figure;
    figure.sprite = falling_[side];
    // The picture stops on the blow, so he is part of the way down by then.
    figure.frame = figure.sprite->frame_at(fall->age + figure.sprite->delay);
    figure.presence = 0.6F;
    figure.forward = 3 * tile_pixels;
    figure.role = Role::thing;
    return figure;
}

void Bronze::line_up(const Frame& frame, DepthSort& figures) const {
    const Level& level = frame.world.level;
    each_tile_of(part_on(level.terrain, frame.tiles), [&](Tile tile) {
        if (is_channel(level.at(tile))) line_up_channel(frame, tile, figures);
        if (level.at(tile) == Terrain::fallen_talos) figures.add(wreck(tile));
    });
    for (const Rig& rig : frame.world.rigs) {
        if (rig.weapon == Weapon::talos && frame.tiles.contains(rig.tile)) figures.add(giant(rig));
    }
}

} // namespace asterion::render
