#pragma once

#include "figure.hpp"

#include <array>
#include <string>
#include <string_view>

namespace asterion::render {

/// An animation, and the part of it that shines in the dark.
struct Costume {
    const Sprite* body = nullptr;
    const Sprite* glow = nullptr;
    /// The Minotaur's, by `Harm`. Each piece has the frames of the body.
    std::array<const Sprite*, count_of<Harm>> armour{};
    const Sprite* paint = nullptr; ///< A layer under his armour, in a temper that has one.
};

struct Pose {
    Costume costume;
    int frame = 0;
};

/// An actor's costume for each act and facing.
template <class Act>
using Wardrobe = std::array<std::array<Costume, count_of<Facing>>, count_of<Act>>;

/// Calls `tailor(pose)` with the end of each sprite's name, such as "-walk-left".
template <class Act, class Tailor>
Wardrobe<Act> wardrobe_of(Tailor tailor) {
    Wardrobe<Act> wardrobe;
    for (std::size_t act = 0; act < count_of<Act>; ++act) {
        for (std::size_t facing = 0; facing < count_of<Facing>; ++facing) {
            std::string pose = "-";
            pose.append(all_names<Act>[act]).append("-").append(all_names<Facing>[facing]);
            wardrobe[act][facing] = tailor(pose);
        }
    }
    return wardrobe;
}

/// A gored hero is in the air this long.
inline constexpr Ticks tossed_for = seconds(0.6);
inline constexpr Ticks long_ago = 1 << 20;

/// Counts the ticks since something last happened.
inline void count_since(Ticks& since, bool happens) {
    since = happens ? 0 : std::min(since + 1, long_ago);
}

/// Frames follow the distance walked, so that feet land with the sound of each step.
inline int frame_of_stride(const Sprite& sprite, Length stride, Length step_length) {
    return stride % (2 * step_length) * sprite.period() / (2 * step_length);
}

/// The part of a figure that shines, over a halo.
inline void draw_shine(const Frame& frame, const Figure& figure, const Sprite& glow, float opacity,
                       const Sprite& halo, Color halo_color) {
    const PixelPoint feet = figure.feet - PixelPoint{0, figure.lift};
    const PixelRect area = glow.area(feet);
    frame.draw(halo, {area.x + area.w / 2, area.y + area.h / 2}, 0,
               {.tint = faded(halo_color, opacity), .blend = Blend::add});
    frame.draw(glow, feet, figure.frame, {.tint = faded(platform::white, opacity)});
}

} // namespace asterion::render
