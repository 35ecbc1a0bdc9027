#include "asterion/render/parchment.hpp"

#include "asterion/render/device_words.hpp"
#include "asterion/render/font.hpp"
#include "map_layout.hpp"
#include "paper.hpp"
#include "render/base/named_sprites.hpp"

#include <algorithm>

namespace asterion::render {
namespace {

using platform::Blend;

constexpr TextStyle in_ink{.color = palette::ink, .relief = Relief::none};

/// Puts one chart on a sheet.
class Cartographer {
public:
    Cartographer(const Atlas& atlas, const World& world, const Chart& chart, Canvas& canvas)
        : atlas_(atlas), world_(world), chart_(chart), canvas_(canvas),
          font_(atlas, chart.large_text ? Font::Cut::large : Font::Cut::regular) {}

    void draw() {
        const int margin = canvas_.width() < 300 ? 9 : 14;
        field_ = {margin, margin, canvas_.width() - 2 * margin, canvas_.height() - 2 * margin};
        if (!chart_.title.empty()) draw_title();
        if (chart_.legend && field_.w >= 300 && field_.h >= 150) draw_legend();
        if (!chart_.hero_trail.empty()) draw_trail_key();
        if (field_.empty()) return;
        const MapLayout layout(world_, chart_.whole, field_);
        layout.ink_ground(canvas_);
        draw_landmarks(layout);
        draw_trail(layout, chart_.minotaur_trail, palette::navy, true);
        draw_trail(layout, chart_.hero_trail, palette::red, false);
        draw_marks(layout);
    }

private:
    const Sprite& goal_mark() const {
        return atlas_[world_.terms.last_depth ? "ink-gate" : "ink-stair"];
    }

    void draw_title();
    void draw_legend();
    void draw_trail_key();
    void draw_landmarks(const MapLayout& layout);
    void draw_trail(const MapLayout& layout, std::span<const Tile> trail, Color color, bool dotted);
    void draw_marks(const MapLayout& layout);

