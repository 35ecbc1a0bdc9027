#pragma once

#include "asterion/text/phrase.hpp"
#include "asterion/workshop/document.hpp"
#include "asterion/world/things.hpp"

#include <array>
#include <span>

namespace asterion::workshop {

/// The gravest first. Up to `goal_unreachable`, the labyrinth cannot be played.
enum class Flaw : std::uint8_t {
    no_hero,
    no_goal,
    one_too_many,
    crowded,
    goal_unreachable,
    walled_off,
    too_little,
    too_near,
    out_of_reach,
    too_alike, ///< There would be enough to win with, but for his armour.
};

struct Problem {
    Flaw flaw = Flaw::no_hero;
    std::optional<Tile> tile{};
    int have = 0; ///< With `too_little` or `too_alike`, the wounds to be had, and those needed.
    int need = 0;

    [[nodiscard]] bool stops_play() const { return flaw <= Flaw::goal_unreachable; }
    [[nodiscard]] text::Phrase words() const;
};

/// How many beat him in a labyrinth with these options.
int wounds_needed(const Labyrinth& options);

/// Finds what is wrong with a document, a slice at a time, so that no frame pays for the whole
/// grid. What it reports is from the last inspection that it finished.
class Inspector {
public:
    static constexpr int tiles_a_slice = 8192;

    /// Starts again if the document has changed. Returns whether the report is up to date.
    bool work(const Document& document, int tiles = tiles_a_slice);
    void finish(const Document& document);

    /// The gravest first.
    const std::vector<Problem>& problems() const { return problems_; }

    struct Span {
        int x = 0;
        int length = 0;
    };
    /// The ground in a row that could be walked, if the hero could get there.
    std::span<const Span> cut_off(int row) const;

private:
    /// What must be broken on the way to a tile: nothing, amphorae, or what needs a charge or fire.
    static constexpr int effort_count = 3;

    struct Mark {
        std::uint32_t inspection = 0; ///< The last that reached it.
        std::uint16_t steps = 0;
        std::uint8_t effort = 0;
    };
    struct Crowds {
        std::size_t shades = 0;
        std::size_t pickups = 0;
        std::size_t traps = 0;
    };
    struct Stock {
        Materials materials;
        std::array<int, count_of<Weapon>> weapons{};
        int traps = 0;
    };

    void restart(const Document& document);
    int flood(const Document& document, int tiles);
    void count(const Document& document, Tile tile);
    void judge_markers(const Document& document);
    void judge_minotaur(const Document& document, Tile him);
    bool reached(Tile tile) const { return marks_.at(tile).inspection == inspection_; }

    std::optional<std::uint64_t> revision_;
    std::uint32_t inspection_ = 0;
    bool finished_ = false;
    Grid<Mark> marks_;
    std::array<std::vector<Tile>, effort_count> queues_;
    std::array<std::size_t, effort_count> taken_{};
    int row_ = 0; ///< The next to be counted.
    Stock stock_;
    Crowds crowds_;
    std::vector<Problem> found_;
    std::vector<std::vector<Span>> found_spans_;

    std::vector<std::vector<Span>> spans_;
    std::vector<Problem> problems_;
};

} // namespace asterion::workshop
