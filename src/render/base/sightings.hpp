#pragma once

#include "asterion/render/sighting.hpp"
#include "pixel_space.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <span>

namespace asterion::render {

/// Where everything that must not be covered lies on the canvas in one frame.
class Sightings {
public:
    static constexpr std::size_t capacity = 48;

    void clear() { count_ = 0; }
    void add(const Sighting& sighting) {
        if (count_ < capacity) items_[count_++] = sighting;
    }
    std::span<const Sighting> all() const { return std::span{items_}.first(count_); }

    /// The first of `moves` that takes a sign at `area` clear of all that `minds`, or else the one
    /// that leaves it least in the way.
    template <class Minds>
    PixelPoint way_aside(PixelRect area, std::initializer_list<PixelPoint> moves,
                         Minds minds) const {
        const auto overlap = [&](PixelPoint move) {
            float shares = 0;
            for (const Sighting& each : all()) {
                const PixelRect both =
                    intersect(each.body(), {area.x + move.x, area.y + move.y, area.w, area.h});
                if (!both.empty() && minds(each)) {
                    shares += fraction(both.w * both.h, each.area.w * each.area.h);
                }
            }
            return shares;
        };
        return *std::ranges::min_element(moves, {}, overlap);
    }

    /// Their bodies, for a `platform::ThinScope`. They last until the next call.
    template <class Minds>
    std::span<const PixelRect> bodies(Minds minds) const {
        std::size_t count = 0;
        for (const Sighting& each : all()) {
            if (minds(each)) bodies_[count++] = each.body();
        }
        return std::span{bodies_}.first(count);
    }

private:
    std::array<Sighting, capacity> items_{};
    std::size_t count_ = 0;
    mutable std::array<PixelRect, capacity> bodies_{};
};

constexpr bool is_anything(const Sighting& /*sighting*/) {
    return true;
}
constexpr bool is_actor(const Sighting& sighting) {
    return sighting.role != Role::thing;
}
constexpr bool is_smaller_than_him(const Sighting& sighting) {
    return sighting.role != Role::minotaur;
}

} // namespace asterion::render
