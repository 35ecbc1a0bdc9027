#include "asterion/sound/soundscape.hpp"
#include "editor_bars.hpp"
#include "scenes/ui/bindings.hpp"
#include "workshop_screens.hpp"

#include <utility>

namespace asterion::scenes {
namespace {

constexpr bool draws_with(Button button) {
    return button == Button::mouse_left || button == Button::space || button == Button::enter ||
           button == Button::keypad_enter || button == Button::pad_a;
}

constexpr bool erases_with(Button button) {
    return button == Button::mouse_right || button == Button::x || button == Button::pad_x;
}

/// Turns what each device does into the workbench's gestures, and into orders.
class EditorScene final : public Scene {
public:
    explicit EditorScene(std::unique_ptr<Desk> desk)
        : desk_(std::move(desk)), context_(desk_->context), bench_(desk_->bench),
          board_(desk_->board), bars_(*desk_), pointer_(context_.input.pointer) {}

    std::string_view name() const override { return "editor"; }

    void enter() override {
        context_.sound.play(sound::bed_of(desk_->document().options().level.place));
        context_.sound.pause();
        held_ = Button::none;
        desk_->inspector.work(desk_->document());
    }

    void interrupt() override {
        bench_.release();
        held_ = Button::none;
        desk_->keep_draft();
    }

    void tick() override {
        const MenuInput& input = context_.input;
        const std::uint64_t revision = desk_->document().play_revision();
        clock_ = (clock_ + 1) % (1 << 24);
        board_.lay_out(bars_.board_area(), bench_);
        follow_pointer();
        bool ordered = false;
        bool shortcut = input.holds(Button::left_ctrl) || input.holds(Button::right_ctrl);
        for (const Keystroke& stroke : input.strokes) {
            if (stroke.button == Button::none) break;
            ordered = take(stroke) || ordered;
            shortcut = shortcut || stroke.shortcut;
            if (context_.stack.changing()) return; // The rest was meant for the next screen.
        }
        if (!shortcut) follow_keys(); // Ctrl+S is no step down.
        if (held_ != Button::none && !input.holds(held_)) let_go();
        if (!ordered && revision != desk_->document().play_revision())
            context_.sound.play(sound::Ui::brush);
        desk_->tick();
    }

    void draw(float /*alpha*/) override {
        draw_backdrop();
        board_.draw_problems(context_.ui, desk_->inspector, clock_);
        board_.draw_tool(context_.canvas, bench_, true);
        const bool roaming = by_mouse_ && held_ == Button::none;
        bars_.draw(!by_mouse_ ? std::nullopt
                              : std::optional(roaming ? pointer_ : middle(board_.area())));
    }

    void draw_backdrop() override {
        board_.lay_out(bars_.board_area(), bench_);
        board_.draw_labyrinth(context_.canvas, desk_->document(), clock_);
    }

private:
    bool is_panning() const {
        return held_ == Button::mouse_middle ||
               (held_ == Button::mouse_left && bench_.tool() == workshop::Tool::pan);
    }

    void follow_pointer() {
        const PixelPoint now = context_.input.pointer;
        const PixelPoint before = std::exchange(pointer_, now);
        by_mouse_ = by_mouse_ || context_.input.pointer_moved;
        if (is_panning()) return board_.pan(before - now);
        const PixelRect area = board_.area();
        if (is_mouse(held_)) {
            // A drag that reaches the edge takes the view along.
            const auto beyond = [](int at, int from, int to) {
                return at < from + 2 ? -4 : at >= to - 2 ? 4 : 0;
            };
            board_.pan({beyond(now.x, area.x, area.right()), beyond(now.y, area.y, area.bottom())});
            bench_.move_to(board_.tile_at({std::clamp(now.x, area.x, area.right() - 1),
                                           std::clamp(now.y, area.y, area.bottom() - 1)}));
        } else if (context_.input.pointer_moved && area.contains(now)) {
            bench_.move_to(board_.tile_at(now));
        }
    }

