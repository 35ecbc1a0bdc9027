#pragma once

#include "painter.hpp"
#include "sdl.hpp"

#include <vector>

namespace asterion::platform {

/// Paints into a texture of the canvas's size, in as few batches as it can: SDL merges
/// neighbouring draws so long as their texture, blend and clip stay the same.
class GpuPainter final : public Painter {
public:
    /// The renderer must outlive it.
    explicit GpuPainter(SDL_Renderer* renderer) : renderer_(renderer) {}

    void resize(PixelSize size) override;
    void fill(PixelRect area, Color color, Blend blend) override;
    void stamp(const Texture& texture, const Stamp& stamp) override;
    Image read() override;

    /// Enlarges the picture into the window and shows it.
    void present(int scale);
    /// The device has lost what it held.
    void forget_textures();
    /// In the last frame that was presented.
    int batches() const { return batches_presented_; }

private:
    /// A texture's pixels on the device.
    struct Copy {
        std::weak_ptr<const Texture::Content> content;
        Filter filter;
        PixelSize size;
        std::uint64_t revision = 0;
        SdlOwned<SDL_Texture> texture;
    };

    /// What all the draws of one batch share.
    struct Batch {
        SDL_Texture* texture = nullptr;
        Blend blend = Blend::alpha;
        PixelRect clip; ///< Empty for none.

        bool operator==(const Batch&) const = default;
    };

    /// A white texel. Filling with it, and not with no texture, keeps a batch going.
    struct Swatch {
        SDL_Texture* texture = nullptr;
        PixelRect texel;
    };

    SdlOwned<SDL_Texture> create(PixelSize size, int access, Filter filter);
    const Copy& copy_of(const Texture& texture, Filter filter);
    void upload(Copy& copy, const Texture::Content& content);
    void aim();
    void join(const Batch& batch);
    void draw(const Batch& batch, PixelRect source, PixelRect target, const DrawStyle& style);

    SDL_Renderer* renderer_;
    PixelSize size_;
    SdlOwned<SDL_Texture> target_;
    bool aimed_ = false; ///< The renderer draws into `target_`.
    std::vector<Copy> copies_;
    Swatch swatch_; ///< In the texture last drawn, if that has one.
    Batch batch_;
    int batches_ = 0;
    int batches_presented_ = 0;
};

} // namespace asterion::platform
