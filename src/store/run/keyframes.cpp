#include "asterion/store/keyframes.hpp"

#include "asterion/game/fields.hpp"
#include "snapshot.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

namespace asterion::store {
namespace {

/// What a piece of state holds beyond its own `sizeof`.
template <class T>
std::size_t heap_bytes([[maybe_unused]] const T& item) {
    std::size_t bytes = 0;
    if constexpr (HasFields<const T>) {
        each_state(item, [&](std::string_view /*name*/, const auto& member) {
            bytes += heap_bytes(member);
        });
    } else if constexpr (requires { item.cells(); }) {
        bytes = item.cells().size_bytes();
    } else if constexpr (requires { item.has_value(); }) {
        if (item) bytes = heap_bytes(*item);
    } else if constexpr (requires { item.capacity(); }) {
        bytes = item.capacity() * sizeof(typename T::value_type);
        for (const auto& element : item) {
            bytes += heap_bytes(element);
        }
    }
    return bytes;
}

/// Neighbouring cells of a grid that have all come to hold one value.
template <class T>
struct Streak {
    std::uint32_t first;
    std::uint16_t count;
    T value;
};

template <class T>
std::vector<Streak<T>> changes_between(const Grid<T>& before, const Grid<T>& after) {
    std::vector<Streak<T>> streaks;
    const std::span<const T> old = before.cells();
    const std::span<const T> now = after.cells();
    for (std::uint32_t i = 0; i < now.size(); ++i) {
        if (now[i] == old[i]) continue;
        if (streaks.empty() || streaks.back().first + streaks.back().count != i ||
            streaks.back().value != now[i] ||
            streaks.back().count == std::numeric_limits<std::uint16_t>::max()) {
            streaks.push_back({i, 0, now[i]});
        }
        ++streaks.back().count;
    }
    streaks.shrink_to_fit();
    return streaks;
}

template <class T>
Grid<T> with_changes(Grid<T> grid, const std::vector<Streak<T>>& streaks) {
    for (const Streak<T>& streak : streaks) {
        std::ranges::fill(grid.cells().subspan(streak.first, streak.count), streak.value);
    }
    return grid;
}

} // namespace

/// A whole snapshot of the largest labyrinth takes 4 MiB, nearly all of it the same as the last.
struct Keyframes::Frame {
    /// One whole snapshot, on which the keyframes of its depth draw.
    struct Base {
        explicit Base(Run state) : run(std::move(state)), bytes(sizeof(Run) + heap_bytes(run)) {}

        [[nodiscard]] bool serves(const Run& other) const {
            const auto alike = [](const auto& a, const auto& b) {
                return a.width() == b.width() && a.height() == b.height();
            };
            return run.depth == other.depth &&
                   alike(run.world.level.terrain, other.world.level.terrain) &&
                   alike(run.world.visited, other.world.visited);
        }

        Run run;
        std::size_t bytes;
    };

    Frame(const Run& run, const Frame* neighbour) : rest(state_of(run)) {
        base = neighbour != nullptr && neighbour->base->serves(run)
                   ? neighbour->base
                   : std::make_shared<const Base>(rest);
        const World& first = base->run.world;
        terrain = changes_between(first.level.terrain, std::exchange(rest.world.level.terrain, {}));
        visited = changes_between(first.visited, std::exchange(rest.world.visited, {}));
        rest.top = World{};
        rest.below = std::vector<Labyrinth>{};
        bytes = sizeof(Frame) + heap_bytes(rest) + heap_bytes(terrain) + heap_bytes(visited);
    }

    Run rest; ///< Without its two grids, or what only a descent changes.
    std::shared_ptr<const Base> base;
    std::vector<Streak<Terrain>> terrain;
    std::vector<Streak<std::uint8_t>> visited;
    std::size_t bytes = 0;
};

Run Keyframes::Entry::restore() const {
    const Run& base = frame->base->run;
    Run run = frame->rest;
    run.world.level.terrain = with_changes(base.world.level.terrain, frame->terrain);
    run.world.visited = with_changes(base.world.visited, frame->visited);
    run.top = base.top;
    run.below = base.below;
    return restore_snapshot(std::move(run));
}

void Keyframes::offer(Ticks tick, const Run& run) {
    std::unique_lock lock(mutex_);
    if (!has_room_at(tick)) return;
    lock.unlock(); // The window's thread must not wait for another's copying.
    Entry entry{tick, std::make_shared<const Frame>(run, latest(tick).frame.get())};
    lock.lock();
    if (!has_room_at(tick)) return;
    entries_.insert(first_after(tick), std::move(entry));
    while (entries_.size() > 1 && count_bytes() > budget_) {
        thin();
    }
}

Keyframes::Entry Keyframes::latest(Ticks tick) const {
    const std::lock_guard lock(mutex_);
    const auto after = first_after(tick);
    return after == entries_.begin() ? Entry{} : *std::prev(after);
}

std::size_t Keyframes::bytes() const {
    const std::lock_guard lock(mutex_);
    return count_bytes();
}

std::vector<Keyframes::Entry>::const_iterator Keyframes::first_after(Ticks tick) const {
    return std::ranges::upper_bound(entries_, tick, {}, &Entry::tick);
}

bool Keyframes::has_room_at(Ticks tick) const {
    const auto after = first_after(tick);
    return after == entries_.begin() || tick - std::prev(after)->tick >= spacing_;
}

std::size_t Keyframes::count_bytes() const {
    std::size_t total = 0;
    const Frame::Base* counted = nullptr;
    for (const Entry& entry : entries_) {
        const Frame::Base* base = entry.frame->base.get();
        total += entry.frame->bytes + (std::exchange(counted, base) == base ? 0 : base->bytes);
    }
    return total;
}

void Keyframes::thin() {
    spacing_ = std::min(spacing_, std::numeric_limits<Ticks>::max() / 2) * 2;
    std::vector<Entry> kept;
    for (std::size_t i = 0; i < entries_.size(); i += 2) {
        kept.push_back(std::move(entries_[i]));
    }
    entries_ = std::move(kept);
}

} // namespace asterion::store
