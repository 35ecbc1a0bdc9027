#include "asterion/sound/soundscape.hpp"
#include "orders.hpp"
#include "workshop_screens.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

/// The orders and then the things, in one grid of cells.
class ToolboxScene final : public Scene {
public:
    explicit ToolboxScene(Desk& desk)
        : desk_(desk), context_(desk.context),
          cell_(first_thing() + workshop::swatch_index(desk.bench.ink())) {}

    std::string_view name() const override { return "toolbox"; }
    std::string_view focus() const override {
        return (cell_ < first_thing() ? order_in(cell_).name : thing_in(cell_).name).english;
    }
    bool overlay() const override { return true; }
    bool idle() const override { return true; }

    void tick() override {
        const MenuInput& input = context_.input;
        if (input.pressed(MenuKey::back) || input.pressed(MenuKey::extra)) {
            context_.sound.play(sound::Ui::back);
            return context_.stack.pop();
        }
        bool pointed_at = false;
        for (int cell = 0; (input.pointer_moved || input.click) && cell < cell_count(); ++cell) {
            if (!is_filled(cell) || !area_of(cell).contains(input.pointer)) continue;
            cell_ = cell;
            pointed_at = true;
        }
        move(input.axis(MenuKey::left, MenuKey::right));
        move(columns * input.axis(MenuKey::up, MenuKey::down));
        if (input.pressed(MenuKey::confirm) || (input.click && pointed_at)) choose();
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        const int words = 2 * ui.line() + 2;
        const PixelSize grid{columns * pitch, cell_count() / columns * pitch + gap};
        const PixelSize size{grid.w + 2 * Ui::padding, grid.h + words + 2 * Ui::padding};
        const PixelRect frame = centred(size, ui.stage_area());
        ui.dim(135);
        ui.frame(frame);
        context_.toasts.keep_off(frame, ui.stage_area().bottom());
        corner_ = {frame.x + Ui::padding, frame.y + Ui::padding};
        for (int cell = 0; cell < cell_count(); ++cell) {
            if (!is_filled(cell)) continue;
            if (cell < first_thing()) {
                draw_order(order_in(cell), desk_, inset(area_of(cell), 1), false);
            } else {
                draw_thing(thing_in(cell), desk_, area_of(cell), false);
            }
        }
        context_.canvas.outline(area_of(cell_), palette::ivory);
        context_.canvas.outline(inset(area_of(cell_), -1), palette::ivory);
        draw_words({corner_.x, corner_.y + grid.h + 4, grid.w, words});
        ui.prompts({{MenuKey::confirm, context_.tr(select_label)},
                    {MenuKey::back, context_.tr(leave_label)}});
    }

private:
    static constexpr int columns = 16;
    static constexpr int pitch = 22;
    static constexpr int gap = 6; ///< Between the orders and the things.

    static int in_whole_rows(std::size_t count) {
        return (static_cast<int>(count) + columns - 1) / columns * columns;
    }
    static int first_thing() { return in_whole_rows(shown_orders().size()); }
    static int cell_count() { return first_thing() + in_whole_rows(workshop::palette().size()); }
    static bool is_filled(int cell) {
        return cell < first_thing() ? cell < std::ssize(shown_orders())
                                    : cell - first_thing() < std::ssize(workshop::palette());
    }
    static const Order& order_in(int cell) { return shown_orders()[cell]; }
    static const workshop::Swatch& thing_in(int cell) {
        return workshop::palette()[cell - first_thing()];
    }

    PixelRect area_of(int cell) const {
        return {corner_.x + cell % columns * pitch,
                corner_.y + cell / columns * pitch + (cell < first_thing() ? 0 : gap), pitch,
                pitch};
    }

    void draw_words(PixelRect area) const {
        const std::string words = cell_ < first_thing() ? explain(order_in(cell_), context_)
                                                        : explain(thing_in(cell_), context_);
        const SmallPrint crowded(context_.ui, context_.ui.measure(words, area.w).h > area.h);
        context_.ui.paragraph(words, area, {.align = Align::centre});
    }

    void move(int step) {
        if (step == 0) return;
        do {
            cell_ = (cell_ + step + cell_count()) % cell_count();
        } while (!is_filled(cell_));
        context_.sound.play(sound::Ui::move);
    }

    void choose() {
        context_.stack.pop();
        if (cell_ < first_thing()) return carry_out(order_in(cell_), desk_);
        desk_.bench.set_ink(thing_in(cell_).ink);
        context_.sound.play(sound::Ui::confirm);
    }

    Desk& desk_;
    Context& context_;
    int cell_;
    PixelPoint corner_;
};

} // namespace

ScenePtr make_toolbox_scene(Desk& desk) {
    return std::make_unique<ToolboxScene>(desk);
}

} // namespace asterion::scenes
