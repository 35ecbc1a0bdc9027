#include "asterion/core/distance_field.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace asterion {
namespace {

void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
#endif
}

/// The front of one flood. Whether a neighbour is new cannot be predicted, so nothing here branches
/// on it.
///
/// A front held as bits, a row to a word, takes three to five times as long on the game's maps: it
/// has about one tile in each row that it sweeps, and each tile must still be given its value.
class Wave {
public:
    Wave(std::uint8_t* unreached, std::int32_t* values, std::uint32_t* queue, int stride,
         std::uint32_t goal)
        : unreached_(unreached), values_(values), stride_(stride), head_(queue), tail_(queue + 1) {
        for (std::size_t way = 0; way < four_ways.size(); ++way) {
            const auto step =
                static_cast<std::uint32_t>(four_ways[way].y * stride + four_ways[way].x);
            for (unsigned earlier = 0; earlier < 1U << way; ++earlier) {
                Cells& steps = steps_[earlier + (1U << way)] = steps_[earlier];
                *std::ranges::find(steps, 0U) = step;
            }
        }
        unreached[goal] = 0;
        queue[0] = goal;
    }

    [[nodiscard]] bool spent() const { return head_ == tail_; }

    /// Gives the front its value, and moves it one step out.
    void advance(std::int32_t value) {
        // Copies, because a store through a byte could otherwise have changed any member.
        std::uint8_t* const unreached = unreached_;
        std::int32_t* const values = values_;
        const std::ptrdiff_t stride = stride_;
        std::uint32_t* tail = tail_;
        const std::span front(head_, tail_);
        // A long front means a large map, whose values are out of the cache.
        if (front.size() > long_front) {
            for (const std::uint32_t cell : front) {
                prefetch(values + cell);
            }
        }
        for (const std::uint32_t cell : front) {
            std::uint8_t* const here = unreached + cell;
            const std::size_t up = here[-stride];
            const std::size_t down = here[stride];
            const std::size_t left = here[-1];
            const std::size_t right = here[1];
            here[-stride] = here[stride] = here[-1] = here[1] = 0;
            values[cell] = value;
            // One store writes four cells, and the queue's end moves past those that count.
            Cells neighbours = steps_[up + 2 * down + 4 * (left + 2 * right)];
            for (std::uint32_t& neighbour : neighbours) {
                neighbour += cell;
            }
            std::memcpy(tail, neighbours.data(), sizeof neighbours);
            tail += up + down + left + right;
        }
        head_ = std::exchange(tail_, tail);
    }

    /// Gives the last front its value, and tells where the queue ends.
    const std::uint32_t* finish(std::int32_t value) {
        for (; head_ != tail_; ++head_) {
            values_[*head_] = value;
        }
        return tail_;
    }

private:
    using Cells = std::array<std::uint32_t, four_ways.size()>;
    static constexpr std::size_t long_front = 48;

    std::uint8_t* unreached_;
    std::int32_t* values_;
    std::ptrdiff_t stride_;
    std::uint32_t* head_;
    std::uint32_t* tail_;
    /// For each set of ways, the steps that lead along them, packed to the front. Bit `i` of the
    /// index stands for `four_ways[i]`.
    alignas(sizeof(Cells)) std::array<Cells, 1U << four_ways.size()> steps_{};
};

} // namespace

DistanceField::DistanceField(const Mask& walkable)
    : width_(walkable.width()), height_(walkable.height()),
      walkable_(static_cast<std::size_t>(width_ + 2) * static_cast<std::size_t>(height_ + 2)),
      values_(walkable_.size()), queue_(walkable_.size()) {
    for (int y = 0; y < height_ && width_ > 0; ++y) {
        std::ranges::transform(std::span(&walkable[{0, y}], static_cast<std::size_t>(width_)),
                               &walkable_[cell_of({0, y})],
                               [](std::uint8_t yes) { return yes != 0; });
    }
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

int DistanceField::spread(Tile goal, int limit, std::optional<Tile> last) {
    forget_last_flood();
    if (limit < 1 || !is_open(goal)) return limit;

    constexpr std::uint8_t never_reached = 1;
    const std::uint8_t* const waiting = last ? &unreached_[cell_of(*last)] : &never_reached;
    Wave wave(unreached_.data(), values_.data(), queue_.data(), width_ + 2, cell_of(goal));
    int value = 1;
    for (; value < limit && !wave.spent() && *waiting != 0; ++value) {
        wave.advance(value);
    }
    const int limit_met = wave.spent() ? limit : value;
    reached_ = static_cast<int>(wave.finish(value) - queue_.data());
    return limit_met;
}

void DistanceField::flood(Tile goal, int limit) {
    spread(goal, limit, std::nullopt);
}

int DistanceField::flood_as_far_as(Tile goal, Tile last) {
    return is_open(last) ? spread(goal, unlimited, last) : spread(goal, 1, std::nullopt);
}

void DistanceField::open(Tile tile) {
    if (!contains(tile) || is_open(tile)) return;
    walkable_[cell_of(tile)] = 1;
    unreached_[cell_of(tile)] = 1;
}

bool DistanceField::open_and_mend(Tile tile) {
    if (!contains(tile) || is_open(tile)) return true;
    open(tile);
    int least = unlimited;
    for (const Tile way : four_ways) {
        if (at(tile + way) > 0) least = std::min(least, at(tile + way));
    }
    // Where nothing was reached, the tile may be the goal itself.
    if (least == unlimited) return reached_ > 0;

    const std::uint32_t opened = cell_of(tile);
    unreached_[opened] = 0;
    values_[opened] = least + 1;
    // The cells that are brought nearer queue up behind the reached ones, while there is room.
    auto head = static_cast<std::size_t>(reached_++);
    queue_[head] = opened;
    for (std::size_t tail = head + 1; head != tail; ++head) {
        const std::int32_t value = values_[queue_[head]] + 1;
        for (const Tile way : four_ways) {
            const std::uint32_t cell = queue_[head] + cell_of(way) - cell_of({});
            if (unreached_[cell] != 0 || tail == queue_.size()) return false;
            if (values_[cell] <= value) continue;
            values_[cell] = value;
            queue_[tail++] = cell;
        }
    }
    return true;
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

void DistanceField::close(Tile tile) {
    if (!contains(tile)) return;
    forget_last_flood();
    const std::uint32_t cell = cell_of(tile);
    walkable_[cell] = unreached_[cell] = 0;
    values_[cell] = 0;
}

} // namespace asterion
