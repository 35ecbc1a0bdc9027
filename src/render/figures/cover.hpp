#pragma once

#include "figure.hpp"

#include <array>

namespace asterion::render {

/// Above which row of pixels the wall in this column of tiles lies behind a figure. It is the
/// figure's top if the figure does not reach the wall, or the wall is beside it.
int behind_above(const Level& level, const Figure& figure, int column);

/// Draws what lies of a figure within `part`.
void draw_part(const Frame& frame, const Figure& figure, PixelRect part, Color color);

/// The ceiling and the scenery that stand between one figure and the player.
class Cover {
public:
    Cover(const Level& level, const Figure& figure);

    void add(const Atlas& atlas, const Figure& scenery);
    bool empty() const { return !walled_ && count_ == 0; }

    /// Which of `pixels`, in the row from `from`, it hides.
    RowBits hidden_of(RowBits pixels, PixelPoint from) const;
    /// Whether it hides more than `share` of a silhouette.
    bool hides_over(float share, const Silhouette& silhouette) const;

    /// Draws the figure plainly where it shows, and as a ghost in outline where not.
    void draw_figure(const Frame& frame, Color color) const;

private:
    void add_sprite(const Atlas& atlas, const Figure& scenery);
    void draw_unhidden(const Frame& frame, Color color) const;
    void draw_rows(const Frame& frame, PixelRect row, RowBits hidden, Color color) const;

    const Level& level_;
    const Figure& figure_;
    PixelRect area_;
    bool walled_ = false;
    std::array<Silhouette, 24> scenery_;
    std::size_t count_ = 0;
};

} // namespace asterion::render
