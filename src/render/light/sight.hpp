#pragma once

#include "asterion/world/world.hpp"
#include "render/base/pixel_space.hpp"

namespace asterion::render {

/// What the hero sees and remembers of each tile. Both take a few ticks to change, so that nothing
/// pops into view.
class Sight {
public:
    void reset(const World& world);
    void observe(const World& world);

    /// From 0 out of his line of sight to 1 within it.
    float seen(Tile tile) const { return fraction(views_.at(tile).sight, 255); }
    /// The same for what he either sees or remembers.
    float known(Tile tile) const {
        const View view = views_.at(tile);
        return fraction(std::max(view.sight, view.memory), 255);
    }

private:
    struct View {
        std::uint8_t sight = 0;
        std::uint8_t memory = 0;
    };

    void look(const World& world);
    void ease(const World& world, int rise, int fall);

    FieldOfView line_of_sight_;
    Tile eye_;
    Grid<View> views_;
};

} // namespace asterion::render
