#pragma once

#include "render/base/named_sprites.hpp"
#include "sheet.hpp"

namespace asterion::render {

/// The HUD's top corners: the hero's hearts, stamina and stealth, and the Minotaur's wounds and
/// armour.
class Vitals {
public:
    static constexpr int height = 30;
    static constexpr int hero_width = 73;
    static constexpr int minotaur_width = 89;

    explicit Vitals(const Atlas& atlas) : atlas_(atlas) {}

    /// Of the tab beside his wounds; 0 while there is none.
    static int armour_width(const World& world);

    void reset() { hurt_for_ = wounded_for_ = armoured_for_ = 0; }
    void observe(const Events& events);
    void draw(const HudSheet& sheet) const;

private:
    void draw_hearts(const HudSheet& sheet, PixelPoint corner) const;
    void draw_stealth(const HudSheet& sheet, PixelPoint corner) const;
    void draw_stamina(const HudSheet& sheet, PixelPoint corner) const;
    void draw_minotaur(const HudSheet& sheet) const;
    void draw_wounds(const HudSheet& sheet, PixelRect bar) const;
    void draw_waking(const HudSheet& sheet) const;
    void draw_armour(const HudSheet& sheet, PixelRect plate) const;

    const Atlas& atlas_;
    const Sprite& heart_ = atlas_["heart"];
    const Sprite& lost_heart_ = atlas_["heart-lost"];
    const Sprite& wing_ = atlas_["sandal-wing"];
    const Sprite& noise_ = atlas_["hud-noise"];
    const Sprite& eye_ = atlas_["hud-eye"];
    const Sprite& bull_ = atlas_["hud-bull"];
    SpritesBy<Harm> glyphs_{atlas_, "harm-"};
    int armoured_for_ = 0;
    int hurt_for_ = 0;
    int wounded_for_ = 0;
};

} // namespace asterion::render
