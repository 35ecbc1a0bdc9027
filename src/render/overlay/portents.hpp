#pragma once

#include "render/base/named_sprites.hpp"
#include "render/light/light.hpp"

namespace asterion::render {

/// What is about to be: where each stair leads, where a stone or Talos will fall, and the way that
/// Ariadne's crown says he will come.
class Portents {
public:
    Portents(const Atlas& atlas, const Light& light) : atlas_(atlas), light_(light) {}

    /// Over the fog, and under the actors.
    void draw_on_floor(const Frame& frame) const;
    /// The stones themselves, over everyone.
    void draw_in_air(const Frame& frame) const;

private:
    void draw_way(const Frame& frame, Tile stair, const Way& way) const;
    void mark_rockfall(const Frame& frame, const Rockfall& stone) const;

    const Atlas& atlas_;
    const Light& light_;
    SpritesBy<Place> emblems_{atlas_, "emblem-"};
    SpritesBy<Omen> omens_{atlas_, "omen-"};
    const Sprite& stone_ = atlas_["falling-stone"];
    const Sprite& stone_shadow_ = atlas_["falling-stone-shadow"];
    const Sprite& crack_ = atlas_["falling-stone-mark"];
};

} // namespace asterion::render
