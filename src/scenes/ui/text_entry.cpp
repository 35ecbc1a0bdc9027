#include "text_entry.hpp"

#include "asterion/scenes/controls.hpp"
#include "asterion/sound/soundscape.hpp"
#include "asterion/store/save.hpp"
#include "asterion/store/text.hpp"
#include "asterion/text/utf8.hpp"
#include "scenes/screens.hpp"

#include <utility>

namespace asterion::scenes {
namespace {

constexpr std::string_view grid_letters = "1234567890abcdefghijklmnopqrstuvwxyz-_. ";
constexpr int grid_columns = 10;
constexpr int letter_rows = 4;

/// The grid's last row.
enum class EntryButton : std::uint8_t { erase, paste, clear, done };
constexpr std::array entry_button_labels{msg("Erase"), msg("Paste"), msg("Clear"), msg("Done")};
constexpr int entry_button_count = static_cast<int>(entry_button_labels.size());

enum class Entered : std::uint8_t { words, seed };

class TextEntryScene final : public Scene {
public:
    TextEntryScene(Context& context, Entered entered, std::string title, std::string text,
                   std::function<void(const std::string&)> on_done)
        : context_(context), entered_(entered), title_(std::move(title)), text_(std::move(text)),
          on_done_(std::move(on_done)) {}
    ~TextEntryScene() override { context_.controls.set_typing(false); }

    std::string_view name() const override { return "text-entry"; }
    bool overlay() const override { return true; }
    bool idle() const override { return true; }

    void enter() override {
        context_.controls.set_typing(true);
        if (context_.controls.using_pad()) cell_ = {0, 1};
    }

    void tick() override {
        const MenuInput& input = context_.input;
        if (input.pressed(MenuKey::back)) {
            context_.sound.play(sound::Ui::back);
            context_.stack.pop();
            return;
        }
        for (int i = 0; i < input.erase + (input.pressed(MenuKey::alternate) ? 1 : 0); ++i) {
            erase();
        }
        if (input.paste) press(EntryButton::paste);
        if (input.copy) copy();
        if (!input.text.empty()) append(input.text);
        // Whoever types expects Enter to finish.
        if (!input.text.empty() || input.paste || input.erase > 0) cell_ = done_cell;
        const bool pointed_at = follow_pointer();
        follow_keys();
        if (input.pressed(MenuKey::extra)) {
            press(EntryButton::done);
        } else if (input.pressed(MenuKey::confirm) || (input.click && pointed_at)) {
            press_cell();
        }
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        const PixelSize key{ui.line() * 2, ui.line() + 4};
        const int field = ui.line() + 8;
        const PixelSize size{key.w * grid_columns + 2 * Ui::padding,
                             ui.titled_frame_height() + field + 6 + key.h * (letter_rows + 1)};
        ui.dim();
        const PixelRect inside = ui.titled_frame(centred(size, ui.stage_area()), title_);
        draw_field({inside.x, inside.y, inside.w, field});
        grid_ = {inside.x, inside.y + field + 6, inside.w, key.h * (letter_rows + 1)};
        each_cell([&](PixelPoint cell) { draw_key(cell); });
        if (context_.controls.using_pad()) {
            ui.prompts({{MenuKey::confirm, context_.tr("Pick")},
                        {MenuKey::alternate, context_.tr("Erase")},
                        {MenuKey::extra, context_.tr("Done")},
                        {MenuKey::back, context_.tr("Cancel")}});
        } else {
            ui.prompts(
                {{MenuKey::confirm, cell_ == done_cell ? context_.tr("Done") : context_.tr("Pick")},
                 {MenuKey::back, context_.tr("Cancel")}});
        }
    }

private:
    static constexpr PixelPoint done_cell{entry_button_count - 1, letter_rows};

    static int columns_in(int row) { return row < letter_rows ? grid_columns : entry_button_count; }

    template <class Visit>
    static void each_cell(Visit visit) {
        for (int row = 0; row <= letter_rows; ++row) {
            for (int column = 0; column < columns_in(row); ++column) {
                visit(PixelPoint{column, row});
            }
        }
    }

    static std::string_view letter_at(PixelPoint cell) {
        return grid_letters.substr(cell.y * grid_columns + cell.x, 1);
    }

    PixelRect area_of(PixelPoint cell) const {
        const int width = grid_.w / columns_in(cell.y);
        const int height = grid_.h / (letter_rows + 1);
        return {grid_.x + cell.x * width, grid_.y + cell.y * height, width, height};
    }

    bool follow_pointer() {
        const MenuInput& input = context_.input;
        bool found = false;
        if (!input.pointer_moved && !input.click) return found;
        each_cell([&](PixelPoint cell) {
            if (!area_of(cell).contains(input.pointer)) return;
            cell_ = cell;
            found = true;
        });
        return found;
    }

