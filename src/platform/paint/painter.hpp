#pragma once

#include "asterion/platform/canvas.hpp"

namespace asterion::platform {

/// One request to draw part of a texture.
struct Stamp {
    PixelRect source;  ///< Wholly inside the texture.
    PixelRect target;  ///< May reach beyond the canvas.
    PixelRect visible; ///< The part of `target` inside the clip; never empty.
    DrawStyle style;

    /// It is as large as its source, or a whole number of times smaller.
    bool cuts_between_texels() const {
        return source.w % target.w == 0 && source.h % target.h == 0;
    }

    /// The texels that the visible part shows, if it `cuts_between_texels`.
    PixelRect visible_source() const {
        const int left = style.flip_x ? target.right() - visible.right() : visible.x - target.x;
        const int top = style.flip_y ? target.bottom() - visible.bottom() : visible.y - target.y;
        if (source.w == target.w && source.h == target.h)
            return {source.x + left, source.y + top, visible.w, visible.h};
        const PixelSize step{source.w / target.w, source.h / target.h};
        return {source.x + left * step.w, source.y + top * step.h, visible.w * step.w,
                visible.h * step.h};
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
