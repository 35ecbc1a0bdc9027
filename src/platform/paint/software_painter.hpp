#pragma once

#include "painter.hpp"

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
    Image image_;
    std::vector<Color> row_; ///< One row of a stamp, once it is stretched, flipped and tinted.
};

} // namespace asterion::platform
