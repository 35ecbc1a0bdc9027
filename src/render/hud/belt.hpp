#pragma once

#include "price.hpp"
#include "render/base/latest.hpp"
#include "render/base/named_sprites.hpp"
#include "sheet.hpp"

namespace asterion::render {

/// The HUD's bottom right corner: materials, devices with their costs, and what the use key does.
class Belt {
public:
    static constexpr int height = 35;

    explicit Belt(const Atlas& atlas) : atlas_(atlas) {}

    /// It has no width in Flight.
    static PixelRect area(const HudSheet& sheet);

    void reset();
    void observe(const Events& events);
    void draw(const HudSheet& sheet) const;

private:
    /// A pickup on its way to its counter.
    struct Toss {
        Material material = Material::rope;
        Position from;
        int age = 0;
    };

    void draw_material(const HudSheet& sheet, Material material, PixelPoint home) const;
    void draw_slot(const HudSheet& sheet, DeviceKind kind, PixelPoint middle) const;
    void draw_plan(const HudSheet& sheet, PixelRect belt) const;

    const Atlas& atlas_;
    const Sprite& slot_ = atlas_["slot"];
    const Sprite& chosen_slot_ = atlas_["slot-chosen"];
    const Sprite& refused_ = atlas_["sign-refused"];
    SpritesBy<Material> materials_{atlas_, ""};
    Price price_{atlas_};
    SpritesBy<DeviceKind> icons_{atlas_, "icon-"};
    Latest<Toss, 8> tosses_;
    int chosen_for_ = 0; ///< Ticks for which a device just chosen says what it lacks.
};

} // namespace asterion::render
