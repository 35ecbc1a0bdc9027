#pragma once

#include "painter.hpp"
#include "pixel_ops.hpp"

#include <vector>

namespace asterion::platform {

/// Paints into an Image, with the same result on every machine.
///
/// SDL's own software renderer allocates a surface for every flipped sprite and every stretch that
/// the edge cuts, and takes a slow general path for any tint. A frame here is full of all three.
class SoftwarePainter final : public Painter {
public:
    void resize(PixelSize size) override;
    void fill(PixelRect area, Color color, Blend blend) override;
    void stamp(const Texture& texture, const Stamp& stamp) override;
    Image read() override { return image_; }

    const Image& image() const { return image_; }

private:
    void stretch(const Image& texels, const Stamp& stamp);
    void stretch_smoothly(const Image& texels, const Stamp& stamp);
    void lay_row(PixelRect area, Blend blend, Color tint);

    PixelOps ops_ = fastest_pixel_ops();
    Image image_;
    std::vector<Color> row_;   ///< One row of a fill, or of a stamp once it is stretched.
    std::vector<int> columns_; ///< Where each pixel of that row falls in the source.
};

} // namespace asterion::platform
