#pragma once

#include "asterion/core/names.hpp"
#include "asterion/render/atlas.hpp"

namespace asterion::render {

/// One sprite for each enumerator, named by a prefix and the enumerator.
template <Named Enum>
class SpritesBy {
public:
    SpritesBy(const Atlas& atlas, std::string_view prefix) {
        for (std::size_t i = 0; i < sprites_.size(); ++i) {
            sprites_[i] = &atlas[sprite_name(prefix, all_names<Enum>[i])];
        }
    }

    const Sprite& operator[](Enum value) const { return *sprites_[index_of(value)]; }

private:
    std::array<const Sprite*, count_of<Enum>> sprites_{};
};

} // namespace asterion::render
