#include "asterion/render/parchment.hpp"
#include "asterion/sound/soundscape.hpp"
#include "screens.hpp"
#include "session.hpp"
#include "sky.hpp"
#include "wording.hpp"

namespace asterion::scenes {
namespace {

std::string card_text(const Run& run, const Controls& controls) {
    if (run.mode == Mode::flight || !run.world.minotaur) {
        return name_keys(
            "*The gate is open. Run.*\nNo traps will help you. Tap {thread} to see the "
            "way, and everything will see you.",
            controls);
    }
    const Temper temper = run.world.minotaur->temper;
    const Lesson lesson = lesson_of(temper);
    return (temper == Temper::proud ? "*He is " : "*He has learnt. He is ") +
           std::string(title_of(temper)) + ".*\n" + std::string(lesson.detail);
}

/// The card of a depth: its picture, his temper, and its lesson. It waits to be read.
class DepthScene final : public Scene {
public:
    explicit DepthScene(Context& context) : context_(context) {}

    std::string_view name() const override { return "depth"; }

    void enter() override {
        const Run& run = context_.session.run();
        const Place place = run.world.level.place;
        picture_ = &context_.atlas["card-" + std::string(name_of(place))];
        title_ = (run.mode == Mode::flight ? "Flight" : depth_title(run.depth)) + " · " +
                 std::string(render::place_title(place));
        text_ = card_text(run, context_.controls);
    }

    void tick() override {
        // A second press that was meant to skip the stars must not skip the lesson.
        if (++age_ < SceneStack::fade_ticks) return;
        if (context_.input.any_press || context_.input.click) {
            context_.sound.play(sound::Ui::confirm);
            context_.stack.go(make_play_scene(context_));
        }
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        draw_sky(ui.canvas(), age_);
        const PixelSize text = ui.measure(text_, std::min(ui.stage_area().w, ui.line() * 26));
        const PixelSize frame = Ui::framed_size(*picture_);
        const int title = ui.title_font().line_height();
        const int gap = std::min(10, (ui.stage_area().h - title - frame.h - text.h) / 2);
        const PixelRect card =
            centred({text.w, title + frame.h + text.h + 2 * gap}, ui.stage_area());

        ui.heading(title_, card.y);
        ui.picture(*picture_, {middle(card).x - frame.w / 2, card.y + title + gap}, age_);
        ui.paragraph(text_, {card.x, card.bottom() - text.h, text.w, text.h},
                     {.align = Align::centre});
        ui.prompts({{MenuKey::confirm, "Begin"}});
    }

private:
    Context& context_;
    const render::Sprite* picture_ = nullptr;
    std::string title_;
    std::string text_;
    int age_ = 0;
};

} // namespace

ScenePtr make_depth_scene(Context& context) {
    return std::make_unique<DepthScene>(context);
}

} // namespace asterion::scenes
