#pragma once

#include "figure.hpp"
#include "render/effects/particles.hpp"
#include "render/light/light.hpp"

#include <vector>

namespace asterion::render {

/// The figures of one frame, sorted by their feet.
class DepthSort {
public:
    explicit DepthSort(const Light& light) : light_(light) {}

    /// Empties it, and makes room for a frame of this many tiles.
    void clear(Rect tiles);
    /// Of figures whose feet are level, the later is in front.
    void add(const Figure& figure);
    /// Call it after the last `add`.
    void sort();
    /// Where each figure with a role lies, the hero and the Minotaur first.
    void list_sightings(const Frame& frame, Sightings& sightings) const;

    /// Shadows and reflections, which are part of the floor.
    void draw_on_floor(const Frame& frame) const;
    void draw(const Frame& frame) const;
    /// The upper walls and the ceiling go over everything. This puts back the tops of things that
    /// stand in front of a wall.
    void draw_over_ceiling(const Frame& frame) const;
    /// Over the fog, which would cut off the top of a hedge that has unknown ground behind it.
    void draw_crests(const Frame& frame) const;
    /// Draws each presence again, in outline where a wall or a column hides it.
    void draw_over_fog(const Frame& frame) const;
    /// Last of all: the outline of each figure with a role that others, or particles, hide.
    void draw_outlines(const Frame& frame, const Particles& particles) const;

private:
    struct Entry {
        Figure figure;
        std::size_t order;
    };

    void draw_shadow(const Frame& frame, const Figure& figure) const;
    void draw_presence(const Frame& frame, std::size_t index) const;
    bool is_crowded_out(const Frame& frame, std::size_t index, float clouded) const;

    const Light& light_;
    std::vector<Entry> entries_;
    std::vector<std::size_t> scenery_; ///< The entries that may hide a presence, in order.
};

} // namespace asterion::render
