#include "painter.hpp"
#include "screen.hpp"

#include <array>

namespace asterion::platform {
namespace {

SDL_Rect to_sdl(PixelRect rect) { return {rect.x, rect.y, rect.w, rect.h}; }

SDL_BlendMode to_sdl(Blend blend) {
    switch (blend) {
    case Blend::alpha: return SDL_BLENDMODE_BLEND;
    case Blend::multiply: return SDL_BLENDMODE_MOD;
    case Blend::add: return SDL_BLENDMODE_ADD;
    case Blend::replace: break;
    }
    return SDL_BLENDMODE_NONE;
}

/// Paints into a texture of the canvas's size. SDL merges neighbouring draws from one texture
/// into a batch, so long as the blend and the clip stay the same.
class GpuPainter final : public Painter {
public:
    explicit GpuPainter(SDL_Renderer* renderer) : renderer_(renderer) {}

    void resize(PixelSize size) override {
        size_ = size;
        target_.reset();
        aimed_ = false;
    }

    void fill(PixelRect area, Color color, Blend blend) override {
        aim();
        clip_to({});
        const SDL_Rect rect = to_sdl(area);
        SDL_SetRenderDrawBlendMode(renderer_, to_sdl(blend));
        SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
        SDL_RenderFillRect(renderer_, &rect);
    }

    void stamp(const Texture& texture, const Stamp& stamp) override {
        aim();
        const DrawStyle& style = stamp.style;
        SDL_Texture* copy = copy_of(texture, style.filter);
        // The canvas's own edge needs no clip, and so breaks no batch.
        const bool cut = stamp.visible != intersect(stamp.target, {0, 0, size_.w, size_.h});
        clip_to(cut ? stamp.visible : PixelRect{});
        SDL_SetTextureBlendMode(copy, to_sdl(style.blend));
        SDL_SetTextureColorMod(copy, style.tint.r, style.tint.g, style.tint.b);
        SDL_SetTextureAlphaMod(copy, style.tint.a);
        const SDL_Rect source = to_sdl(stamp.source);
        const SDL_Rect target = to_sdl(stamp.target);
        const int flip = (style.flip_x ? SDL_FLIP_HORIZONTAL : 0) | (style.flip_y ? SDL_FLIP_VERTICAL : 0);
        SDL_RenderCopyEx(renderer_, copy, &source, &target, 0, nullptr,
                         static_cast<SDL_RendererFlip>(flip));
    }

    Image read() override {
        aim();
        Image image{size_};
        SDL_RenderReadPixels(renderer_, nullptr, image_format, image.pixels().data(), pitch_of(image));
        return image;
    }

    void present(int scale) {
        aim();
        SDL_SetRenderTarget(renderer_, nullptr);
        aimed_ = false;
        const SDL_Rect whole{0, 0, size_.w * scale, size_.h * scale};
        SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
        SDL_RenderClear(renderer_);
        SDL_RenderCopy(renderer_, target_.get(), nullptr, &whole);
        SDL_RenderPresent(renderer_);
        std::erase_if(copies_, [](const Copy& copy) { return copy.content.expired(); });
    }

    void forget_textures() {
        copies_.clear();
        resize(size_);
    }

private:
    struct Copy {
        std::weak_ptr<const Texture::Content> content;
        Filter filter;
        PixelSize size;
        std::uint64_t revision = 0;
        SdlOwned<SDL_Texture> texture;
    };

    SdlOwned<SDL_Texture> create(PixelSize size, int access, Filter filter) {
        SdlOwned<SDL_Texture> texture{SDL_CreateTexture(renderer_, image_format, access, size.w, size.h)};
        SDL_SetTextureScaleMode(texture.get(), filter == Filter::smooth ? SDL_ScaleModeLinear
                                                                        : SDL_ScaleModeNearest);
        SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_NONE);
        return texture;
    }

    void aim() {
        if (aimed_) return;
        if (!target_) target_ = create(size_, SDL_TEXTUREACCESS_TARGET, Filter::nearest);
        SDL_SetRenderTarget(renderer_, target_.get());
        aimed_ = true;
        clip_ = {};
    }

