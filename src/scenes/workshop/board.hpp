#pragma once

#include "asterion/render/survey.hpp"
#include "asterion/scenes/ui.hpp"
#include "asterion/workshop/inspector.hpp"
#include "asterion/workshop/workbench.hpp"

namespace asterion::scenes {

/// The part of the editor that shows the labyrinth: where it looks, how closely, and the marks
/// that it lays over the tiles.
class Board {
public:
    explicit Board(const render::Atlas& atlas) : atlas_(atlas), survey_(atlas) {}

    /// Gives it its part of the canvas. The first call chooses a zoom that suits the document.
    void lay_out(PixelRect area, const workshop::Workbench& bench);
    PixelRect area() const { return area_; }
    int scale() const { return render::Survey::scales[zoom_]; }

    Tile tile_at(PixelPoint point) const;
    PixelRect area_of(Rect tiles) const;

    void pan(PixelPoint by);
    /// Nearer for a positive step, with `fixed` staying where it is. False at either end.
    bool zoom(int step, PixelPoint fixed);
    /// Pans as little as will show the tile and a few round it.
    void reveal(Tile tile);

    void draw_labyrinth(Canvas& canvas, workshop::Document& document, int clock);
    void draw_problems(const Ui& ui, const workshop::Inspector& inspector, int clock) const;
    void draw_tool(Canvas& canvas, const workshop::Workbench& bench, bool with_cursor) const;

private:
    void catch_up(workshop::Document& document);
    void keep_in_sight(int slack = 28);
    Rect tiles_in_view() const;
    void draw_grid(Canvas& canvas) const;
    void draw_shape(Canvas& canvas, const workshop::Workbench& bench) const;
    void draw_stamp(Canvas& canvas, const workshop::Workbench& bench) const;

    const render::Atlas& atlas_;
    render::Survey survey_;
    World world_;
    std::optional<Temper> temper_; ///< As `world_` has it.
    PixelRect area_;
    Rect bounds_;
    std::size_t zoom_ = 0;
    PixelPoint origin_; ///< The labyrinth's pixel, at this scale, in the canvas's corner.
};

/// A marker or a kind of ground, within `area`.
void draw_swatch(Canvas& canvas, const render::Atlas& atlas, char ink, Place place, PixelRect area);

} // namespace asterion::scenes
