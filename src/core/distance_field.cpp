#include "asterion/core/distance_field.hpp"

#include <algorithm>

namespace asterion {

DistanceField::DistanceField(const Mask& walkable)
    : width_(walkable.width()), height_(walkable.height()),
      walkable_(static_cast<std::size_t>(width_ + 2) * static_cast<std::size_t>(height_ + 2)),
      values_(walkable_.size()), queue_(walkable_.size()) {
    walkable.each_tile([&](Tile tile) { walkable_[cell_of(tile)] = walkable[tile] != 0 ? 1 : 0; });
    unreached_ = walkable_;
}

void DistanceField::forget_last_flood() {
    // One copy moves some dozens of cells in the time that one scattered store takes.
    if (static_cast<std::size_t>(reached_) * 32 > walkable_.size()) {
        std::ranges::copy(walkable_, unreached_.begin());
    } else {
        std::uint8_t* const unreached = unreached_.data();
        std::for_each_n(queue_.begin(), reached_, [=](std::uint32_t cell) { unreached[cell] = 1; });
    }
    reached_ = 0;
}

void DistanceField::flood(Tile goal, int limit) {
    forget_last_flood();
    if (limit < 1 || !contains(goal) || walkable_[cell_of(goal)] == 0) return;

    // Local pointers, because a store through a byte could otherwise have changed any member.
    std::uint8_t* const unreached = unreached_.data();
    std::int32_t* const values = values_.data();
    std::uint32_t* head = queue_.data();
    std::uint32_t* tail = head;
    // Whether a neighbour is new cannot be predicted, so there is no branch on it: every
    // neighbour is written to the queue, and only a new one moves the queue's end.
    const auto visit = [&](std::size_t cell, std::size_t is_new) {
        unreached[cell] = 0;
        *tail = static_cast<std::uint32_t>(cell);
        tail += is_new;
    };

    const std::size_t stride = static_cast<std::size_t>(width_) + 2;
    visit(cell_of(goal), 1);
    for (int value = 1; head != tail && value < limit; ++value) {
        for (const std::uint32_t* const level_end = tail; head != level_end; ++head) {
            const std::size_t cell = *head;
            // All four are read first, so that no load waits behind a store.
            const std::size_t up = unreached[cell - stride];
            const std::size_t down = unreached[cell + stride];
            const std::size_t left = unreached[cell - 1];
            const std::size_t right = unreached[cell + 1];
            values[cell] = value;
            visit(cell - stride, up);
            visit(cell + stride, down);
            visit(cell - 1, left);
            visit(cell + 1, right);
        }
    }
    for (; head != tail; ++head) {
        values[*head] = limit;
    }
    reached_ = static_cast<int>(tail - queue_.data());
}

void DistanceField::open(Tile tile) {
    if (!contains(tile) || walkable_[cell_of(tile)] != 0) return;
    walkable_[cell_of(tile)] = 1;
    unreached_[cell_of(tile)] = 1;
}

std::optional<Tile> DistanceField::next(Tile from) const {
    const int value = at(from);
    if (value <= 1) return std::nullopt;
    for (const Tile way : four_ways) {
        if (at(from + way) == value - 1) return from + way;
    }
    return std::nullopt;
}

std::vector<Tile> DistanceField::path(Tile from) const {
    std::vector<Tile> tiles;
    if (at(from) == 0) return tiles;
    tiles.reserve(static_cast<std::size_t>(at(from)));
    for (std::optional<Tile> tile = from; tile; tile = next(*tile)) {
        tiles.push_back(*tile);
    }
    return tiles;
}

Tile DistanceField::reached(int index) const {
    assert(index >= 0 && index < reached_);
    const auto cell = static_cast<int>(queue_[static_cast<std::size_t>(index)]);
    return {cell % (width_ + 2) - 1, cell / (width_ + 2) - 1};
}

} // namespace asterion