    /// An empty rectangle means no clip.
    void clip_to(PixelRect area) {
        if (area == clip_) return;
        clip_ = area;
        const SDL_Rect rect = to_sdl(area);
        SDL_RenderSetClipRect(renderer_, area.empty() ? nullptr : &rect);
    }

    /// Each filter has a copy of its own, since changing it would affect draws still in a batch.
    SDL_Texture* copy_of(const Texture& texture, Filter filter) {
        const auto content = texture.content().lock();
        auto copy = std::ranges::find_if(copies_, [&](const Copy& known) {
            return known.filter == filter && !known.content.owner_before(content) &&
                   !content.owner_before(known.content);
        });
        if (copy == copies_.end()) copy = copies_.insert(copy, Copy{content, filter});

        const Image& image = content->image;
        const bool unfit = !copy->texture || copy->size != image.size();
        if (unfit) copy->texture = create(image.size(), SDL_TEXTUREACCESS_STATIC, filter);
        if (unfit || copy->revision != content->revision) {
            SDL_UpdateTexture(copy->texture.get(), nullptr, image.pixels().data(), pitch_of(image));
            copy->size = image.size();
            copy->revision = content->revision;
        }
        return copy->texture.get();
    }

    SDL_Renderer* renderer_;
    PixelSize size_;
    SdlOwned<SDL_Texture> target_;
    bool aimed_ = false; ///< The renderer draws into `target_`.
    PixelRect clip_;
    std::vector<Copy> copies_;
};

SDL_RendererInfo info_of(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return info;
}

class GpuScreen final : public Screen {
public:
    GpuScreen(SdlOwned<SDL_Renderer> renderer, std::unique_ptr<GpuPainter> painter)
        : renderer_(std::move(renderer)), painter_(*painter),
          canvas_(std::move(painter), least_canvas) {}

    Canvas& canvas() override { return canvas_; }
    void present(int scale) override { painter_.present(scale); }
    std::string name() const override { return info_of(renderer_.get()).name; }
    bool has_vsync() const override { return (info_of(renderer_.get()).flags & SDL_RENDERER_PRESENTVSYNC) != 0; }
    void set_vsync(bool vsync) override { SDL_RenderSetVSync(renderer_.get(), vsync ? 1 : 0); }
    void forget_textures() override { painter_.forget_textures(); }

    PixelSize size() override {
        // With a target set, SDL gives the target's size.
        SDL_Texture* target = SDL_GetRenderTarget(renderer_.get());
        SDL_SetRenderTarget(renderer_.get(), nullptr);
        PixelSize size = least_canvas;
        SDL_GetRendererOutputSize(renderer_.get(), &size.w, &size.h);
        SDL_SetRenderTarget(renderer_.get(), target);
        return size;
    }

private:
    SdlOwned<SDL_Renderer> renderer_;
    GpuPainter& painter_;
    Canvas canvas_;
};

bool is_emulated(SDL_Renderer* renderer) {
    if (!std::string_view{info_of(renderer).name}.starts_with("opengl")) return false;
    constexpr unsigned gl_renderer = 0x1F01;
    using GetString = const char* (*)(unsigned);
    const auto get_string = reinterpret_cast<GetString>(SDL_GL_GetProcAddress("glGetString"));
    const char* device = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    constexpr std::array emulators{"llvmpipe", "softpipe", "swrast", "SwiftShader", "Software",
                                   "GDI Generic"};
    return device == nullptr || std::ranges::any_of(emulators, [device](const char* emulator) {
               return SDL_strstr(device, emulator) != nullptr;
           });
}

} // namespace

std::unique_ptr<Screen> make_gpu_screen(SDL_Window* window, bool vsync, bool allow_emulated) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    Uint32 flags = SDL_RENDERER_ACCELERATED | SDL_RENDERER_TARGETTEXTURE;
    if (vsync) flags |= SDL_RENDERER_PRESENTVSYNC;
    SdlOwned<SDL_Renderer> renderer{SDL_CreateRenderer(window, -1, flags)};
    if (!renderer || (!allow_emulated && is_emulated(renderer.get()))) return nullptr;
    auto painter = std::make_unique<GpuPainter>(renderer.get());
    return std::make_unique<GpuScreen>(std::move(renderer), std::move(painter));
}

} // namespace asterion::platform