    const Atlas& atlas_;
    const World& world_;
    const Chart& chart_;
    Canvas& canvas_;
    Font font_;
    SpritesBy<DeviceKind> devices_{atlas_, "ink-"};
    SpritesBy<Material> materials_{atlas_, "ink-"};
    PixelRect field_; ///< What the title and the legend leave for the map.
};

void Cartographer::draw_title() {
    const Font font(atlas_, Font::Cut::large);
    const int middle = field_.x + field_.w / 2;
    const int width = font.draw_within(
        canvas_, chart_.title, {middle, field_.y - 4},
        {.color = palette::ink, .align = Align::centre, .relief = Relief::none}, field_.w);
    const Sprite& key = atlas_["ink-meander"];
    for (int gap = width / 2 + 8; gap + key.size.w < field_.w / 2 - 8; gap += key.size.w) {
        atlas_.draw(canvas_, key, {middle + gap, field_.y});
        atlas_.draw(canvas_, key, {middle - gap - key.size.w, field_.y}, 0, {.flip_x = true});
    }
    field_.y += font.line_height();
    field_.h -= font.line_height();
}

void Cartographer::draw_legend() {
    std::vector<std::pair<const Sprite*, std::string_view>> entries{
        {&atlas_["ink-hero"], chart_.tr("You")},
        {&atlas_["ink-minotaur"], chart_.whole ? chart_.tr("Asterion") : chart_.tr("Last seen")},
        {&goal_mark(), world_.terms.last_depth ? chart_.tr("Gate") : chart_.tr("Stair")}};
    if (!world_.terms.flight && !chart_.whole) {
        entries.emplace_back(&materials_[Material::rope], chart_.tr("Rope"));
        entries.emplace_back(&materials_[Material::scrap], chart_.tr("Scrap"));
    }
    if (!world_.terms.flight) {
        for (const DeviceKind kind : world_.rules->devices()) {
            entries.emplace_back(&devices_[kind], chart_.tr(device_title(kind)));
        }
    }
    entries.emplace_back(&atlas_["ink-column"], chart_.tr("Column"));
    entries.emplace_back(&atlas_["ink-brazier"], chart_.tr("Brazier"));
    entries.emplace_back(&atlas_["ink-loud"], chart_.tr("Noisy"));

    int width = font_.width(chart_.tr("Last seen")) + 22;
    for (const auto& entry : entries) {
        width = std::max(width, font_.width(entry.second) + 22);
    }
    const int pitch = std::min(14, (field_.h - 6) / static_cast<int>(entries.size()));
    field_.w -= width;
    PixelPoint at{field_.right() + 11, field_.y + 10};
    canvas_.fill({field_.right() + 1, field_.y + 2, 1, field_.h - 6},
                 palette::sepia.with_alpha(90));
    for (const auto& [mark, name] : entries) {
        atlas_.draw_centred(canvas_, *mark, at);
        font_.draw(canvas_, name, at + PixelPoint{10, -font_.line_height() / 2}, in_ink);
        at.y += pitch;
    }
    // It is faint, since the map may be inked over it.
    atlas_.draw(canvas_, atlas_["ink-compass"], {field_.x + 14, field_.bottom() - 10}, 0,
                {.tint = platform::white.with_alpha(150)});
}

/// It lies half in the margin, to leave the map its room.
void Cartographer::draw_trail_key() {
    const Font font(atlas_);
    PixelPoint at{field_.x + 8, field_.bottom() - 13};
    for (const bool his : {false, true}) {
        if (his && chart_.minotaur_trail.empty()) break;
        for (int x = 0; x < 11; x += his ? 2 : 1) {
            canvas_.plot(at + PixelPoint{x, 7}, his ? palette::navy : palette::red);
        }
        at.x += 24 + font.draw(canvas_, his ? chart_.tr("Asterion") : chart_.tr("You"),
                               at + PixelPoint{14, 0}, in_ink);
    }
    field_.h -= 8;
}

/// A faint emblem in each room that has one, to steer by.
void Cartographer::draw_landmarks(const MapLayout& layout) {
    for (const Room& room : world_.level.rooms) {
        const Sprite* emblem = atlas_.find(sprite_name("ink-room-", name_of(room.kind)));
        const Rect area = room.area;
        const PixelPoint first = layout.pixel_of(centre_of(Tile{area.x, area.y}));
        const PixelPoint last =
            layout.pixel_of(centre_of(Tile{area.x + area.w - 1, area.y + area.h - 1}));
        const PixelPoint middle{(first.x + last.x + 1) / 2, (first.y + last.y + 1) / 2};
        if (emblem != nullptr && layout.knows(area.middle()) && field_.contains(middle) &&
            last.y - first.y >= emblem->size.h) {
            atlas_.draw_centred(canvas_, *emblem, middle, 0,
                                {.tint = platform::white.with_alpha(150)});
        }
    }
}

void Cartographer::draw_trail(const MapLayout& layout, std::span<const Tile> trail, Color color,
                              bool dotted) {
    const platform::ClipScope clip(canvas_, field_);
    for (std::size_t i = 1; i < trail.size(); ++i) {
        const PixelPoint to = layout.pixel_of(centre_of(trail[i]));
        for (PixelPoint at = layout.pixel_of(centre_of(trail[i - 1])); at != to;) {
            at = {approach(at.x, to.x, 1), approach(at.y, to.y, 1)};
            if (!dotted || (at.x + at.y) % 2 == 0) canvas_.plot(at, color);
        }
    }
}

void Cartographer::draw_marks(const MapLayout& layout) {
    const auto mark = [&](const Sprite& sprite, Position position) {
        const PixelPoint at = layout.pixel_of(position);
        if (field_.contains(at)) atlas_.draw_centred(canvas_, sprite, at);
    };
    for (const Pickup& pickup : world_.pickups) {
        if (pickup.seen && !chart_.whole) mark(materials_[pickup.material], centre_of(pickup.tile));
    }
    for (const Device& device : world_.devices) {
        mark(devices_[device.kind], device.position);
    }
    if (layout.knows(world_.level.goal)) mark(goal_mark(), centre_of(world_.level.goal));
    if (const std::optional<Minotaur>& him = world_.minotaur;
        him && him->state != MinotaurState::gone) {
        if (chart_.whole || him->last_known) {
            mark(atlas_["ink-minotaur"],
                 chart_.whole ? him->position : centre_of(*him->last_known));
        }
    }
    mark(atlas_["ink-ring"], world_.hero.position);
    mark(atlas_[is_death(world_.outcome) ? "ink-death" : "ink-hero"], world_.hero.position);
}

} // namespace

Parchment::Parchment(const Atlas& atlas, const World& world, PixelSize size, const Chart& chart) {
    if (size.w <= 0 || size.h <= 0) return;
    Canvas canvas(size);
    const platform::Texture paper(blank_paper(size));
    canvas.draw(paper, paper.bounds(), {}, {.blend = Blend::replace});
    Cartographer(atlas, world, chart, canvas).draw();
    platform::Image sheet = canvas.read();
    shade_paper(sheet);
    sheet_ = platform::Texture{std::move(sheet)};
}

PixelSize Parchment::size_for(PixelSize canvas) {
    const int height = canvas.h - 18;
    return {std::min(canvas.w - 8, height * 19 / 10), height};
}

void Parchment::draw(Canvas& canvas, PixelPoint top_left) const {
    canvas.draw(sheet_, sheet_.bounds(), top_left + PixelPoint{2, 3},
                {.tint = platform::black.with_alpha(120)});
    canvas.draw(sheet_, sheet_.bounds(), top_left);
}

} // namespace asterion::render
