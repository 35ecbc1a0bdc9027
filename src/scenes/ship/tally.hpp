#pragma once

#include "asterion/career/summary.hpp"
#include "asterion/scenes/context.hpp"

#include <string>
#include <vector>

namespace asterion::scenes {

/// What a run was and what it opened, as a panel of game-over. Its key caps press
/// `MenuKey::alternate` for the best blow and `MenuKey::more` for the ship.
class Tally {
public:
    Tally(Context& context, const Run& run, career::Summary summary);

    const career::Summary& summary() const { return summary_; }
    /// What has opened comes out piece by piece, as `age` counts ticks.
    void draw(PixelRect area, int age) const;

    /// When the first of those pieces shows.
    static constexpr int opens_at = seconds(0.4);

private:
    /// A picture, words, or both.
    struct Chip {
        std::string sprite;
        std::string words;
    };
    struct Line {
        std::string label;
        std::vector<Chip> chips;
    };

    void add_deeds();
    void add_news();
    Chip chip_of(career::Opening opening) const;
    int width_of(const Chip& chip) const;
    void draw_chip(const Chip& chip, PixelRect row, Color color) const;
    /// Returns its bottom.
    int draw_head(PixelRect area) const;
    void draw_line(const Line& line, PixelRect row, int indent) const;
    /// Returns its bottom.
    int draw_news(PixelRect row, int bottom, int age) const;

    Context& context_;
    career::Summary summary_;
    std::string subtitle_;
    std::vector<Line> lines_;
    Line news_;
    std::string footnote_; ///< Shown if there is room.
};

} // namespace asterion::scenes
