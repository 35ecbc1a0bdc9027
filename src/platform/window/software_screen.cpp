#include "platform/paint/enlarge.hpp"
#include "platform/paint/software_painter.hpp"
#include "screen.hpp"

namespace asterion::platform {
namespace {

/// The layout of nearly every window, and the one that needs no pass of SDL's to convert to.
bool is_blue_first(const SDL_PixelFormat& format) {
    return format.format == SDL_PIXELFORMAT_BGRA32 ||
           (format.format == SDL_PIXELFORMAT_RGB888 && SDL_BYTEORDER == SDL_LIL_ENDIAN);
}

/// Enlarges the software painter's image straight into the window's own pixels.
class SoftwareScreen final : public Screen {
public:
    SoftwareScreen(SDL_Window* window, std::unique_ptr<SoftwarePainter> painter, Canvas& canvas)
        : window_(window), painter_(*painter) {
        canvas = {std::move(painter), canvas.size()};
    }

    std::string name() const override { return "software"; }

    PixelSize size() override {
        const SDL_Surface* surface = SDL_GetWindowSurface(window_);
        return surface != nullptr ? PixelSize{surface->w, surface->h} : least_canvas;
    }

    void present(int scale) override {
        SDL_Surface* surface = SDL_GetWindowSurface(window_);
        if (surface == nullptr) return;
        const Image& image = painter_.image();
        const PixelSize shown{std::min(surface->w, image.width() * scale),
                              std::min(surface->h, image.height() * scale)};
        if (is_blue_first(*surface->format)) {
            enlarge({std::as_bytes(image.pixels()).data(), pitch_of(image)},
                    {static_cast<std::byte*>(surface->pixels), surface->pitch}, shown, scale,
                    Channels::red_and_blue_swapped);
        } else {
            const Image large = enlarged(image, scale, shown);
            SDL_ConvertPixels(shown.w, shown.h, image_format, large.pixels().data(),
                              pitch_of(large), surface->format->format, surface->pixels,
                              surface->pitch);
        }
        SDL_UpdateWindowSurface(window_);
    }

private:
    SDL_Window* window_;
    const SoftwarePainter& painter_;
};

} // namespace

std::unique_ptr<Screen> make_software_screen(SDL_Window* window, Canvas& canvas) {
    // Left to itself SDL shows a window's surface through OpenGL, which without a GPU costs four
    // times the frame and 100 MiB. Other drivers, such as Wayland, have no other way.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "x11" || driver == "windows" || driver == "offscreen" || driver == "dummy") {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return std::make_unique<SoftwareScreen>(window, std::make_unique<SoftwarePainter>(), canvas);
}

} // namespace asterion::platform
