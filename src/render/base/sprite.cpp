#include "asterion/render/sprite.hpp"

#include <algorithm>
#include <numeric>

namespace asterion::render {

int Sprite::period() const {
    return static_cast<int>(std::lcm(xs.size(), ys.size()));
}

int Sprite::frame_at(std::int64_t ticks) const {
    const std::int64_t step = std::max<std::int64_t>(ticks, 0) / delay;
    return static_cast<int>(loops ? step % period() : std::min<std::int64_t>(step, period() - 1));
}

PixelRect Sprite::source(int frame) const {
    const auto step = static_cast<unsigned>(frame);
    // Most frames need no wrapping, and most sprites lie in one row: a division is dear.
    const auto at = [step](const std::vector<int>& list) {
        const auto count = static_cast<unsigned>(list.size());
        return list[count == 1 ? 0 : step < count ? step : step % count];
    };
    return {at(xs), at(ys), size.w, size.h};
}

std::string sprite_name(std::string_view prefix, std::string_view enumerator) {
    std::string name = std::string(prefix).append(enumerator);
    std::ranges::replace(name, '_', '-');
    return name;
}

} // namespace asterion::render
