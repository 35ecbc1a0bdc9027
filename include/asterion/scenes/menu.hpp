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
    /// The highlighted row's note.
    std::string_view note() const;

    /// Acts on `context.input`, with sounds. Returns whether a row did something. The mouse works
    /// on the rows as they were last drawn.
    bool tick(Context& context);

    /// The height at which it need not scroll.
    int height(const Ui& ui) const;
    /// Rows with no value are centred if `align` says so.
    void draw(const Ui& ui, PixelRect area, Align align = Align::left);

private:
    bool follow_mouse(Context& context);
    bool follow_keys(Context& context);
    void move(int step);
    void draw_row(const Ui& ui, int index, Align align) const;
    void draw_scroll_bar(const Ui& ui) const;
    PixelRect row_area(int index) const;
    int count() const { return static_cast<int>(rows_.size()); }

    std::vector<Row> rows_;
    int selected_ = 0;
    int first_ = 0;   ///< The top row in view.
    int visible_ = 0; ///< How many are in view.
    int row_height_ = 0;
    PixelRect area_;
    bool reveal_ = true; ///< The next drawing scrolls to the highlight.
    bool sliding_ = false;
};

/// What a MenuScene shows.
struct Page {
    std::string title;
    std::string text; ///< Wrapped, above the rows.
    std::vector<Row> rows;
    std::vector<Prompt> prompts; ///< Besides Select and Back. Labels must be literals.
    int width = 260;             ///< It grows with larger text, as far as the canvas allows.
    Align align = Align::left;
};

/// An overlay that is a framed menu. It asks for its page again after anything happens, so rows
/// simply state the present values.
class MenuScene : public Scene {
public:
    explicit MenuScene(Context& context) : context_(context) {}

    void enter() override { refresh(); }
    void tick() override;
    void draw(float alpha) override;
    bool overlay() const override { return true; }
    bool idle() const override { return true; }

protected:
    virtual Page page() = 0;
    /// By default, closes the scene.
    virtual void back();
    void refresh();

    Context& context() const { return context_; }
    Menu& menu() { return menu_; }

private:
    Context& context_;
    Page page_;
    Menu menu_;
};

/// Asks before something that cannot be undone; "Cancel" is highlighted. It closes itself first.
ScenePtr make_question(Context& context, std::string title, std::string text, std::string yes,
                       std::function<void()> on_yes);

} // namespace asterion::scenes
