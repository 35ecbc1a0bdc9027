#pragma once

#include "depth_sort.hpp"
#include "render/ground/masonry.hpp"
#include "render/looks/terrain_looks.hpp"

namespace asterion::render {

/// The furniture, the goal, and the materials and devices that lie about.
class Props {
public:
    Props(const Atlas& atlas, const Decor& decor, const Light& light);

    void add_lights(const Frame& frame, Light& light) const;
    void line_up(const Frame& frame, DepthSort& figures) const;
    /// Over the fog, and under everyone who steps across them.
    void draw_wires(const Frame& frame) const;
    /// Halos and glints, which go over the fog and the figures.
    void draw_glows(const Frame& frame) const;

    /// Draws a device as it would lie, in one colour.
    void draw_planned(const Frame& frame, const Device& device, Color tint) const;

private:
    Figure furniture(const Frame& frame, Tile tile) const;
    Figure flame_on(const Frame& frame, Tile brazier) const;
    Figure pickup_figure(const Frame& frame, const Pickup& pickup) const;
    Figure device_figure(const Frame& frame, const Device& device) const;
    void line_up_goal(const Frame& frame, Tile goal, DepthSort& figures) const;
    void draw_wire(const Frame& frame, const Device& bell, Color tint) const;

    const Atlas& atlas_;
    const Decor& decor_;
    const Light& light_;
    TerrainSprites furniture_{atlas_};
    std::array<const Sprite*, count_of<DeviceKind>> devices_{};
    const Sprite& flame_ = atlas_["flame"];

    const Sprite& sealed_stair_ = atlas_["stair-sealed"];
    const Sprite& open_stair_ = atlas_["stair-open"];
    const Sprite& sealed_gate_ = atlas_["gate-sealed"];
    const Sprite& open_gate_ = atlas_["gate-frame"];
    const Sprite& daylight_ = atlas_["gate-daylight"];
    const Sprite& beam_ = atlas_["beam"];
    const Sprite& shaft_ = atlas_["moon-shaft"];
    const Sprite& rope_ = atlas_["rope"];
    const Sprite& scrap_ = atlas_["scrap"];
    const Sprite& glint_ = atlas_["glint"];

    const Sprite& slack_trap_ = atlas_["trap-slack"];

    const Sprite& stake_ = atlas_["stake"];

    const Sprite& shadow_ = atlas_["shadow"];
    const Sprite& wide_shadow_ = atlas_["shadow-wide"];
    const Sprite& halo_ = atlas_["halo"];
};

/// Where the feet of something that fills a tile are drawn.
inline PixelPoint feet_on(Tile tile) {
    return corner_of(tile) + PixelPoint{8, 14};
}

} // namespace asterion::render
