#pragma once

#include "depth_sort.hpp"
#include "render/base/camera.hpp"
#include "render/light/light.hpp"

#include <vector>

namespace asterion::render {

/// The shades. They shine with their own light, so they go over the fog, and nothing hides one
/// that is in the hero's line of sight. Where there are things, a near one glows round corners.
class Shades {
public:
    Shades(const Atlas& atlas, const Light& light) : atlas_(atlas), light_(light) {}

    void reset(const World& world);
    void observe(const World& world);

    /// Call first in each frame.
    void add_lights(const Frame& frame, Light& light);
    void line_up(const Frame& frame, DepthSort& figures) const;
    /// Their halos and shadows, which go over the fog and under the figures.
    void draw_auras(const Frame& frame) const;

private:
    struct Ghost {
        Motion motion;
        bool faces_left = false;
        int formed_for = 0; ///< Ticks since it was last dissolved.
        float looming = 0;  ///< Up to 1 while it is within a few steps.
    };

    void find_near(const Frame& frame);
    void glow_round_corners(const Frame& frame, Light& light);
    Figure figure_of(const Frame& frame, std::size_t index) const;

    const Atlas& atlas_;
    const Light& light_;
    std::array<const Sprite*, 2> drift_{&atlas_["shade-drift-right"], &atlas_["shade-drift-left"]};
    std::array<const Sprite*, 2> flare_{&atlas_["shade-flare-right"], &atlas_["shade-flare-left"]};
    const Sprite& form_ = atlas_["shade-form"];
    const Sprite& shadow_ = atlas_["shadow"];
    const Sprite& halo_ = atlas_["halo"];
    Glow glow_;
    std::vector<Ghost> ghosts_;
    /// The ghosts that could show in this frame. A large labyrinth has thousands of others.
    std::vector<std::size_t> near_;
};

} // namespace asterion::render
