#pragma once

#include "asterion/platform/canvas.hpp"
#include "platform/sdl.hpp"

namespace asterion::platform {

/// The way that a canvas reaches a window. Both must outlive it.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// In real pixels, which on a HiDPI display are more than the window's size says.
    virtual PixelSize size() = 0;
    virtual void present(int scale) = 0;
    virtual std::string name() const = 0;

    virtual int batches() const { return 0; }
    virtual bool has_vsync() const { return false; }
    virtual void set_vsync(bool /*vsync*/) {}
    /// The window may no longer show what it was last given.
    virtual void note_window_event() {}
    /// The device has lost what it held.
    virtual void forget_textures() {}
    /// The device has refused something that the picture needs.
    virtual bool has_failed() const { return false; }
};

std::unique_ptr<Screen> make_software_screen(SDL_Window* window, Canvas& canvas);

/// Null if SDL has no accelerated renderer, or only an emulated one and that is not allowed.
std::unique_ptr<Screen> make_gpu_screen(SDL_Window* window, Canvas& canvas, bool vsync,
                                        bool allow_emulated);

} // namespace asterion::platform
