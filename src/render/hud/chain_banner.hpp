#pragma once

#include "render/base/named_sprites.hpp"
#include "sheet.hpp"

#include <optional>

namespace asterion::render {

/// Counts a blow of two wounds or more, and names what gave them.
class ChainBanner {
public:
    explicit ChainBanner(const Atlas& atlas) : atlas_(atlas) {}

    void reset();
    void observe(const Events& events, Position hero);
    bool showing() const { return ticks_left_ > 0; }
    void draw(const HudSheet& sheet, const Font& large) const;

private:
    const Atlas& atlas_;
    SpritesBy<Harm> glyphs_{atlas_, "harm-"};
    std::array<Weapon, count_of<Harm>> links_{};
    std::size_t count_ = 0;
    bool high_ = false; ///< The blow fell below the hero, so the banner keeps out of its way.
    /// Chosen when it is first drawn with these links. It then holds still, to be read.
    mutable std::optional<std::size_t> place_;
    bool ended_ = true;
    int ticks_left_ = 0;
};

} // namespace asterion::render
