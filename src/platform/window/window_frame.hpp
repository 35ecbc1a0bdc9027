#pragma once

#include "asterion/platform/window.hpp"
#include "platform/sdl.hpp"

#include <utility>

namespace asterion::platform {

/// SDL's window, and where it is on the desktop: its place, its size, and whether it fills the
/// screen, by the game's wish or by the window manager's.
class WindowFrame {
public:
    /// It opens hidden. Throws std::runtime_error.
    explicit WindowFrame(const WindowOptions& options);

    SDL_Window* get() const { return window_.get(); }
    void show() const { SDL_ShowWindow(get()); }

    /// Call after each batch of events.
    void follow();

    void set_fullscreen(bool fullscreen);
    std::optional<bool> take_fullscreen_change() { return std::exchange(change_, std::nullopt); }
    bool fills_anything() const { return fullscreen_ || (placement_ && placement_->maximised); }
    const std::optional<Placement>& placement() const { return placement_; }

    /// How to open another window just like it.
    WindowOptions options() const;

private:
    bool has_flag(Uint32 flag) const { return (SDL_GetWindowFlags(get()) & flag) != 0; }
    bool covers_its_display() const;
    void settle_in(int title_bar, PixelSize borders);

    WindowOptions opened_with_;
    SdlOwned<SDL_Window> window_;
    std::optional<Placement> placement_;

    bool fullscreen_;
    bool leaving_fullscreen_ = false; ///< Asked for, and not yet seen to have happened.
    std::optional<bool> change_;
    bool decorated_ = false; ///< It has been seen with a title bar.
};

} // namespace asterion::platform
