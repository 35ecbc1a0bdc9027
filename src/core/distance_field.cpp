#include "asterion/core/distance_field.hpp"

#include <algorithm>
#include <cstring>

namespace asterion {
namespace {

/// Bit `i` stands for `four_ways[i]`.
using WaySet = std::uint8_t;
constexpr std::size_t way_sets = 1U << four_ways.size();
constexpr std::array<std::uint8_t, way_sets> ways_in{0, 1, 1, 2, 1, 2, 2, 3,
                                                     1, 2, 2, 3, 2, 3, 3, 4};

void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
#endif
}

/// The front of one flood. Whether a neighbour is new cannot be predicted, so nothing here branches
/// on it.
class Wave {
public:
    Wave(std::uint8_t* unreached, std::int32_t* values, std::uint32_t* queue, int stride,
         std::uint32_t goal)
        : unreached_(unreached), values_(values), queue_(queue), stride_(stride) {
        for (std::size_t way = 0; way < four_ways.size(); ++way) {
            const auto step =
                static_cast<std::uint32_t>(four_ways[way].y * stride + four_ways[way].x);
            for (std::size_t earlier = 0; earlier < 1U << way; ++earlier) {
                Cells& steps = steps_[earlier + (1U << way)] = steps_[earlier];
                steps[ways_in[earlier]] = step;
            }
        }
        unreached_[goal] = 0;
        queue_[0] = goal;
    }

    [[nodiscard]] bool spent() const { return head_ == tail_; }

    /// Gives the front its value, and moves it one step out. The work is in two passes, so that
    /// no reading of the grid waits to learn where the queue ends.
    void advance(std::int32_t value) {
        for (const std::size_t end = tail_; head_ != end;) {
            const std::span cells{queue_ + head_, std::min(end - head_, found_.size())};
            claim_neighbours(cells);
            queue_neighbours(cells, value);
            head_ += cells.size();
        }
    }

    /// Gives the last front its value, and counts the cells reached.
    int finish(std::int32_t value) {
        for (; head_ != tail_; ++head_) {
            values_[queue_[head_]] = value;
        }
        return static_cast<int>(tail_);
    }

private:
    using Cells = std::array<std::uint32_t, four_ways.size()>;

    void claim_neighbours(std::span<const std::uint32_t> cells) {
        // Copies, because a store through a byte could otherwise have changed any member.
        std::uint8_t* const unreached = unreached_;
        const std::int32_t* const values = values_;
        const std::ptrdiff_t stride = stride_;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            // On a large map the values are out of the cache, and the next pass would wait.
            prefetch(values + cells[i]);
            std::uint8_t* const here = unreached + cells[i];
            const int ways = here[-stride] + 2 * here[stride] + 4 * (here[-1] + 2 * here[1]);
            here[-stride] = here[stride] = here[-1] = here[1] = 0;
            found_[i] = static_cast<WaySet>(ways);
        }
    }

    void queue_neighbours(std::span<const std::uint32_t> cells, std::int32_t value) {
        std::uint32_t* tail = queue_ + tail_;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::uint32_t cell = cells[i];
            const WaySet ways = found_[i];
            values_[cell] = value;
            // One store writes four cells, and the queue's end moves past those that count.
            Cells neighbours = steps_[ways];
            for (std::uint32_t& neighbour : neighbours) {
                neighbour += cell;
            }
            std::memcpy(tail, neighbours.data(), sizeof neighbours);
            tail += ways_in[ways];
        }
        tail_ = static_cast<std::size_t>(tail - queue_);
    }

    std::uint8_t* unreached_;
    std::int32_t* values_;
    std::uint32_t* queue_;
    std::ptrdiff_t stride_;
    std::size_t head_ = 0;
    std::size_t tail_ = 1;
    /// For each set of ways, the steps that lead along them, packed to the front.
    std::array<Cells, way_sets> steps_{};
    std::array<WaySet, 128> found_{};
};

} // namespace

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

    Wave wave(unreached_.data(), values_.data(), queue_.data(), width_ + 2, cell_of(goal));
    for (int value = 1; value < limit && !wave.spent(); ++value) {
        wave.advance(value);
    }
    reached_ = wave.finish(limit);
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

void DistanceField::close(Tile tile) {
    if (!contains(tile)) return;
    forget_last_flood();
    const std::uint32_t cell = cell_of(tile);
    walkable_[cell] = unreached_[cell] = 0;
    values_[cell] = 0;
}

} // namespace asterion
