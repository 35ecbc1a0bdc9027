#pragma once

#include "render/base/named_sprites.hpp"
#include "sheet.hpp"

#include <array>

namespace asterion::render {

/// Under the HUD's top corners: the relics held, the depth's omen, and a rescue under way.
class Holdings {
public:
    explicit Holdings(const Atlas& atlas);

    void reset() { lit_for_ = {}; }
    void observe(const Events& events);
    /// `top` is the first free row under the corners.
    void draw(const HudSheet& sheet, int top) const;
    /// How far from the right edge its words come.
    static int reach(const HudSheet& sheet);
    /// How far below its top the count of a rescue ends, or 0 if there is none.
    static int rescue_depth(const World& world);

private:
    void draw_relics(const HudSheet& sheet, int top) const;
    void draw_omen(const HudSheet& sheet, Omen omen, int top) const;
    void draw_rescue(const HudSheet& sheet, const Captive& captive, int top) const;

    const Atlas& atlas_;
    SpritesBy<Relic> relics_{atlas_, "relic-"};
    SpritesBy<Omen> omens_{atlas_, "omen-"};
    std::array<const Sprite*, athenian_count> athenians_{};
    std::array<int, count_of<Relic>> lit_for_{};
};

} // namespace asterion::render
