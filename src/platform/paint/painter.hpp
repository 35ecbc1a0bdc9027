#pragma once

#include "asterion/platform/canvas.hpp"

namespace asterion::platform {

/// One request to draw part of a texture.
struct Stamp {
    PixelRect source;  ///< Wholly inside the texture.
    PixelRect target;  ///< May reach beyond the canvas.
    PixelRect visible; ///< The part of `target` inside the clip; never empty.
    DrawStyle style;

    /// The texels that the visible part shows, if it is not stretched.
    PixelRect visible_source() const {
        return {source.x + (style.flip_x ? target.right() - visible.right() : visible.x - target.x),
                source.y +
                    (style.flip_y ? target.bottom() - visible.bottom() : visible.y - target.y),
                visible.w, visible.h};
    }
};

/// What turns a canvas's requests into pixels. The canvas has checked and clipped them already.
class Painter {
public:
    Painter() = default;
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    virtual ~Painter() = default;

    virtual void resize(PixelSize size) = 0;
    virtual void fill(PixelRect area, Color color, Blend blend) = 0;
    virtual void stamp(const Texture& texture, const Stamp& stamp) = 0;
    virtual Image read() = 0;
};

} // namespace asterion::platform
