#include "painting.hpp"

#include "asterion/render/journey_words.hpp"

#include <string>

namespace asterion::scenes {

Painting::Painting(const render::Atlas& atlas, std::string_view name, std::optional<Kit> kit)
    : atlas_(&atlas), picture_(&atlas[name]),
      patch_(kit ? &atlas[render::sprite_name(std::string(name) + "-", name_of(*kit))] : nullptr) {}

void Painting::draw(platform::Canvas& canvas, PixelPoint at, std::int64_t ticks) const {
    const int frame = picture_->frame_at(ticks);
    atlas_->draw(canvas, *picture_, at, frame);
    if (patch_ != nullptr) atlas_->draw(canvas, *patch_, at, frame);
}

void Painting::hang(const Ui& ui, PixelRect frame, int ticks) const {
    const PixelRect area = centred(size(), frame);
    draw(ui.canvas(), PixelPoint{area.x, area.y} + picture_->anchor, ticks);
    ui.border(frame);
}

} // namespace asterion::scenes
