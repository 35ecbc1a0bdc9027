#pragma once

#include "asterion/platform/image.hpp"

namespace asterion::render {

/// A blank, mottled sheet with torn edges, beyond which it is transparent.
platform::Image blank_paper(platform::PixelSize size);

/// Lays the paper's own shadow, its scorched edges and its folds, over whatever is on it.
void shade_paper(platform::Image& sheet);

} // namespace asterion::render
