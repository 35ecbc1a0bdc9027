#pragma once

#include "asterion/workshop/document.hpp"
#include "asterion/workshop/palette.hpp"

namespace asterion::workshop {

/// The last two leave the document alone: a screen moves its view, or begins a game, by them.
enum class Tool : std::uint8_t {
    brush,
    line,
    rectangle,
    outline,
    fill,
    pick,
    select,
    paste,
    pan,
    play
};

enum class Mirror : std::uint8_t { left_right, up_down };

/// Each tile touches the last by a side, so that a line of floor can be walked.
std::vector<Tile> line_between(Tile from, Tile to);

/// A document and the tools that work on it. A gesture is `press`, any `move_to`, and `release`,
/// from whichever device; it is one step of the history.
class Workbench {
public:
    explicit Workbench(Document document);

    Document& document() { return document_; }
    const Document& document() const { return document_; }

    Tool tool() const { return tool_; }
    void set_tool(Tool tool);
    char ink() const { return ink_; }
    /// Also takes up the last tool that paints.
    void set_ink(char ink);

    /// Always on the grid.
    Tile cursor() const { return on_grid(cursor_); }
    void move_to(Tile tile);
    /// Erasing turns a thing or a wall into floor, and floor into wall, by what it starts on.
    void press(bool erase = false);
    void release();
    /// Gives up the gesture, or else the paste or the selection. False if there is none of them.
    bool cancel();

    /// Where the gesture under way began.
    std::optional<Tile> anchor() const { return anchor_; }
    char wet_ink() const { return wet_ink_; }
    /// Whether the gesture under way changes nothing until it ends.
    bool is_shaping() const;
    std::optional<Rect> selection() const { return selection_; }
    void select_all();

    const Grid<char>& clipboard() const { return clipboard_; }
    /// The tiles that a paste would cover.
    Rect paste_area() const;
    /// These three are false without a selection.
    bool copy();
    bool cut();
    bool clear();
    /// Takes up the clipboard as a stamp. False if it is empty.
    bool paste();
    /// The stamp, or else the selection, or else the whole labyrinth.
    void mirror(Mirror mirror);

    bool undo();
    bool redo();
    bool reframe(Rect area);

private:
    Tile on_grid(Tile tile) const;
    void paint_round_uniques(Tile tile);
    void draw_shape(Tile from);
    void flood(Tile from);
    Grid<char> block_of(Rect area) const;
    void stamp(const Grid<char>& block, Tile corner);

    Document document_;
    Tool tool_ = Tool::brush;
    Tool painting_tool_ = Tool::brush;
    char ink_ = symbol::rock;
    char wet_ink_ = symbol::rock; ///< Of the gesture under way.
    Tile cursor_;
    std::optional<Tile> anchor_;
    std::optional<Rect> selection_;
    Grid<char> clipboard_;
};

} // namespace asterion::workshop
