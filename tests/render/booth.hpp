#pragma once

#include "asterion/platform/paths.hpp"
#include "asterion/render/hud.hpp"
#include "support/picture.hpp"
#include "support/real_atlas.hpp"

#include <gtest/gtest.h>

#include <map>

namespace asterion::test {

using platform::Color;
using platform::Image;
using platform::PixelPoint;
using platform::PixelRect;
using platform::PixelSize;

template <class Visit>
void each_pixel(PixelRect area, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            visit(x, y);
        }
    }
}

template <class Test>
int count_pixels(const Image& image, PixelRect area, Test test) {
    int count = 0;
    each_pixel(intersect(area, image.bounds()),
               [&](int x, int y) { count += test(image.at(x, y)) ? 1 : 0; });
    return count;
}

/// The real atlas with each sprite whose name starts with a prefix in one flat colour, so that a
/// test can tell what lies over what. Halos and glows, which would tint them, are rubbed out.
inline render::Atlas repainted(std::initializer_list<std::pair<std::string_view, Color>> coats) {
    std::map<const platform::Texture*, Image> sheets;
    const auto paint = [&](const render::Sprite& sprite, Color color) {
        const platform::Texture& sheet = real_atlas().texture(sprite);
        Image& image = sheets.try_emplace(&sheet, sheet.image()).first->second;
        for (int frame = 0; frame < sprite.period(); ++frame) {
            each_pixel(sprite.source(frame), [&](int x, int y) {
                if (image.at(x, y).a > 0) image.at(x, y) = color;
            });
        }
    };
    for (const auto& [name, sprite] : real_atlas().sprites()) {
        if (name.starts_with("halo") || name.ends_with("-glow"))
            paint(sprite, platform::transparent);
        for (const auto& [prefix, color] : coats) {
            if (name.starts_with(prefix)) paint(sprite, color);
        }
    }
    const auto read = [painted = std::move(sheets)](const std::string& file) {
        Image plain = platform::load_png(ASTERION_SOURCE_DIR "/assets/" + file);
        for (const auto& [sheet, image] : painted) {
            if (sheet->image() == plain) return image;
        }
        return plain;
    };
    return {read, platform::read_asset(ASTERION_SOURCE_DIR "/assets/atlas.txt"), "atlas"};
}

/// How bright a colour looks in grey, from 0 to 255.
constexpr int grey_of(Color color) {
    return (color.r * 77 + color.g * 150 + color.b * 29) >> 8;
}

/// How many pixels of `area` a player who sees no colour could tell apart.
inline int differences_in_grey(const Image& a, const Image& b, PixelRect area) {
    int count = 0;
    each_pixel(intersect(area, a.bounds()), [&](int x, int y) {
        count += std::abs(grey_of(a.at(x, y)) - grey_of(b.at(x, y))) > 24 ? 1 : 0;
    });
    return count;
}

inline int differences_in_grey(const Image& a, const Image& b) {
    return differences_in_grey(a, b, a.bounds());
}

/// A world before the real renderer. Tests pose it by hand, so tuning the rules cannot move it.
struct Booth {
    explicit Booth(World posed, const render::Atlas& atlas = real_atlas(),
                   PixelSize size = platform::least_canvas)
        : world(std::move(posed)), canvas(size), view(atlas), hud(atlas) {
        reset();
    }

    /// Call it after moving anyone.
    void reset() {
        rebuild(world);
        view.reset(world);
        hud.reset(world);
    }

    /// Lets the picture run on while the rules stand still.
    void wait(int ticks, const Events& first = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            view.observe(world, tick == 0 ? first : Events{});
            hud.observe(world, tick == 0 ? first : Events{});
        }
    }

    void play(int ticks, const Command& command) {
        for (int tick = 0; tick < ticks; ++tick) {
            Events events;
            step(world, command, events);
            wait(1, events);
        }
    }

    Image picture(float blend = 1) {
        view.draw(canvas, world, blend, options);
        return canvas.read();
    }

    Image picture_with_hud(const render::HudLabels& labels = {}) {
        view.draw(canvas, world, 1, options);
        hud.draw(canvas, world, view, labels, options);
        return canvas.read();
    }

    /// Where a tile lay in the last picture.
    PixelRect area_of(Tile tile) const {
        const PixelPoint middle = view.on_canvas(centre_of(tile));
        return {middle.x - 8, middle.y - 8, 16, 16};
    }

    int mean_grey(const Image& image, Tile tile) const {
        int sum = 0;
        each_pixel(area_of(tile), [&](int x, int y) { sum += grey_of(image.at(x, y)); });
        return sum / 256;
    }

    World world;
    render::ViewOptions options;
    platform::Canvas canvas;
    render::WorldView view;
    render::Hud hud;
};

/// The hero, with the Minotaur four tiles to his right.
inline World duel(Temper temper = Temper::proud) {
    World world = world_of({"##############", //
                            "#>...........#", //
                            "#............#", //
                            "#............#", //
                            "#....@...M...#", //
                            "#............#", //
                            "#............#", //
                            "##############"},
                           temper);
    world.minotaur->heading = {-tile_length, 0};
    return world;
}

inline Events only(EventKind kind, Position at, int value = 0) {
    Events events;
    events.add(kind, at, value);
    return events;
}

} // namespace asterion::test
