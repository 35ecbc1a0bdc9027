#pragma once

#include "render/base/colour_mixing.hpp"
#include "render/base/named_sprites.hpp"
#include "sheet.hpp"

namespace asterion::render {

/// Draws a cost: a small picture and a number for each material, dim where the hero has too little.
class Price {
public:
    explicit Price(const Atlas& atlas) : atlas_(atlas) {}

    static int width(Materials cost) {
        return (cost.rope > 0 ? pitch : 0) + (cost.scrap > 0 ? pitch : 0);
    }

    void draw(const HudSheet& sheet, Materials cost, PixelPoint middle) const {
        const Materials held = sheet.world.hero.satchel.materials;
        PixelPoint at = middle - PixelPoint{width(cost) / 2 - 4, 0};
        const auto draw_part = [&](Material material, int needed, int have) {
            if (needed == 0) return;
            const Color tint = faded(palette::ivory, have >= needed ? 1 : 0.55F);
            atlas_.draw_centred(sheet.canvas, pictures_[material], at, 0, {.tint = tint});
            atlas_.draw_centred(sheet.canvas, digits_, at + PixelPoint{5, 0}, needed,
                                {.tint = tint});
            at.x += pitch;
        };
        draw_part(Material::rope, cost.rope, held.rope);
        draw_part(Material::scrap, cost.scrap, held.scrap);
    }

private:
    static constexpr int pitch = 12;

    const Atlas& atlas_;
    const Sprite& digits_ = atlas_["digits"];
    SpritesBy<Material> pictures_{atlas_, "cost-"};
};

} // namespace asterion::render
