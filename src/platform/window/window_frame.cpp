#include "window_frame.hpp"

#include <stdexcept>

namespace asterion::platform {
namespace {

/// The display on which the top of a window there could be taken hold of.
std::optional<int> display_under(PixelPoint corner) {
    const SDL_Point grip{corner.x + least_canvas.w / 2, corner.y};
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
        SDL_Rect bounds{};
        SDL_GetDisplayBounds(display, &bounds);
        if (SDL_PointInRect(&grip, &bounds) == SDL_TRUE) return display;
    }
    return std::nullopt;
}

PixelRect area_of(SDL_Window* window) {
    PixelRect area;
    SDL_GetWindowPosition(window, &area.x, &area.y);
    SDL_GetWindowSize(window, &area.w, &area.h);
    return area;
}

} // namespace

WindowFrame::WindowFrame(const WindowOptions& options)
    : opened_with_(options), fullscreen_(options.fullscreen) {
    const std::optional<int> display =
        options.position ? display_under(*options.position) : std::nullopt;
    if (!display) opened_with_.position.reset();
    PixelSize& size = opened_with_.size;
    SDL_Rect usable{};
    if (options.fit_display && SDL_GetDisplayUsableBounds(display.value_or(0), &usable) == 0) {
        size = {std::min(size.w, usable.w), std::min(size.h, usable.h)};
    }
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (options.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    const PixelPoint at =
        opened_with_.position.value_or(PixelPoint{SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED});
    window_.reset(SDL_CreateWindow("Asterion", at.x, at.y, size.w, size.h, flags));
    if (!window_) throw std::runtime_error(std::string("cannot open a window: ") + SDL_GetError());
    SDL_SetWindowMinimumSize(get(), least_canvas.w, least_canvas.h);
}

WindowOptions WindowFrame::options() const {
    WindowOptions now = opened_with_;
    now.fullscreen = fullscreen_;
    return now;
}

bool WindowFrame::covers_its_display() const {
    SDL_Rect display{};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(get()), &display);
    const PixelRect area = area_of(get());
    return area.w == display.w && area.h == display.h;
}

/// Only now is it known how much room the title bar takes.
void WindowFrame::settle_in(int title_bar, PixelSize borders) {
    SDL_Rect usable{};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(get()), &usable);
    const PixelSize wanted = opened_with_.size;
    const PixelSize fits{std::min(wanted.w, usable.w - borders.w),
                         std::min(wanted.h, usable.h - borders.h)};
    if (opened_with_.fit_display && fits != wanted && usable.w > 0) {
        SDL_SetWindowSize(get(), fits.w, fits.h);
        const PixelPoint to{usable.x + (usable.w - fits.w) / 2,
                            usable.y + title_bar + (usable.h - borders.h - fits.h) / 2};
        // Openbox ignores a move of the frame to where the picture is, which under SDL 3 this is.
        SDL_SetWindowPosition(get(), to.x, to.y + 1);
        SDL_SetWindowPosition(get(), to.x, to.y);
    } else if (const std::optional<PixelPoint> at = opened_with_.position) {
        // X11 puts the frame's corner where the picture's was asked for, and it would creep.
        SDL_SetWindowPosition(get(), at->x, at->y);
    }
}

void WindowFrame::follow() {
    if (has_flag(SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) return;
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_GetWindowBordersSize(get(), &top, &left, &bottom, &right);

    // SDL 2 does not notice when the window manager makes a window fullscreen.
    const bool fills =
        has_flag(SDL_WINDOW_FULLSCREEN) || (decorated_ && top == 0 && covers_its_display());
    if (!fills) leaving_fullscreen_ = false;
    if (fills != fullscreen_ && !leaving_fullscreen_) change_ = fullscreen_ = fills;
    if (fills || (decorated_ && top == 0)) return;

    if (top > 0 && !std::exchange(decorated_, true)) settle_in(top, {left + right, top + bottom});
    const PixelRect area = area_of(get());
    if (!placement_) {
        placement_ = {{area.x, area.y}, {area.w, area.h}};
        if (opened_with_.maximised) SDL_MaximizeWindow(get());
    }
    placement_->maximised = has_flag(SDL_WINDOW_MAXIMIZED);
    if (!placement_->maximised) placement_ = {{area.x, area.y}, {area.w, area.h}};
}

void WindowFrame::set_fullscreen(bool fullscreen) {
    const bool was_maximised = placement_ && placement_->maximised;
    // SDL would take leaving the window manager's fullscreen for no change.
    if (!fullscreen && !has_flag(SDL_WINDOW_FULLSCREEN))
        SDL_SetWindowFullscreen(get(), SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_SetWindowFullscreen(get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    fullscreen_ = fullscreen;
    leaving_fullscreen_ = !fullscreen;
    if (fullscreen || !placement_) return;
    SDL_SetWindowSize(get(), placement_->size.w, placement_->size.h);
    SDL_SetWindowPosition(get(), placement_->corner.x, placement_->corner.y);
    if (was_maximised) SDL_MaximizeWindow(get());
}

} // namespace asterion::platform
