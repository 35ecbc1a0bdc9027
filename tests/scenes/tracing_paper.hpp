#pragma once

#include "asterion/render/sighting.hpp"
#include "platform/paint/painter.hpp"
#include "support/real_atlas.hpp"

#include <set>
#include <tuple>
#include <vector>

namespace asterion::test {

/// A painter that paints nothing. It keeps a frame's strokes, and works out from where they fell
/// how much of a figure the later ones hide. It knows nothing of how the renderer avoids that.
class TracingPaper final : public platform::Painter {
public:
    struct Verdict {
        bool covered = false;  ///< More than half of it shows at less than half strength.
        bool outlined = false; ///< At least half of the hidden part of its edge is drawn.
    };

    TracingPaper() {
        for (const auto& [name, sprite] : real_atlas().sprites()) {
            if (!name.starts_with("minotaur-armour") && !name.ends_with("-glow")) continue;
            for (int frame = 0; frame < sprite.period(); ++frame) {
                worn_.insert({&real_atlas().texture(sprite).image(), sprite.source(frame).x,
                              sprite.source(frame).y});
            }
        }
    }

    void resize(platform::PixelSize size) override { size_ = size; }
    platform::Image read() override { return platform::Image{size_}; }
    void fill(platform::PixelRect area, platform::Color color, platform::Blend blend) override {
        if (hides(blend)) strokes_.push_back({nullptr, {{}, area, area, {.tint = color}}});
    }
    void stamp(const platform::Texture& texture, const platform::Stamp& stamp) override {
        if (hides(stamp.style.blend)) strokes_.push_back({&texture.image(), stamp});
    }

    void wipe() { strokes_.clear(); }

    /// What is mostly off the canvas is not covered.
    Verdict judge(const render::Sighting& figure) {
        const platform::PixelRect area = intersect(figure.area, {0, 0, size_.w, size_.h});
        // Nothing matters that came before it was last drawn whole.
        auto first = strokes_.end();
        for (auto stroke = strokes_.begin(); stroke != strokes_.end(); ++stroke) {
            if (!is_of(*stroke, figure)) continue;
            const bool whole =
                stroke->stamp.visible == area &&
                static_cast<float>(stroke->stamp.style.tint.a) > 250 * figure.opacity;
            if (whole || first == strokes_.end()) first = stroke;
        }
        if (area.empty() || 2 * area.w * area.h < figure.area.w * figure.area.h ||
            first == strokes_.end())
            return {};
        area_ = area;
        dots_.assign(static_cast<std::size_t>(area.w) * area.h, {});
        std::for_each(first, strokes_.end(), [&](const Stroke& stroke) { lay(stroke, figure); });

        int whole = 0;
        int hidden = 0;
        int edge = 0;
        int drawn = 0;
        each(area, [&](int x, int y) {
            if (!dot(x, y).own) return;
            ++whole;
            if (dot(x, y).shows >= 0.5F) return;
            ++hidden;
            if (first->is_solid(x - 1, y) && first->is_solid(x + 1, y) &&
                first->is_solid(x, y - 1) && first->is_solid(x, y + 1)) {
                return;
            }
            ++edge;
            drawn += dot(x, y).outline >= 0.5F ? 1 : 0;
        });
        return {2 * hidden > whole, drawn > 0 && 2 * drawn >= edge};
    }

private:
    struct Stroke {
        const platform::Image* image; ///< Null for a fill.
        platform::Stamp stamp;

        float texel_alpha(int x, int y) const {
            const auto& [source, target, visible, style] = stamp;
            if (!target.contains({x, y})) return 0;
            if (image == nullptr) return 1;
            const int across = style.flip_x ? target.right() - 1 - x : x - target.x;
            const int down = style.flip_y ? target.bottom() - 1 - y : y - target.y;
            const int column = source.x + across * source.w / target.w;
            const int row = source.y + down * source.h / target.h;
            return static_cast<float>(image->at(column, row).a) / 255;
        }
        bool is_solid(int x, int y) const { return texel_alpha(x, y) > 0.5F; }
    };
    struct Dot {
        bool own = false;
        float shows = 0;
        float outline = 0;
    };

    static bool hides(platform::Blend blend) {
        return blend == platform::Blend::alpha || blend == platform::Blend::replace;
    }
    static bool is_of(const Stroke& stroke, const render::Sighting& figure) {
        // Upside down it is a reflection.
        return !stroke.stamp.style.flip_y && stroke.stamp.target == figure.area &&
               stroke.stamp.source == figure.sprite->source(figure.frame) &&
               stroke.image == &real_atlas().texture(*figure.sprite).image();
    }
    template <class Visit>
    static void each(platform::PixelRect area, Visit visit) {
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                visit(x, y);
            }
        }
    }
    Dot& dot(int x, int y) { return dots_[(y - area_.y) * area_.w + x - area_.x]; }

    void lay(const Stroke& stroke, const render::Sighting& figure) {
        const platform::PixelRect part = intersect(stroke.stamp.visible, area_);
        if (part.empty()) return;
        const platform::PixelRect source = stroke.stamp.source;
        // His armour and his eyes are part of him.
        if (figure.role == render::Role::minotaur && stroke.image != nullptr &&
            worn_.contains({stroke.image, source.x, source.y})) {
            return;
        }
        const platform::Color tint = stroke.stamp.style.tint;
        const bool own = is_of(stroke, figure);
        const bool outline = stroke.image == nullptr && part.w * part.h == 1 &&
                             tint.with_alpha(255) == figure.outline.with_alpha(255);
        // A figure that is translucent anyway is not hidden by being so.
        const float strength = std::min(
            static_cast<float>(tint.a) / 255 / (own || outline ? figure.opacity : 1), 1.0F);
        each(part, [&](int x, int y) {
            const float alpha = strength * stroke.texel_alpha(x, y);
            Dot& at = dot(x, y);
            at.own = at.own || (own && stroke.is_solid(x, y));
            at.shows = at.shows * (1 - alpha) + (own ? alpha : 0);
            at.outline = at.outline * (1 - alpha) + (outline ? alpha : 0);
        });
    }

    platform::PixelSize size_;
    std::set<std::tuple<const platform::Image*, int, int>> worn_;
    std::vector<Stroke> strokes_;
    platform::PixelRect area_;
    std::vector<Dot> dots_;
};

} // namespace asterion::test
