#pragma once

#include "depth_sort.hpp"
#include "render/looks/terrain_looks.hpp"

namespace asterion::render {

/// Altars that still offer, cells, and the Athenians in and out of them.
class Sanctuaries {
public:
    Sanctuaries(const Atlas& atlas, const Light& light);

    void reset(const World& world);
    void observe(const World& world, const Events& events);

    void add_lights(const Frame& frame, Light& light) const;
    void line_up(const Frame& frame, DepthSort& figures) const;
    /// Over the fog: an altar's star, how far a rescue has come, and the way to either.
    void draw_signs(const Frame& frame) const;

private:
    static constexpr int long_ago = 1 << 10;

    struct Looks {
        const Sprite* idle = nullptr;
        const Sprite* call = nullptr;
        std::array<const Sprite*, count_of<Facing>> walk{};
    };
    /// What the picture remembers of each of the world's captives.
    struct Presence {
        Ticks led = 0;
        bool walks = false;
        int since_cry = long_ago;
        int since_lost = long_ago;
    };

    Figure athenian(const Frame& frame, const Captive& captive) const;
    void line_up_cell(const Frame& frame, Tile tile, DepthSort& figures) const;
    void draw_rescue(const Frame& frame, const Captive& captive) const;
    void draw_face(const Frame& frame, const Captive& captive, float opacity) const;
    void draw_star(const Frame& frame, Spot middle, float opacity, float halo) const;
    static std::size_t number_of(const Captive& captive) {
        return static_cast<std::size_t>(captive.who) % athenian_count;
    }

    const Atlas& atlas_;
    const Light& light_;
    TerrainSprites cells_{atlas_};
    std::array<Looks, athenian_count> looks_;
    std::array<Presence, athenian_count> presences_;
    std::optional<Tile> altar_; ///< The doorstep of the last to beckon.
    float beckoning_ = 0;
    const Sprite& back_ = atlas_["cell-back"];
    const Sprite& star_ = atlas_["altar-glow"];
    const Sprite& halo_ = atlas_["halo"];
    const Sprite& shadow_ = atlas_["shadow"];
};

} // namespace asterion::render
