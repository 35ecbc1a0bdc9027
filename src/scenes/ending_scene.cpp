#include "asterion/sound/soundscape.hpp"
#include "screens.hpp"
#include "sky.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

constexpr auto ending_lines =
    names("You wind in the last of the thread, and step out under the open sky.",
          "His mother named him *Asterion*, the starry one. He never saw a star.",
          "Tonight there are new ones over Crete. They have horns.");

/// After the gate: three lines, while the bull comes out among the stars.
class EndingScene final : public Scene {
public:
    explicit EndingScene(Context& context) : context_(context) {}

    std::string_view name() const override { return "ending"; }
    void enter() override { context_.sound.play(sound::Music::title); }

    void tick() override {
        ++ticks_;
        age_ = std::min(age_ + 1, told);
        if (age_ < told && age_ % (told / 10) == 0) context_.sound.play(sound::Ui::star);
        if (ticks_ < seconds(0.5) || !(context_.input.any_press || context_.input.click)) return;
        if (line() == last_line || context_.input.pressed(MenuKey::back)) {
            context_.stack.go(make_game_over_scene(context_));
        } else {
            age_ = (line() + 1) * line_ticks;
        }
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        draw_sky(ui.canvas(), ticks_);
        const PixelRect room = ui.stage_area();
        const int text_top = room.bottom() - 2 * ui.line() - 8;
        draw_bull_constellation(ui.canvas(), {room.x, room.y + 12, room.w, text_top - room.y - 30},
                                static_cast<float>(age_) / told, ticks_);

        const int shown = age_ - line() * line_ticks;
        const int opacity = std::min(shown, line() == last_line ? shown : line_ticks - shown) * 8;
        const std::string_view text = ending_lines[line()];
        PixelRect area = centred(ui.balance(text, room.w - 40), room);
        area.y = text_top;
        ui.paragraph(text, area, {palette::ivory.with_alpha(opacity), Align::centre});
        ui.prompts({{MenuKey::confirm, "Go on"}});
    }

private:
    static constexpr int line_ticks = seconds(5);
    static constexpr int last_line = static_cast<int>(ending_lines.size()) - 1;
    static constexpr int told = last_line * line_ticks + seconds(1.5);

    int line() const { return std::min(age_ / line_ticks, last_line); }

    Context& context_;
    int age_ = 0; ///< How far the telling has come, which a press hurries.
    int ticks_ = 0;
};

} // namespace

ScenePtr make_ending_scene(Context& context) {
    return std::make_unique<EndingScene>(context);
}

} // namespace asterion::scenes