    void follow_keys() {
        const MenuInput& input = context_.input;
        const int down = input.axis(MenuKey::up, MenuKey::down);
        const int right = input.axis(MenuKey::left, MenuKey::right);
        if (down == 0 && right == 0) return;
        const int row = cycled(cell_.y, down, letter_rows + 1);
        const int column = (2 * cell_.x + 1) * columns_in(row) / (2 * columns_in(cell_.y));
        cell_ = {cycled(column, right, columns_in(row)), row};
        context_.sound.play(sound::Ui::move);
    }

    void press_cell() {
        if (cell_.y < letter_rows) {
            append(letter_at(cell_));
        } else {
            press(static_cast<EntryButton>(cell_.x));
        }
    }

    void press(EntryButton button) {
        switch (button) {
        case EntryButton::erase: erase(); break;
        case EntryButton::paste: append(pasted_line(context_.desktop.clipboard())); break;
        case EntryButton::clear:
            untouched_ = true;
            erase();
            break;
        case EntryButton::done:
            context_.sound.play(sound::Ui::confirm);
            context_.stack.pop();
            on_done_(text_);
            break;
        }
    }

    void append(std::string_view more) {
        if (!more.empty() && std::exchange(untouched_, false)) text_.clear();
        const bool fits = !more.empty() && text_.size() + more.size() <= store::longest_seed;
        if (fits) text_ += more;
        context_.sound.play(fits ? sound::Ui::adjust : sound::Ui::refuse);
    }

    void copy() {
        if (entered_ == Entered::seed) return copy_seed(context_, text_);
        context_.desktop.set_clipboard(text_);
        context_.sound.play(sound::Ui::adjust);
    }

    void erase() {
        if (std::exchange(untouched_, false)) text_.clear();
        text_.resize(text::without_last_character(text_).size());
        context_.sound.play(sound::Ui::adjust);
    }

    void draw_field(PixelRect area) const {
        const Ui& ui = context_.ui;
        ui.plate(area);
        // A long text shows its end, where the typing is.
        const int width = ui.font().width(text_);
        const PixelPoint at{std::min(area.x + 6, area.right() - 8 - width), area.y + 3};
        const platform::ClipScope inside(ui.canvas(), inset(area, 2));
        if (untouched_) ui.canvas().fill({at.x - 1, at.y + 1, width + 1, ui.line()}, palette::navy);
        if (text_.empty() && entered_ == Entered::seed)
            ui.text(context_.tr("Empty for a random one"), at + PixelPoint{4, 0}, {palette::ash});
        ui.text(text_, at);
        ui.canvas().fill({at.x + width + 1, at.y + 1, 1, ui.line()}, palette::gold);
    }

    void draw_key(PixelPoint cell) const {
        const Ui& ui = context_.ui;
        const PixelRect area = inset(area_of(cell), 1);
        if (cell == cell_) {
            ui.highlight(area);
            ui.canvas().outline(area, palette::gold);
        } else {
            ui.canvas().fill(area, palette::slate);
        }
        const std::string_view label =
            cell.y < letter_rows ? letter_at(cell) : context_.tr(entry_button_labels[cell.x]);
        ui.text(label, {middle(area).x, area.y},
                {cell == cell_ ? palette::ivory : palette::sand, Align::centre}, area.w);
        if (label == " ") {
            ui.canvas().fill({middle(area).x - 5, area.bottom() - 4, 10, 1}, palette::ash);
        }
    }

    Context& context_;
    Entered entered_;
    std::string title_;
    std::string text_;
    std::function<void(const std::string&)> on_done_;
    bool untouched_ = true; ///< The text is still what was offered, and shows as selected.
    PixelPoint cell_ = done_cell;
    PixelRect grid_;
};

} // namespace

std::string pasted_line(std::string_view clipboard) {
    std::string text;
    try {
        text = store::decode_text(clipboard.substr(0, 2 * store::longest_seed), "clipboard");
    } catch (const FileError&) {
        return {}; // It holds something other than text.
    }
    for (store::Lines lines(text); lines.next();) {
        const std::string visible = store::without_invisibles(lines.text());
        const std::string_view line = store::trim(visible);
        if (!line.empty()) return line.size() <= store::longest_seed ? std::string(line) : "";
    }
    return {};
}

ScenePtr make_text_entry_scene(Context& context, std::string title, std::string text,
                               std::function<void(const std::string&)> on_done) {
    return std::make_unique<TextEntryScene>(context, Entered::words, std::move(title),
                                            std::move(text), std::move(on_done));
}

ScenePtr make_seed_entry_scene(Context& context, std::string seed,
                               std::function<void(const std::string&)> on_done) {
    return std::make_unique<TextEntryScene>(context, Entered::seed, std::string(context.tr("Seed")),
                                            std::move(seed), std::move(on_done));
}

} // namespace asterion::scenes
