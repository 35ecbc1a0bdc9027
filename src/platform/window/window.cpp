#include "asterion/platform/window.hpp"

#include "asterion/platform/system.hpp"
#include "platform/input/labels.hpp"
#include "platform/input/pads.hpp"
#include "platform/input/translate.hpp"
#include "screen.hpp"
#include "window_frame.hpp"

#include <stdexcept>
#include <utility>

namespace asterion::platform {
namespace {

constexpr const char* app_id = "org.example.asterion"; ///< The name of the desktop file.

Uint32 hint_then_video() {
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    // Sizes are in the desktop's points, or the window would open at half size at a scale of 2.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0");
    // Buttons go by their place, so that a Nintendo pad's lowest is `pad_a` as on any other.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint("SDL_APP_NAME", "Asterion");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (lacks_wayland()) SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm");
    // So that the desktop matches the window with its launcher, whatever the executable is called.
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "asterion", 0);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", app_id, 0);
    if (SDL_getenv("WAYLAND_DISPLAY") != nullptr) SDL_SetHint("SDL_APP_ID", app_id);
    return SDL_INIT_VIDEO;
}

bool driver_is_unseen() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

void require_display(const Subsystem& video) {
    const char* driver = SDL_getenv("SDL_VIDEODRIVER");
    const bool asked = driver != nullptr && *driver != '\0';
    // With no display SDL quietly falls back to a driver that shows nothing.
    if (video.started() && (asked || !driver_is_unseen())) return;
    throw std::runtime_error(
        asked ? std::string("no display to open a window on: ") + SDL_GetError()
              : "no display to open a window on; run the game from a desktop, or see --help for "
                "the commands that need none");
}

} // namespace

struct Window::Parts {
    Subsystem video{hint_then_video()};
    std::optional<WindowFrame> frame;
    Canvas canvas{least_canvas}; ///< It outlives any one screen, as the scenes hold on to it.
    std::unique_ptr<Screen> screen;
    Image icon;
    bool shown = true;
    bool wide = false;
    bool stirred = false; ///< The window may have moved. Asking costs a trip to the X server.
    std::optional<Pads> pads;
    std::optional<InputEvent> wheel_release;
    PixelSize pixels = least_canvas;
    Layout layout = layout_for(least_canvas);

    void open_in_software(const WindowOptions& options) {
        // A new window, since one that has had a renderer may refuse to give a surface.
        screen.reset();
        frame.emplace(options);
        screen = make_software_screen(frame->get(), canvas);
    }

    PixelPoint to_logical(PixelPoint point) const {
        PixelSize size;
        SDL_GetWindowSize(frame->get(), &size.w, &size.h);
        const auto convert = [this](int value, int real, int nominal) {
            return static_cast<int>(std::int64_t{value} * real / std::max(nominal, 1) /
                                    layout.scale);
        };
        return {convert(point.x, pixels.w, size.w), convert(point.y, pixels.h, size.h)};
    }
};

Window::Window(const WindowOptions& options) : parts_(std::make_unique<Parts>()) {
    require_display(parts_->video);
    quit_on_hangup();
    const bool insist = options.renderer == Renderer::gpu;
    if (insist || (options.renderer == Renderer::automatic && may_have_gpu())) {
        parts_->frame.emplace(options);
        parts_->screen =
            make_gpu_screen(parts_->frame->get(), parts_->canvas, options.vsync, insist);
    }
    if (!parts_->screen) parts_->open_in_software(options);
    SDL_StopTextInput();
    parts_->frame->show();
}

Window::~Window() = default;

std::optional<InputEvent> Window::poll() {
    if (parts_->wheel_release) return std::exchange(parts_->wheel_release, std::nullopt);
    for (SDL_Event raw; SDL_PollEvent(&raw) != 0;) {
        if (raw.type == SDL_RENDER_TARGETS_RESET || raw.type == SDL_RENDER_DEVICE_RESET) {
            parts_->screen->forget_textures();
        }
        if (raw.type == SDL_WINDOWEVENT) {
            parts_->stirred = true;
            parts_->screen->note_window_event();
        }
        if (auto event = parts_->pads ? parts_->pads->translate(raw) : std::nullopt) return event;
        auto event = translate(raw);
        if (!event) continue;
        event->point = parts_->to_logical(event->point);
        if (raw.type == SDL_MOUSEWHEEL) {
            parts_->wheel_release = event;
            parts_->wheel_release->kind = InputEvent::Kind::release;
        }
        return event;
    }
    if (std::exchange(parts_->stirred, false)) parts_->frame->follow();
    return std::nullopt;
}

