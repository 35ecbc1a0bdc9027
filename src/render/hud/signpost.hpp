#pragma once

#include "render/base/named_sprites.hpp"
#include "sheet.hpp"

#include <optional>

namespace asterion::render {

/// Which of `Terms::ways` the hero stands nearest to, if he is by the stairs and free to read.
std::optional<std::size_t> way_at_hand(const World& world);

/// Where each stair leads, side by side as they stand: its place, its omen and what that means.
class Signpost {
public:
    explicit Signpost(const Atlas& atlas) : atlas_(atlas) {}

    /// Along the top of `room`, or along its bottom if the stairs would be covered.
    void draw(const HudSheet& sheet, PixelRect room) const;

private:
    void draw_way(const HudSheet& sheet, Way way, PixelRect plate, bool nearer) const;

    const Atlas& atlas_;
    SpritesBy<Place> places_{atlas_, "emblem-"};
    SpritesBy<Omen> omens_{atlas_, "omen-"};
};

} // namespace asterion::render
