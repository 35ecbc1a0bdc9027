#pragma once

#include "asterion/career/trials.hpp"
#include "asterion/game/run.hpp"

#include <optional>
#include <span>

namespace asterion::store {
struct Records;
}

/// The trials as their files have them, and how far the player has come. Nothing is saved for
/// them: it all follows from the best time in each labyrinth.
namespace asterion::scenes {

/// A time means little on any other.
inline constexpr Difficulty trial_difficulty = Difficulty::normal;

struct LoadedTrial {
    std::size_t index = 0; ///< In `career::trials`.
    Labyrinth labyrinth;
    std::uint64_t layout = 0; ///< Its `layout_digest`.

    const career::Trial& words() const { return career::trials()[index]; }
    std::size_t chapter() const { return index / career::trials_in_a_chapter; }
};

/// Read on first use. Throws FileError.
std::span<const LoadedTrial> course();
std::span<const LoadedTrial> trials_in(std::size_t chapter);

/// Null unless the run is of a trial's very labyrinth, on its difficulty.
const LoadedTrial* trial_of(const Run& run);

std::optional<Ticks> best_time(const store::Records& records, const LoadedTrial& trial);
std::optional<career::Medal> best_medal(const store::Records& records, const LoadedTrial& trial);
int wins_in(const store::Records& records, std::size_t chapter);

} // namespace asterion::scenes
