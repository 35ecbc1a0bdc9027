#pragma once

#include "asterion/world/foresight.hpp"
#include "asterion/world/queries.hpp"
#include "glyph_layout.hpp"
#include "render/base/named_sprites.hpp"
#include "render/light/light.hpp"

namespace asterion::render {

/// Under rules that have things, all that shows what is about to happen: what each armed thing
/// would do to him, where he would be thrown, and which way he will come.
class Forecast {
public:
    Forecast(const Atlas& atlas, const Light& light) : atlas_(atlas), light_(light) {}

    /// `planning` is from 0 to 1, as the hero's own plan fades in.
    void draw_on_floor(const Frame& frame, float planning) const;
    void draw(const Frame& frame, float planning) const;

private:
    void draw_glyph(const Frame& frame, const Snare& snare, PixelPoint at, float opacity) const;
    void draw_hits(const Frame& frame, const Course& course, GlyphLayout& layout,
                   float opacity) const;
    void draw_eyes(const Frame& frame, const Plan& plan, float planning) const;
    void draw_hero_sign(const Frame& frame) const;

    const Atlas& atlas_;
    const Light& light_;
    SpritesBy<Harm> glyphs_{atlas_, "harm-"};
    const Sprite& crossed_ = atlas_["harm-crossed"];
    const Sprite& digits_ = atlas_["digits"];
    const Sprite& eye_ = atlas_["hud-eye"];
    const Sprite& taunt_ = atlas_["sign-taunt"];
    const Sprite& hidden_ = atlas_["sign-hidden"];
    const Sprite& hoof_ = atlas_["sign-wreck"];
};

} // namespace asterion::render