    void follow_keys() {
        const MenuInput& input = context_.input;
        const Tile way{input.axis(MenuKey::left, MenuKey::right),
                       input.axis(MenuKey::up, MenuKey::down)};
        if (way == Tile{}) return;
        const bool leaps = input.holds(Button::left_shift) || input.holds(Button::right_shift) ||
                           bench_.tool() == workshop::Tool::pan || board_.scale() <= 2;
        by_mouse_ = false;
        bench_.move_to(bench_.cursor() + way * (leaps ? 5 : 1));
        board_.reveal(bench_.cursor());
    }

    /// Returns whether it was an order.
    bool take(const Keystroke& stroke) {
        // A key that the player has bound to walking moves the cursor instead.
        const auto walks = [&](Action way) {
            return is_bound(context_.settings, stroke.button, way);
        };
        if (is_key(stroke.button) && !stroke.shortcut &&
            (walks(Action::up) || walks(Action::down) || walks(Action::left) ||
             walks(Action::right)))
            return false;
        if (const Order* order = order_for(stroke, context_)) {
            carry_out(*order, *desk_);
            return true;
        }
        const Button button = stroke.button;
        if (stroke.repeat) return false;
        if (is_mouse(button)) {
            by_mouse_ = true;
            use_mouse(button);
        } else if (button == Button::escape || button == Button::pad_b) {
            context_.sound.play(sound::Ui::back);
            if (!bench_.cancel()) context_.stack.push(make_editor_menu(*desk_));
        } else if (draws_with(button) || erases_with(button)) {
            by_mouse_ = false;
            begin_gesture(button);
        }
        return false;
    }

    void use_mouse(Button button) {
        const int notch = button == Button::wheel_up ? 1 : button == Button::wheel_down ? -1 : 0;
        if (!board_.area().contains(pointer_)) {
            if (button == Button::mouse_left) bars_.click(pointer_);
            if (notch != 0) bars_.turn_page(-notch);
            return;
        }
        if (notch != 0) board_.zoom(notch, pointer_);
        const Tile tile = board_.tile_at(pointer_);
        bench_.move_to(tile);
        const bool pans = button == Button::mouse_middle ||
                          (draws_with(button) && bench_.tool() == workshop::Tool::pan);
        if (pans && held_ == Button::none) held_ = button;
        if (pans || (!draws_with(button) && !erases_with(button))) return;
        if (desk_->document().bounds().contains(tile)) return begin_gesture(button);
        context_.toasts.show(context_.tr("That is beyond the edge. Make it larger in Details."));
    }

    void begin_gesture(Button button) {
        if (held_ != Button::none) return;
        if (bench_.anchor()) {
            erases_with(button) ? static_cast<void>(bench_.cancel()) : bench_.release();
            return;
        }
        if (bench_.tool() == workshop::Tool::play && draws_with(button)) {
            if (begin_play_test(*desk_, bench_.cursor())) bench_.cancel();
            return;
        }
        held_ = button;
        bench_.press(erases_with(button));
    }

    /// A key or a pad button may be tapped at each end of a shape, instead of being held. A tap
    /// of Erase is taken at its word.
    void let_go() {
        const bool tapped =
            !is_mouse(held_) && draws_with(held_) && bench_.anchor() == bench_.cursor();
        held_ = Button::none;
        if (!tapped || !bench_.is_shaping()) bench_.release();
    }

    std::unique_ptr<Desk> desk_;
    Context& context_;
    workshop::Workbench& bench_;
    Board& board_;
    EditorBars bars_;
    PixelPoint pointer_;
    Button held_ = Button::none; ///< The one that began the gesture or the pan under way.
    bool by_mouse_ = false;
    int clock_ = 0;
};

} // namespace

ScenePtr make_editor_scene(std::unique_ptr<Desk> desk) {
    return std::make_unique<EditorScene>(std::move(desk));
}

} // namespace asterion::scenes
