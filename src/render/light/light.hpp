#pragma once

#include "asterion/render/fog.hpp"
#include "firelight.hpp"
#include "lamplight.hpp"
#include "sight.hpp"

namespace asterion::render {

/// The fog: the light that falls on what the hero sees and remembers, at one pixel a tile.
/// A frame calls `begin`, then `add` for each moving light, then `finish`.
class Light {
public:
    explicit Light(const Atlas& atlas);

    void reset(const World& world, const std::vector<Lamp>& lamps);
    void relamp(const World& world, const std::vector<Lamp>& lamps, Rect changed) {
        lamplight_.relamp(world, lamps, changed);
    }
    void observe(const World& world);

    void begin(const Frame& frame);
    /// The colour's alpha is its strength, and `reach` is in tiles.
    void add(const Frame& frame, Spot source, Color color, float reach);
    /// Lights one tile, as far as the hero knows it.
    void add(const Frame& frame, Tile tile, Color color);
    /// Reddens the edges of the canvas, with a strength from 0 to 1.
    void add_alarm(float strength) { alarm_ = std::max(alarm_, strength); }
    void finish(const Frame& frame);
    /// Adds the colour of strong light to the floor, so that fire is warm even on cold stone.
    void draw_glare(const Frame& frame) const;
    /// Lays the light over all that has been drawn.
    void draw(const Frame& frame) const;

    /// From 0 out of the hero's line of sight to 1 within it.
    float sight(Tile tile) const { return lifted_ ? 1 : sight_.seen(tile); }
    /// Whether he has any sight of it, whatever the options.
    bool in_sight(Tile tile) const { return sight_.seen(tile) > 0; }
    /// As `sight`, for what he either sees or remembers.
    float knowledge(Tile tile) const { return lifted_ ? 1 : sight_.known(tile); }
    /// From 0 to 1, in this frame. Light spills a tile round corners, so it may be above 0 where
    /// `knowledge` is not.
    float brightness(Tile tile) const { return fraction(cells_.at(tile - first_).shine.peak()); }
    /// The part of that which is the hero's torch.
    float torch(Tile tile) const { return cells_.at(tile - first_).torch; }
    /// The part that is the torch, a lamp or a fire.
    float fire(Tile tile) const { return cells_.at(tile - first_).fire; }
    /// What falls on a place, varying smoothly from tile to tile.
    Color color_at(Spot place) const;

private:
    struct Cell {
        Shine shine;
        float torch = 0;
        float fire = 0;
    };
    struct Penumbra {
        float seen = 0;
        float known = 0;
    };

    Penumbra penumbra(const Level& level, Tile tile) const;
    bool is_near_light(Tile texel) const;
    Shine on_wall(const Level& level, Tile tile) const;
    Color brightened(Shine shine) const;
    void set_brightness(int per_cent);
    void spread(const Frame& frame, const platform::Texture& cells, Blend blend) const;
    void draw_darkness(const Frame& frame) const;
    void draw_alarm(const Frame& frame) const;

    const Sprite& darkness_;
    FogFalloff falloff_;
    Sight sight_;
    Lamplight lamplight_;
    Firelight firelight_;
    float dread_ = 0; ///< The torch reddens while the thread calls.
    float ember_ = 1; ///< It gutters when the hero dies.
    float alarm_ = 0;

    bool lifted_ = false;
    Tile first_;
    Grid<Cell> cells_;        ///< Of the frame's tiles, from `first_`.
    Grid<Shine> floor_shine_; ///< The same, before the walls have taken any.
    int brightness_ = 0;
    std::array<std::uint8_t, 256> curve_{};
    platform::Texture fog_;
    platform::Texture glare_;
    platform::Texture vignette_;
    PixelRect glare_area_; ///< No floor outside it has any.
};

} // namespace asterion::render
