#pragma once

#include "asterion/render/atlas.hpp"
#include "painting.hpp"

#include <cstdint>

/// The night over Crete, behind every screen that is not in the labyrinth. Each picture covers the
/// whole canvas, as it stands after `ticks`.
namespace asterion::scenes {

/// Stars over low hills.
void draw_night(platform::Canvas& canvas, const render::Atlas& atlas, std::int64_t ticks);

/// He rises from the middle of the labyrinth, with the moon in his horns.
void draw_title_picture(platform::Canvas& canvas, const render::Atlas& atlas, std::int64_t ticks);

/// The same place without him, and with whoever is on the `ledge`. Returns the point on the horizon
/// where he stood.
platform::PixelPoint draw_ending_picture(platform::Canvas& canvas, const render::Atlas& atlas,
                                         const Painting& ledge, std::int64_t ticks);

/// The middle of the calm, dark part of those two pictures, where words belong.
int title_column(platform::PixelSize canvas);

} // namespace asterion::scenes
