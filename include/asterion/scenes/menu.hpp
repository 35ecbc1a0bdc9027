#pragma once

#include "asterion/scenes/context.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace asterion::scenes {

struct Slider {
    int value = 0;
    int least = 0;
    int most = 100;
    int step = 5;
    std::function<void(int)> set;
};

/// One line of a menu. With nothing to do, it is a heading, and the highlight passes over it.
struct Row {
    std::string label;
    std::string value; ///< Shown on the right. It may hold key caps: "[W] [Up]".
    std::string note;  ///< Shown under the list while this row is highlighted.
    std::function<void()> choose;
    std::function<void(int step)> adjust; ///< Left is -1; right, and confirm with no `choose`, +1.
    std::optional<Slider> slider;
    bool enabled = true;
    bool alert = false; ///< Something is wrong with it: it gets a "!" and turns red.

    bool selectable() const { return choose || adjust || slider; }
};

Row heading_row(std::string label);
Row button_row(std::string label, std::function<void()> choose, std::string note = {});
/// `value` must outlive the row. It shows as a percentage.
Row slider_row(std::string label, int& value, int least, int most, int step, std::string note = {});
Row toggle_row(std::string label, bool& value, std::string note = {}, std::string off = "Off",
               std::string on = "On");

/// A list that keyboard, pad and mouse can each work alone. It scrolls when short of room.
class Menu {
public:
    /// The highlight stays where it was, if it can.
    void set_rows(std::vector<Row> rows);
    const std::vector<Row>& rows() const { return rows_; }
    int selected() const { return selected_; }
    void select(int index);
    /// Of the highlighted row.
    std::string_view label() const;
    std::string_view note() const;

    /// Acts on `context.input`, with sounds. Returns whether a row did something. The mouse works
    /// on the rows as they were last drawn.
    bool tick(Context& context);

    static int row_height(const Ui& ui);
    /// The height at which it need not scroll.
    int height(const Ui& ui) const;
    /// The width at which no label is cut, though one may need the regular cut.
    int width(const Ui& ui) const;
    /// Rows with no value are centred if `align` says so.
    void draw(const Ui& ui, PixelRect area, Align align = Align::left);

private:
    /// What the held mouse button has hold of.
    enum class Grip : std::uint8_t { none, slider, scroll_bar };

    bool follow_mouse(Context& context);
    bool follow_keys(Context& context);
    bool click_row(Context& context);
    bool drag_slider(Context& context);
    void move(int step);
    void scroll_to(int first);
    bool scrolls() const { return count() > visible_; }
    void draw_row(const Ui& ui, int index, Align align) const;
    /// Returns the left edge of what it drew.
    static int draw_value(const Ui& ui, const Row& row, PixelRect area, bool lit);
    PixelRect row_area(int index) const;
    int count() const { return static_cast<int>(rows_.size()); }

    std::vector<Row> rows_;
    int selected_ = 0;
    int first_ = 0;   ///< The top row in view.
    int visible_ = 0; ///< How many are in view.
    int row_height_ = 0;
    PixelRect area_;
    bool reveal_ = true; ///< The next drawing scrolls to the highlight.
    Grip grip_ = Grip::none;
};

/// The pages of one frame, named where its title would be.
struct Tabs {
    std::vector<std::string_view> labels;
    int shown = 0;
    std::function<void(int tab)> show;
};

/// Left, right and clicks turn the pages.
class TabBar {
public:
    void set(Tabs tabs) { tabs_ = std::move(tabs); }
    bool empty() const { return tabs_.labels.empty(); }
    /// Returns whether the page turned.
    bool tick(Context& context);
    /// Like `Ui::titled_frame`.
    PixelRect draw_frame(const Ui& ui, PixelRect area);

private:
    int count() const { return static_cast<int>(tabs_.labels.size()); }
    /// Empty for one that has slid out of sight.
    PixelRect tab_area(int index) const;
    std::optional<int> tab_at(PixelPoint point) const;
    void fit(const Ui& ui);

    Tabs tabs_;
    PixelRect band_;
    int first_ = 0;
    int most_shown_ = 0;
    bool holds_still_ = false;
};

inline constexpr Message select_label = msg("Select");
inline constexpr Message leave_label = msg("Back");

/// What a MenuScene shows.
struct Page {
    std::string title;
    std::string text; ///< Wrapped, above the rows.
    std::vector<Row> rows;
    std::vector<Prompt> prompts; ///< Besides Select and Back. Labels must outlive it.
    int width = 260;             ///< It grows with larger text, as far as the canvas allows.
    Align align = Align::left;
    int text_lines = 0; ///< Room kept for `text`, so that the frame holds still if it changes.
    bool fills_height = false; ///< However few its rows.
    PixelSize aside;           ///< Room kept for `draw_aside`, on the right of the rows.
    Tabs tabs;                 ///< In place of the title, if there are any.
    std::string_view confirm_label = select_label.english; ///< These two defaults are translated.
    std::string_view back_label = leave_label.english;
};

/// An overlay that is a framed menu. It asks for its page again after anything happens, so rows
/// simply state the present values.
class MenuScene : public Scene {
public:
    explicit MenuScene(Context& context) : context_(context) {}

    std::string_view focus() const override { return menu_.label(); }
    void enter() override { refresh(); }
    void tick() override;
    void draw(float alpha) override;
    bool overlay() const override { return true; }
    bool idle() const override { return true; }

protected:
    virtual Page page() = 0;
    /// By default, closes the scene.
    virtual void back();
    /// Draws the page's picture. On a page with no rows it gets their room too.
    virtual void draw_aside(PixelRect /*area*/) {}
    void refresh();

    Context& context() const { return context_; }
    Menu& menu() { return menu_; }

private:
    /// The frame's width, and the heights of its parts.
    struct Plan {
        int width = 0;
        int text = 0;
        int note = 0;
        int fixed = 0; ///< Of all but the list.
        int list = 0;
        bool fits = false;
    };

    Plan plan_at(int width) const;
    /// At the page's own width, or as much wider as its words need.
    Plan plan() const;
    int least_width() const;

    Context& context_;
    Page page_;
    TabBar tabs_;
    Menu menu_;
};

/// Asks before something that cannot be undone; "Cancel" is highlighted. It closes itself first.
ScenePtr make_question(Context& context, std::string title, std::string text, std::string yes,
                       std::function<void()> on_yes);

} // namespace asterion::scenes
