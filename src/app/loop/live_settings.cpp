#include "live_settings.hpp"

#include "asterion/store/data_folder.hpp"

#include <utility>

namespace asterion::app {
namespace {

platform::Renderer renderer_for(store::RendererChoice choice) {
    switch (choice) {
    case store::RendererChoice::gpu: return platform::Renderer::gpu;
    case store::RendererChoice::software: return platform::Renderer::software;
    case store::RendererChoice::automatic: break;
    }
    return platform::Renderer::automatic;
}

} // namespace

LiveSettings::LiveSettings(store::DataFolder& data, const Launch& launch)
    : data_(data), current_(data.settings()), flag_language_(launch.language) {
    current_.game.language = launch.language.value_or(current_.game.language);
    store::Settings::Video& video = current_.video;
    stored_fullscreen_ = video.fullscreen;
    video.fullscreen = launch.fullscreen || (video.fullscreen && !launch.window);
    saved_ = current_;
    window_ = {.size = launch.window.value_or(platform::PixelSize{video.width, video.height}),
               .fit_display = !launch.window,
               .fullscreen = video.fullscreen,
               .vsync = video.vsync,
               .renderer = renderer_for(launch.renderer.value_or(video.renderer)),
               .maximised = video.maximised && !launch.window};
    if (video.position && !launch.window)
        window_.position = {(*video.position)[0], (*video.position)[1]};
}

void LiveSettings::apply(platform::Window& window) {
    store::Settings::Video& video = current_.video;
    if (video.fullscreen != window_.fullscreen) {
        window_.fullscreen = stored_fullscreen_ = video.fullscreen;
        window.set_fullscreen(video.fullscreen);
    } else if (const std::optional<bool> made = window.take_fullscreen_change()) {
        window_.fullscreen = stored_fullscreen_ = video.fullscreen = *made;
    }
    if (video.vsync != window_.vsync) {
        window_.vsync = video.vsync;
        window.set_vsync(video.vsync);
    }
    window.set_wide(video.wide_view);
    const std::optional<platform::Placement> now = window.placement();
    if (!now) return;
    // Only what the player did is stored, and not what a flag or a small display made of it.
    const platform::Placement before = std::exchange(last_placement_, now).value_or(*now);
    if (now->maximised != before.maximised) video.maximised = now->maximised;
    if (now->corner != before.corner) video.position = {now->corner.x, now->corner.y};
    if (now->size != before.size) {
        video.width = std::clamp(now->size.w, store::width_range.least, store::width_range.most);
        video.height = std::clamp(now->size.h, store::height_range.least, store::height_range.most);
    }
}

void LiveSettings::save_if_due(Time now) {
    if (now < next_save_ || current_ == saved_) return;
    next_save_ = now + std::chrono::milliseconds{500};
    save();
}

void LiveSettings::save() {
    saved_ = current_;
    store::Settings stored = current_;
    stored.video.fullscreen = stored_fullscreen_;
    if (flag_language_ != current_.game.language) flag_language_.reset();
    if (flag_language_) stored.game.language = data_.settings().game.language;
    data_.save_settings(stored);
}

} // namespace asterion::app
