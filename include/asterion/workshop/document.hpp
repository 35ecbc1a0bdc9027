#pragma once

#include "asterion/store/sheet.hpp"

#include <algorithm>
#include <utility>

namespace asterion::workshop {

/// The rectangle that has these two tiles at opposite corners.
constexpr Rect spanning(Tile a, Tile b) {
    const Tile first{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {first.x, first.y, std::max(a.x, b.x) - first.x + 1, std::max(a.y, b.y) - first.y + 1};
}

/// What a picture of the document must draw again.
struct Changes {
    std::vector<Rect> areas;
    bool everything = false; ///< Its size or its place is another.
};

/// A labyrinth being edited, with all that was ever done to it. Dabs gather into one step of the
/// history until `commit`.
class Document {
public:
    static constexpr int least_side = 3;

    explicit Document(store::Sheet sheet);
    /// Throws FileError.
    Document(std::string bytes, const std::string& file);

    const store::Sheet& sheet() const { return sheet_; }
    const Labyrinth& options() const { return sheet_.options; }
    Rect bounds() const { return {0, 0, sheet_.symbols.width(), sheet_.symbols.height()}; }
    /// Rock, beyond the edge.
    char at(Tile tile) const { return sheet_.symbols.at(tile, '#'); }
    /// Where the hero, the goals or the Minotaur are, in the order in which they were put there.
    std::vector<Tile> find(char unique) const;

    /// The file. With every step undone, it is the one that was opened, byte for byte.
    std::string text() const;
    /// Those that it is played under. Any edit brings a file under the newest.
    int rules() const;
    /// Just what that file gives. Throws FileError if it cannot be played.
    Labyrinth labyrinth() const;

    /// Does nothing beyond the edge. An ink that `is_unique` leaves floor where it was.
    void paint(Tile tile, char ink);
    void commit();
    /// Takes back the dabs since the last `commit`.
    void roll_back();

    /// Each of these is a step by itself.
    void set_options(Labyrinth options);
    /// Keeps just `area`, which is rock where it lies beyond the edge. False if no file could be
    /// that size.
    bool reframe(Rect area);

    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < steps_.size(); }
    /// Whether the last step done is one of `set_options`.
    bool last_set_options() const { return can_undo() && steps_[done_ - 1].options; }
    bool undo();
    bool redo();

    /// Names the present state: it comes back with undo and redo, and never otherwise.
    std::uint64_t version() const { return done_ > 0 ? steps_[done_ - 1].version : 0; }
    /// Rises with each change that could alter a game, which words and medals cannot.
    std::uint64_t play_revision() const { return play_revision_; }
    Changes take_changes() { return std::exchange(changes_, {}); }

private:
    struct Dab {
        Tile tile;
        char symbol = 0;
    };
    /// It holds what the sheet does not, so undoing and redoing are the same exchange.
    struct Step {
        std::vector<Dab> dabs{};
        std::optional<Grid<char>> symbols{};
        std::optional<Labyrinth> options{};
        std::uint64_t version = 0;
    };

    void dab(Tile tile, char symbol);
    void exchange(Dab& dab);
    void exchange(Step& step);
    void record(Step step);
    void note_change(Tile tile);
    void find_uniques();

    store::Sheet sheet_;
    std::string original_;
    std::vector<Tile> uniques_;
    Step open_;
    std::vector<Step> steps_;
    std::size_t done_ = 0;
    std::uint64_t versions_ = 0;
    std::uint64_t play_revision_ = 0;
    Changes changes_{.everything = true};
};

/// Rock, with one room in the middle that has a start and a way out.
store::Sheet blank_sheet(int width, int height);

} // namespace asterion::workshop
