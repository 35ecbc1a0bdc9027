#include "asterion/workshop/workbench.hpp"

#include <cstdlib>

namespace asterion::workshop {
namespace {

constexpr bool paints(Tool tool) {
    return tool <= Tool::fill;
}

Grid<char> mirrored(const Grid<char>& block, Mirror mirror) {
    Grid<char> image(block.width(), block.height());
    block.each_tile([&](Tile tile) {
        image[tile] = mirror == Mirror::left_right ? block[{block.width() - 1 - tile.x, tile.y}]
                                                   : block[{tile.x, block.height() - 1 - tile.y}];
    });
    return image;
}

} // namespace

std::vector<Tile> line_between(Tile from, Tile to) {
    const Tile span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Tile way{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    std::vector<Tile> tiles{from};
    for (Tile gone; gone != span;) {
        const bool across = (2 * gone.x + 1) * span.y < (2 * gone.y + 1) * span.x;
        ++(across ? gone.x : gone.y);
        tiles.push_back({from.x + way.x * gone.x, from.y + way.y * gone.y});
    }
    return tiles;
}

Workbench::Workbench(Document document)
    : document_(std::move(document)), cursor_(document_.bounds().middle()) {}

Tile Workbench::on_grid(Tile tile) const {
    const Rect bounds = document_.bounds();
    return {std::clamp(tile.x, 0, bounds.w - 1), std::clamp(tile.y, 0, bounds.h - 1)};
}

void Workbench::set_tool(Tool tool) {
    if (anchor_) cancel();
    tool_ = tool;
    if (paints(tool)) painting_tool_ = tool;
    if (tool != Tool::select && tool != Tool::pan) selection_.reset();
}

void Workbench::set_ink(char ink) {
    ink_ = ink;
    set_tool(painting_tool_);
}

bool Workbench::is_shaping() const {
    if (!anchor_ || tool_ == Tool::select) return anchor_.has_value();
    return tool_ >= Tool::line && tool_ <= Tool::outline && !is_unique(wet_ink_);
}

/// A stroke that strays over the hero was not meant to rub him out.
void Workbench::paint_round_uniques(Tile tile) {
    if (!is_unique(document_.at(tile))) document_.paint(tile, wet_ink_);
}

void Workbench::press(bool erase) {
    const char under = document_.at(cursor());
    if (!paints(tool_) && erase) return static_cast<void>(cancel());
    if (tool_ >= Tool::pan) return;
    if (tool_ == Tool::pick) return set_ink(under);
    if (tool_ == Tool::paste) {
        stamp(clipboard_, {paste_area().x, paste_area().y});
        return;
    }
    anchor_ = cursor();
    wet_ink_ = !erase ? ink_ : under == symbol::floor ? symbol::rock : symbol::floor;
    if (tool_ == Tool::select) {
        selection_ = spanning(cursor(), cursor());
    } else if (is_unique(wet_ink_)) {
        paint_round_uniques(cursor());
    } else if (tool_ == Tool::brush || (erase && is_unique(under))) {
        document_.paint(cursor(), wet_ink_);
    } else if (tool_ == Tool::fill) {
        flood(cursor());
    }
}

void Workbench::move_to(Tile tile) {
    const Tile from = cursor();
    cursor_ = on_grid(tile);
    if (!anchor_ || cursor_ == from) return;
    if (tool_ == Tool::select) {
        selection_ = spanning(*anchor_, cursor_);
    } else if (is_unique(wet_ink_)) {
        // It is carried over the ground, and leaves no trail.
        document_.roll_back();
        paint_round_uniques(cursor_);
    } else if (tool_ == Tool::brush) {
        for (const Tile each : line_between(from, cursor_)) {
            paint_round_uniques(each);
        }
    }
}

void Workbench::release() {
    if (anchor_ && is_shaping() && tool_ != Tool::select) draw_shape(*anchor_);
    anchor_.reset();
    document_.commit();
}

void Workbench::draw_shape(Tile from) {
    if (tool_ == Tool::line) {
        for (const Tile tile : line_between(from, cursor())) {
            paint_round_uniques(tile);
        }
        return;
    }
    const Rect area = spanning(from, cursor());
    const Rect inside{area.x + 1, area.y + 1, area.w - 2, area.h - 2};
    each_tile_of(area, [&](Tile tile) {
        if (tool_ == Tool::rectangle || !inside.contains(tile)) paint_round_uniques(tile);
    });
}

void Workbench::flood(Tile from) {
    const char old = document_.at(from);
    if (old == wet_ink_ || is_unique(old)) return;
    for (std::vector<Tile> open{from}; !open.empty();) {
        const Tile tile = open.back();
        open.pop_back();
        if (!document_.bounds().contains(tile) || document_.at(tile) != old) continue;
        document_.paint(tile, wet_ink_);
        for (const Tile way : four_ways) {
            open.push_back(tile + way);
        }
    }
}

bool Workbench::cancel() {
    if (anchor_) {
        anchor_.reset();
        selection_.reset();
        document_.roll_back();
        return true;
    }
    if (selection_) {
        selection_.reset();
        return true;
    }
    return !paints(std::exchange(tool_, painting_tool_));
}

void Workbench::select_all() {
    set_tool(Tool::select);
    selection_ = document_.bounds();
}

Grid<char> Workbench::block_of(Rect area) const {
    Grid<char> block(area.w, area.h);
    block.each_tile([&](Tile tile) { block[tile] = document_.at(tile + Tile{area.x, area.y}); });
    return block;
}

void Workbench::stamp(const Grid<char>& block, Tile corner) {
    // The ground first, so that a marker which the block covers is not counted as another.
    block.each_tile([&](Tile tile) {
        document_.paint(corner + tile, is_unique(block[tile]) ? symbol::floor : block[tile]);
    });
    const bool two_goals = std::ranges::count(block.cells(), symbol::goal) > 1;
    bool second = !two_goals && tool_ != Tool::paste; // A mirror leaves the other where it is.
    block.each_tile([&](Tile tile) {
        if (!is_unique(block[tile])) return;
        const bool adds = block[tile] == symbol::goal && std::exchange(second, true);
        document_.paint(corner + tile, adds ? symbol::second_goal : block[tile]);
    });
    document_.commit();
}

Rect Workbench::paste_area() const {
    const int width = clipboard_.width();
    const int height = clipboard_.height();
    return {cursor().x - width / 2, cursor().y - height / 2, width, height};
}

bool Workbench::copy() {
    release();
    if (selection_) clipboard_ = block_of(*selection_);
    return selection_.has_value();
}

bool Workbench::cut() {
    return copy() && clear();
}

bool Workbench::clear() {
    release();
    if (!selection_) return false;
    stamp({selection_->w, selection_->h, symbol::floor}, {selection_->x, selection_->y});
    return true;
}

bool Workbench::paste() {
    if (clipboard_.width() > 0) set_tool(Tool::paste);
    return tool_ == Tool::paste;
}

void Workbench::mirror(Mirror mirror) {
    release();
    if (tool_ == Tool::paste) {
        clipboard_ = mirrored(clipboard_, mirror);
        return;
    }
    const Rect area = selection_.value_or(document_.bounds());
    stamp(mirrored(block_of(area), mirror), {area.x, area.y});
}

bool Workbench::undo() {
    if (anchor_) return cancel();
    selection_.reset();
    return document_.undo();
}

bool Workbench::redo() {
    release();
    selection_.reset();
    return document_.redo();
}

bool Workbench::reframe(Rect area) {
    release();
    selection_.reset();
    return document_.reframe(area);
}

} // namespace asterion::workshop