void Window::wait(std::chrono::milliseconds limit) {
    // Any joystick keeps SDL from blocking, even one that is no pad.
    if (!(parts_->pads && SDL_NumJoysticks() > 0) && !driver_is_unseen()) {
        SDL_WaitEventTimeout(nullptr, static_cast<int>(limit.count()));
        return;
    }
    // Here SDL cannot block, and would wake a thousand times a second. Sixty are enough.
    constexpr std::chrono::milliseconds nap{16};
    for (; limit.count() > 0; limit -= nap) {
        SDL_PumpEvents();
        if (SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT) == SDL_TRUE) return;
        sleep_for(nap);
    }
}

Canvas& Window::begin_frame() {
    Canvas& canvas = parts_->canvas;
    parts_->pixels = parts_->screen->size();
    parts_->layout = layout_for(parts_->pixels, parts_->wide);
    if (canvas.size() != parts_->layout.logical) canvas.resize(parts_->layout.logical);
    canvas.reset_clip();
    return canvas;
}

void Window::present() {
    parts_->shown = !parts_->screen->has_failed();
    if (parts_->shown) {
        parts_->screen->present(parts_->layout.scale);
    } else {
        parts_->open_in_software(parts_->frame->options());
        if (parts_->icon.width() > 0) set_icon(parts_->icon);
        parts_->frame->show();
    }
    // Looking for pads can take longer than all the rest of the launch, so the picture comes first.
    if (!parts_->pads) parts_->pads.emplace();
}

bool Window::frame_was_shown() const {
    return parts_->shown;
}

Image Window::capture() {
    return enlarged(parts_->canvas.read(), parts_->layout.scale, parts_->pixels);
}

void Window::set_icon(const Image& icon) {
    parts_->icon = icon;
    SDL_SetWindowIcon(parts_->frame->get(), surface_over(icon).get());
}

void Window::set_fullscreen(bool fullscreen) {
    parts_->frame->set_fullscreen(fullscreen);
}

void Window::set_vsync(bool vsync) {
    parts_->screen->set_vsync(vsync);
}

void Window::set_wide(bool wide) {
    parts_->wide = wide;
}

void Window::show_pointer(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void Window::keep_awake(bool awake) {
    awake ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

std::optional<PixelSize> Window::windowed_size() const {
    if (parts_->frame->fills_anything()) return std::nullopt;
    PixelSize size;
    SDL_GetWindowSize(parts_->frame->get(), &size.w, &size.h);
    return size;
}

std::optional<Placement> Window::placement() const {
    return parts_->frame->placement();
}

std::optional<bool> Window::take_fullscreen_change() {
    return parts_->frame->take_fullscreen_change();
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(parts_->frame->get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

bool Window::waits_for_display() const {
    return parts_->screen->has_vsync();
}

std::string Window::renderer_name() const {
    return parts_->screen->name();
}

int Window::batches() const {
    return parts_->screen->batches();
}

std::string Window::clipboard() const {
    return take_string(SDL_GetClipboardText());
}

void Window::set_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

void Window::set_typing(bool typing) {
    if (typing == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    typing ? SDL_StartTextInput() : SDL_StopTextInput();
}

std::vector<std::string> Window::preferred_languages() const {
    return system_languages();
}

std::string Window::label(Button button) const {
    if (is_key(button)) return layout_label(button);
    return pad_label(button, parts_->pads ? parts_->pads->make() : PadMake::xbox);
}

void Window::rumble(int strength, int milliseconds) {
    if (parts_->pads) parts_->pads->rumble(strength, milliseconds);
}

} // namespace asterion::platform
