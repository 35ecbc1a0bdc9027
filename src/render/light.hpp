#pragma once

#include "asterion/render/fog.hpp"
#include "decor.hpp"
#include "frame.hpp"

namespace asterion::render {

/// Red, green and blue, where 1 is full. Sums may go above it.
struct Shine {
    float r = 0;
    float g = 0;
    float b = 0;

    friend constexpr Shine operator+(Shine a, Shine b) { return {a.r + b.r, a.g + b.g, a.b + b.b}; }
    friend constexpr Shine operator*(Shine a, float k) { return {a.r * k, a.g * k, a.b * k}; }
    constexpr float peak() const { return std::max({r, g, b}); }
};

/// The fog: what the hero sees, what he remembers, and the light that falls on both, at one pixel
/// a tile. A frame calls `begin`, then `add` for each moving light, then `finish`.
class Light {
public:
    void reset(const World& world, const std::vector<Lamp>& lamps);
    void observe(const World& world);

    void begin(const Frame& frame);
    void add(const Frame& frame, Spot source, Color color, float reach);
    void finish(const Frame& frame);
    /// Multiplies the light over what has been drawn.
    void draw(const Frame& frame) const;

    /// From 0 out of the hero's line of sight to 1 within it. It takes a few ticks to change.
    float sight(Tile tile) const { return lifted_ ? 1 : fraction(views_.at(tile).sight, 255); }
    /// The same for what he either sees or remembers.
    float knowledge(Tile tile) const {
        return std::max(sight(tile), fraction(views_.at(tile).memory, 255));
    }
    /// From 0 to 1, in this frame.
    float brightness(Tile tile) const { return fraction(shines_.at(tile - first_).peak()); }

private:
    struct View {
        std::uint8_t sight = 0;
        std::uint8_t memory = 0;
    };
    /// The sum of the fixed lamps on a tile. It flickers with the strongest.
    struct Lamplight {
        Color half{0, 0, 0, 0}; ///< At half strength, for headroom. Alpha is the strongest's share.
        std::uint8_t rhythm = 0;
    };
    static constexpr int rhythms = 8;

    void bake(const World& world, const Lamp& lamp);
    void ease_views(const World& world, int rise, int fall);
    Shine on_wall(const Level& level, Tile tile) const;
    void set_brightness(int per_cent);

    FogFalloff falloff_;
    FieldOfView line_of_sight_;
    Tile eye_;
    Grid<View> views_;
    Grid<Lamplight> lamplight_;
    float dread_ = 0; ///< The torch reddens while the thread calls.
    float ember_ = 1; ///< It gutters when the hero dies.

    bool lifted_ = false;
    Tile first_;
    Grid<Shine> shines_; ///< Of the frame's tiles, from `first_`.
    int brightness_ = 0;
    std::array<std::uint8_t, 256> curve_{};
    platform::Texture texture_;
};

} // namespace asterion::render
