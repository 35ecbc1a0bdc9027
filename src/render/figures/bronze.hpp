#pragma once

#include "depth_sort.hpp"
#include "render/base/latest.hpp"

namespace asterion::render {

/// The Foundry's own things: channels of molten bronze, their slag, and Talos.
class Bronze {
public:
    Bronze(const Atlas& atlas, const Light& light);

    void reset() { falls_.clear(); }
    void observe(const World& world, const Events& events);

    void add_lights(const Frame& frame, Light& light) const;
    void line_up(const Frame& frame, DepthSort& figures) const;

private:
    /// Talos walking one way. The rest are layers over his body.
    struct Stride {
        const Sprite* body = nullptr;
        const Sprite* eyes = nullptr;
        const Sprite* nail = nullptr;
        const Sprite* leak = nullptr;
    };
    struct Fall {
        Tile tile;
        Facing toward = Facing::right;
        int age = 0;
    };

    void line_up_channel(const Frame& frame, Tile tile, DepthSort& figures) const;
    Figure giant(const Rig& talos) const;
    Figure wreck(Tile tile) const;

    const Atlas& atlas_;
    const Light& light_;
    std::array<Stride, count_of<Facing>> strides_;
    /// To the right, then to the left.
    std::array<const Sprite*, 2> falling_{&atlas_["talos-fall-right"], &atlas_["talos-fall-left"]};
    std::array<const Sprite*, 2> wrecks_{&atlas_["talos-wreck-right"], &atlas_["talos-wreck-left"]};
    const Sprite& molten_ = atlas_["molten"];
    const Sprite& stoked_ = atlas_["molten-stoked"];
    const Sprite& slag_ = atlas_["slag"];
    const Sprite& kerb_ = atlas_["channel-kerb"];
    const Sprite& shadow_ = atlas_["shadow-huge"];
    Latest<Fall, 8> falls_;
};

} // namespace asterion::render
