#include "platform/paint/gpu_painter.hpp"
#include "screen.hpp"

#include <array>

namespace asterion::platform {
namespace {

SDL_RendererInfo info_of(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return info;
}

class GpuScreen final : public Screen {
public:
    GpuScreen(SdlOwned<SDL_Renderer> renderer, std::unique_ptr<GpuPainter> painter, Canvas& canvas)
        : renderer_(std::move(renderer)), painter_(*painter), canvas_(canvas) {
        canvas = {std::move(painter), canvas.size()};
    }
    /// The painter's textures must go before their renderer.
    ~GpuScreen() override { canvas_ = Canvas{canvas_.size()}; }

    bool has_failed() const override { return painter_.has_failed(); }
    void present(int scale) override { painter_.present(scale); }
    std::string name() const override { return info_of(renderer_.get()).name; }
    int batches() const override { return painter_.batches(); }
    bool has_vsync() const override {
        return (info_of(renderer_.get()).flags & SDL_RENDERER_PRESENTVSYNC) != 0;
    }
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
    Canvas& canvas_;
};

bool is_emulated(SDL_Renderer* renderer) {
    if (!std::string_view{info_of(renderer).name}.starts_with("opengl")) return false;
    constexpr unsigned gl_renderer = 0x1F01;
    using GetString = const char* (*)(unsigned);
    const auto get_string = reinterpret_cast<GetString>(SDL_GL_GetProcAddress("glGetString"));
    const char* device = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    constexpr std::array emulators{"llvmpipe",    "softpipe", "swrast",
                                   "SwiftShader", "Software", "GDI Generic"};
    return device == nullptr || std::ranges::any_of(emulators, [device](const char* emulator) {
               return SDL_strstr(device, emulator) != nullptr;
           });
}

} // namespace

std::unique_ptr<Screen> make_gpu_screen(SDL_Window* window, Canvas& canvas, bool vsync,
                                        bool allow_emulated) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    Uint32 flags = SDL_RENDERER_ACCELERATED | SDL_RENDERER_TARGETTEXTURE;
    if (vsync) flags |= SDL_RENDERER_PRESENTVSYNC;
    SdlOwned<SDL_Renderer> renderer{SDL_CreateRenderer(window, -1, flags)};
    if (!renderer || (!allow_emulated && is_emulated(renderer.get()))) return nullptr;
    // sdl2-compat ignores the wish for acceleration, and SDL 3 takes half a second a frame.
    const SDL_RendererInfo info = info_of(renderer.get());
    if (info.name == std::string_view{"software"} && SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr)
        return nullptr;
    auto painter = std::make_unique<GpuPainter>(
        renderer.get(), PixelSize{info.max_texture_width, info.max_texture_height});
    return std::make_unique<GpuScreen>(std::move(renderer), std::move(painter), canvas);
}

} // namespace asterion::platform
