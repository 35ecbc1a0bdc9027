#pragma once

#include "asterion/platform/canvas.hpp"
#include "asterion/platform/desktop.hpp"
#include "asterion/platform/input.hpp"

#include <chrono>
#include <optional>

namespace asterion::platform {

enum class Renderer : std::uint8_t {
    automatic, ///< A real GPU if there is one, else software. Never emulated OpenGL.
    gpu,       ///< Any accelerated renderer, falling back to software.
    software,
};

struct WindowOptions {
    PixelSize size{1280, 720};
    bool fit_display = true; ///< Opens smaller than `size` if the display is.
    bool fullscreen = false;
    bool vsync = true;
    Renderer renderer = Renderer::automatic;
    bool maximised = false;
    std::optional<PixelPoint> position{}; ///< Without it, or if no display is there, it is centred.
};

/// Where the window is when it fills nothing, and whether it is maximised.
struct Placement {
    PixelPoint corner;
    PixelSize size;
    bool maximised = false;
};

/// The game's one window, with the keyboard, mouse and pads.
class Window final : public Desktop {
public:
    /// Throws std::runtime_error if there is no display, unless SDL_VIDEODRIVER asked for none.
    explicit Window(const WindowOptions& options);
    ~Window() override;

    /// The next event, if there is one now.
    std::optional<InputEvent> poll();
    /// Sleeps until there is an event to poll, or for `limit`.
    void wait(std::chrono::milliseconds limit);

    /// Lays the canvas out for the window's present size, and returns it.
    Canvas& begin_frame();
    /// Enlarges the canvas by the whole scale and shows it.
    void present();
    /// False if the GPU failed in the last frame. The window then draws in software, and needs the
    /// frame again.
    bool frame_was_shown() const;
    /// The canvas as `present` shows it, in the window's pixels.
    Image capture();

    void set_icon(const Image& icon);
    void set_fullscreen(bool fullscreen);
    void set_vsync(bool vsync);
    /// Lays the canvas out in smaller pixels, from the next frame.
    void set_wide(bool wide);
    void show_pointer(bool shown);
    /// Holds off the screen saver, which takes no notice of a pad.
    void keep_awake(bool awake);

    /// The size to open with next time; none while it is fullscreen or maximised.
    std::optional<PixelSize> windowed_size() const;
    /// Nothing until the desktop has placed the window.
    std::optional<Placement> placement() const;
    /// Whether it is fullscreen now, if the desktop has changed that by itself since the last call.
    std::optional<bool> take_fullscreen_change();

    /// Frames a second of its display; 60 if the display does not say.
    int refresh_rate() const;
    /// Whether `present` has been asked to wait for the display. It may not really do so.
    bool waits_for_display() const;
    /// "software", or the name of SDL's accelerated renderer.
    std::string renderer_name() const;
    /// How many batches a GPU drew the last frame in; 0 in software.
    int batches() const;

    std::string clipboard() const override;
    void set_clipboard(const std::string& text) override;
    void set_typing(bool typing) override;
    std::string label(Button button) const override;
    std::vector<std::string> preferred_languages() const override;
    void rumble(int strength, int milliseconds) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace asterion::platform
