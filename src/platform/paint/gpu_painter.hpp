#pragma once

#include "painter.hpp"
#include "platform/sdl.hpp"

#include <vector>

namespace asterion::platform {

/// Paints into a texture of the canvas's size, in as few batches as it can: SDL merges
/// neighbouring draws so long as their texture, blend and clip stay the same.
class GpuPainter final : public Painter {
public:
    /// The renderer must outlive it. `largest` is its limit on a texture; 0 for none.
    GpuPainter(SDL_Renderer* renderer, PixelSize largest);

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

    /// The device has refused a texture, so some of the picture is missing.
    bool has_failed() const { return failed_; }

private:
    /// As much of an image as one texture of the device holds.
    struct Page {
        PixelRect area;
        SdlOwned<SDL_Texture> texture;
    };

    /// A texture's pixels on the device.
    struct Copy {
        std::weak_ptr<const Texture::Content> content;
        Filter filter;
        PixelSize size;
        std::uint64_t revision = 0;
        std::vector<Page> pages;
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
    void check(bool worked) { failed_ = failed_ || !worked; }
    void stamp_page(const Page& page, Filter filter, const Stamp& stamp);
    void aim();
    void join(const Batch& batch);
    void draw(const Batch& batch, PixelRect source, PixelRect target, const DrawStyle& style);

    SDL_Renderer* renderer_;
    PixelSize page_size_;
    bool failed_ = false;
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
