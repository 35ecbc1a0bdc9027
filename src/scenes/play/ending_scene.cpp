#include "asterion/sound/soundscape.hpp"
#include "scenes/screens.hpp"
#include "scenes/ui/backdrop.hpp"
#include "scenes/ui/constellation.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

constexpr std::array ending_lines{
    msg("You wind in the last of the thread, and step out under the open sky."),
    msg("His mother named him *Asterion*, the starry one. He never saw a star."),
    msg("Tonight there are new stars over Crete, and they have horns.")};

/// After the gate: the title's night again, and three lines while he comes out among the stars.
class EndingScene final : public Scene {
public:
    explicit EndingScene(Context& context) : context_(context) {}

    std::string_view name() const override { return "ending"; }
    void enter() override { context_.sound.play(sound::Music::title); }

    void tick() override {
        ++ticks_;
        age_ = std::min(age_ + 1, (curtain + 1) * line_ticks);
        if (age_ <= starry && age_ % (starry / 10) == 0) context_.sound.play(sound::Ui::star);
        if (ticks_ < seconds(0.5) || !(context_.input.any_press || context_.input.click)) return;
        if (line() == curtain || context_.input.pressed(MenuKey::back)) {
            context_.stack.go(make_game_over_scene(context_));
        } else {
            age_ = (line() + 1) * line_ticks;
        }
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        Canvas& canvas = ui.canvas();
        const PixelPoint horizon = draw_ending_picture(canvas, context_.atlas, ticks_);
        const int eye_level = std::max(horizon.y / 2 - 6, horizon.y - 110);
        draw_bull_constellation(canvas, context_.atlas, {horizon.x, eye_level},
                                std::min(1.0F, static_cast<float>(age_) / starry), ticks_);

        const PixelPoint words{title_column(canvas.size()) + 12, eye_level};
        const int shown = age_ - line() * line_ticks;
        if (line() == curtain) {
            draw_curtain(words, shown * 4);
        } else {
            const std::string_view text = context_.tr(ending_lines[line()]);
            const Color color = palette::ivory.with_alpha(std::min(shown, line_ticks - shown) * 8);
            ui.paragraph(text, centred(ui.balance(text, 190), placed(words, {})),
                         {color, Align::centre});
        }
        ui.prompts({{MenuKey::confirm, context_.tr("Go on")}});
    }

private:
    static constexpr int line_ticks = seconds(5);
    /// What follows the last line, and waits for a press.
    static constexpr int curtain = static_cast<int>(ending_lines.size());
    /// The last star comes out during the last line.
    static constexpr int starry = (curtain - 1) * line_ticks + seconds(2);

    int line() const { return std::min(age_ / line_ticks, curtain); }

    void draw_curtain(PixelPoint centre, int opacity) const {
        const render::Sprite& logo = context_.atlas["logo"];
        context_.atlas.draw_centred(context_.canvas, logo, centre - PixelPoint{0, 10},
                                    logo.frame_at(ticks_),
                                    {.tint = platform::white.with_alpha(opacity)});
        context_.ui.text(context_.tr("Thank you for playing"),
                         centre + PixelPoint{0, logo.size.h / 2 - 4},
                         {palette::sand.with_alpha(opacity), Align::centre});
    }

    Context& context_;
    int age_ = 0; ///< How far the telling has come, which a press hurries.
    int ticks_ = 0;
};

} // namespace

ScenePtr make_ending_scene(Context& context) {
    return std::make_unique<EndingScene>(context);
}

} // namespace asterion::scenes
