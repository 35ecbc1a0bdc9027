#include "platform/paint/changes.hpp"
#include "platform/paint/pixel_ops.hpp"
#include "platform/paint/software_painter.hpp"
#include "screen.hpp"

#include <atomic>
#include <utility>

namespace asterion::platform {
namespace {

/// The layout of nearly every window, and the one that needs no pass of SDL's to convert to.
bool is_blue_first(const SDL_PixelFormat& format) {
    return format.format == SDL_PIXELFORMAT_BGRA32 ||
           (format.format == SDL_PIXELFORMAT_RGB888 && SDL_BYTEORDER == SDL_LIL_ENDIAN);
}

/// Enlarges what has changed in the software painter's image straight into the window's own pixels.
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

    void note_window_event() override { changes_.forget(); }

    void present(int scale) override {
        SDL_Surface* surface = SDL_GetWindowSurface(window_);
        if (surface == nullptr) return;
        const Image& image = painter_.image();
        const PixelSize shown{std::min(surface->w, image.width() * scale),
                              std::min(surface->h, image.height() * scale)};
        if (is_blue_first(*surface->format)) return repaint(*surface, shown, scale);
        const Image large = enlarged(image, scale, shown);
        SDL_ConvertPixels(shown.w, shown.h, image_format, large.pixels().data(), pitch_of(large),
                          surface->format->format, surface->pixels, surface->pitch);
        SDL_UpdateWindowSurface(window_);
    }

private:
    /// Where the last picture went. Anywhere else, none of it is there yet.
    struct Destination {
        const void* pixels = nullptr;
        PixelSize size;
        int scale = 0;

        bool operator==(const Destination&) const = default;
    };

    void repaint(const SDL_Surface& surface, PixelSize shown, int scale) {
        const Destination now{surface.pixels, {surface.w, surface.h}, scale};
        if (std::exchange(destination_, now) != now) changes_.forget();
        const PixelRows<Color> window{static_cast<Color*>(surface.pixels),
                                      surface.pitch / std::ptrdiff_t{sizeof(Color)}};
        SDL_Rect changed{};
        changes_.each_run(painter_.image(), [&](PixelRect run) {
            const PixelRect area = intersect({run.x * scale, run.y * scale, run.w * scale, scale},
                                             {0, 0, shown.w, shown.h});
            if (area.empty()) return;
            ops_.enlarge({{window[area.y] + area.x, window.pitch},
                          rows_of(painter_.image(), {run.x, run.y}),
                          {area.w, area.h},
                          scale,
                          Channels::red_and_blue_swapped});
            const SDL_Rect part{area.x, area.y, area.w, area.h};
            SDL_UnionRect(&changed, &part, &changed);
        });
        // The enlargement may have gone round the caches, and the display is another process.
        std::atomic_thread_fence(std::memory_order_seq_cst);
        if (changed.w > 0) SDL_UpdateWindowSurfaceRects(window_, &changed, 1);
    }

    SDL_Window* window_;
    const SoftwarePainter& painter_;
    PixelOps ops_ = fastest_pixel_ops();
    Changes changes_;
    Destination destination_;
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
