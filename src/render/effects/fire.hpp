#pragma once

#include "particles.hpp"
#include "render/base/dice.hpp"
#include "render/figures/depth_sort.hpp"

namespace asterion::render {

/// From 0 for ground that is not burning to 1 for ground that is about to be ash.
float charring_of(const World& world, Tile tile);

/// The flames, and their smoke and embers. Their light is `Firelight`.
class Fire {
public:
    Fire(const Atlas& atlas, const Light& light, Particles& particles)
        : atlas_(atlas), light_(light), particles_(particles) {}

    void reset() {
        dice_ = {};
        flare_left_ = 0;
    }
    void observe(const World& world, const Events& events);

    void line_up(const Frame& frame, DepthSort& figures) const;
    /// Fire burns him before it can hurt the hero, so the first tall flames go where he goes, and
    /// leave the floor to the warning.
    void line_up_flare(const Frame& frame, Spot him, DepthSort& figures) const;
    /// Halos and the warning, which go over the fog and under the figures.
    void draw_beds(const Frame& frame) const;

private:
    void line_up(const Frame& frame, const Flame& flame, DepthSort& figures) const;
    void smoke(Tile tile, float height, Color color);
    void ember(Tile tile, float height, float speed);

    const Atlas& atlas_;
    const Light& light_;
    Particles& particles_;
    const Sprite& catching_ = atlas_["fire-catch"];
    const Sprite& blazing_ = atlas_["fire"];
    const Sprite& dying_ = atlas_["fire-die"];
    const Sprite& coals_ = atlas_["coals"];
    const Sprite& ash_ = atlas_["ash"];
    const Sprite& smoke_ = atlas_["smoke"];
    const Sprite& ember_ = atlas_["ember"];
    const Sprite& halo_ = atlas_["halo"];
    Dice dice_;
    int flare_left_ = 0;
};

} // namespace asterion::render
