#pragma once

#include "asterion/text/message.hpp"
#include "asterion/world/tuning.hpp"

#include <optional>
#include <span>
#include <string>

namespace asterion::career {

inline constexpr std::size_t chapter_count = 4;
inline constexpr std::size_t trials_in_a_chapter = 6;
inline constexpr std::size_t trial_count = chapter_count * trials_in_a_chapter;
/// Not all six, so that no one trial can bar the way.
inline constexpr int wins_to_open_a_chapter = 4;

/// An authored labyrinth with one idea. Its file holds its terms and its medal times.
struct Trial {
    std::string_view name; ///< In files and output.
    Message title;
    Message brief; ///< It may name controls, as hints do.

    /// Both are within the assets. The proof is a replay that wins it faster than gold.
    [[nodiscard]] std::string file() const { return "trials/" + std::string(name) + ".txt"; }
    [[nodiscard]] std::string proof() const { return "trials/" + std::string(name) + ".json"; }
};

/// Chapter by chapter.
std::span<const Trial, trial_count> trials();
std::span<const Message, chapter_count> chapter_titles();

/// In the order of `Labyrinth::medals`.
enum class Medal : std::uint8_t { gold, silver, bronze };

/// The best of `times` that a win in `ticks` meets, if any.
std::optional<Medal> medal_for(std::span<const Ticks> times, Ticks ticks);

} // namespace asterion::career
