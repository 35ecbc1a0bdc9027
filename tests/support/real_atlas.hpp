#pragma once

#include "asterion/render/atlas.hpp"

namespace asterion::test {

inline const render::Atlas& real_atlas() {
    static const render::Atlas atlas(ASTERION_SOURCE_DIR "/assets");
    return atlas;
}

} // namespace asterion::test
