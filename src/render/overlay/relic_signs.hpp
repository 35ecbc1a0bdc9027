#pragma once

#include "render/base/frame.hpp"
#include "render/base/named_sprites.hpp"

namespace asterion::render {

/// The picture of a relic, which rises beside the hero as it acts.
class RelicSigns {
public:
    explicit RelicSigns(const Atlas& atlas) : icons_(atlas, "relic-"), halo_(atlas["halo-small"]) {}

    void reset();
    void observe(const Events& events);
    void draw(const Frame& frame) const;

private:
    struct Sign {
        Relic relic = Relic::spiral_shell;
        int left = 0; ///< Ticks. With none, its place is free.
    };

    SpritesBy<Relic> icons_;
    const Sprite& halo_;
    std::array<Sign, 2> signs_;                  ///< To his right and to his left.
    std::array<int, count_of<Relic>> resting_{}; ///< Ticks until each may show again.
};

} // namespace asterion::render
