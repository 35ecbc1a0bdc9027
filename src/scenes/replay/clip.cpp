#include "clip.hpp"

#include <algorithm>
#include <utility>

namespace asterion::scenes {
namespace {

constexpr Ticks clip_seeks_by = seconds(1);
constexpr Ticks clip_samples_every = seconds(0.25);

} // namespace

Clip::Clip(const render::Atlas& atlas, store::Reel reel, Ticks end, render::ViewOptions options,
           std::size_t budget)
    : options_(options), display_(atlas),
      end_(end < reel.length() ? end : reel.length() + aftermath),
      start_(std::max(0, end_ - longest)), playback_(std::move(reel), start_), budget_(budget) {}

void Clip::play_to(Ticks position) {
    for (Ticks tick = shown_.value_or(start_); tick < position; ++tick) {
        const int retries = playback_.run().retries;
        playback_.step(events_);
        if (playback_.run().retries != retries) display_.reset(playback_.run().world);
        display_.observe(playback_.run().world, events_);
    }
    shown_ = position;
}

void Clip::draw() {
    const World& world = playback_.run().world;
    display_.view.draw(canvas_, world, 1, options_);
    render::HudLabels labels = hud_labels(options_.tr, playback_.run());
    labels.spectator = true;
    const platform::ThinScope thin(canvas_, display_.view.thinning());
    display_.hud.draw(canvas_, world, display_.view, labels, options_);
    picture_ = canvas_.read();
}

std::optional<std::string> Clip::work() {
    if (!shown_) {
        for (Ticks tick = 0; !playback_.approach(start_); ++tick) {
            if (tick == clip_seeks_by) return std::nullopt;
        }
        display_.reset(playback_.run().world);
    }
    const Ticks now =
        std::min(end_, shown_.value_or(start_) + (writer_ ? frame_lasts_ : clip_samples_every));
    play_to(now);
    draw();
    if (writer_) {
        const std::size_t allowed = budget_ / longest * static_cast<std::size_t>(now - start_);
        frame_lasts_ = ticks_a_frame * (writer_->bytes_so_far() > allowed ? 2 : 1);
        writer_->add(picture_, frame_lasts_ * 100 / ticks_per_second);
        if (now == end_) return std::move(*writer_).finish();
        return std::nullopt;
    }
    census_.count(picture_);
    if (now == end_) {
        writer_.emplace(canvas_.size(), census_.palette(platform::GifWriter::most_colours));
        shown_.reset();
    }
    return std::nullopt;
}

int Clip::per_cent_done() const {
    const int played = 100 * (shown_.value_or(start_) - start_) / std::max(1, end_ - start_);
    constexpr int first_pass = 100 * ticks_a_frame / (ticks_a_frame + clip_samples_every);
    return writer_ ? first_pass + played * (100 - first_pass) / 100 : played * first_pass / 100;
}

} // namespace asterion::scenes
