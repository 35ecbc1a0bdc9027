#include "asterion/render/fog.hpp"

#include <cmath>

namespace asterion::render {

FogFalloff::FogFalloff() {
    for (std::size_t i = 0; i < table_.size(); ++i) {
        table_[i] = fog_darkness(std::sqrt(static_cast<float>(i) / steps));
    }
}

} // namespace asterion::render
