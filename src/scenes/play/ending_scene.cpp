#include "asterion/core/table.hpp"
#include "asterion/sound/soundscape.hpp"
#include "scenes/screens.hpp"
#include "scenes/ui/backdrop.hpp"
#include "scenes/ui/constellation.hpp"
#include "session.hpp"

#include "scenes/ui/painting.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace asterion::scenes {
namespace {

constexpr std::array ending_lines{
    msg("You wind in the last of the thread, and step out under the open sky."),
    msg("His mother named him *Asterion*, the starry one. He never saw a star."),
    msg("Tonight there are new stars over Crete, and they have horns.")};

struct Voyage {
    std::array<Message, 2> lines;
    /// In place of the second, where that is true only of Theseus.
    Message for_a_kit{};
};

constexpr Table<Sail, Voyage> voyages{{
    {Sail::black,
     {{msg("You sail home alone. It takes two to change a sail."),
       msg("From the cliff your father sees that it is *black*. He does not wait for the ship.")},
      msg("From the cliff Athens sees that it is *black*. Nobody comes down to the quay.")}},
    {Sail::white,
     {{msg("You raise the *white* sail together. There is too much room on the benches."),
       msg("All the mothers of Athens are on the quay. You watch them count.")}}},
    {Sail::scarlet,
     {{msg("You left no cell shut. They dye the sail *scarlet*, for the thread."),
       msg("They all grow old in Athens. Not one of them ever sleeps without a lamp.")}}},
}};

/// After the gate: the title's night again, three lines while he comes out among the stars, and
/// the voyage home, under rules that have Athenians to bring.
class EndingScene final : public Scene {
public:
    explicit EndingScene(Context& context)
        : context_(context),
          ledge_(context.atlas, "title-ledge", context.session.run().rules().journey.kit) {
        const Run& run = context.session.run();
        if (!run.rules().switches.journey) return;
        const Sail sail = sail_of(run);
        const std::optional<Kit> kit = run.rules().journey.kit;
        const Voyage& voyage = voyages[sail];
        lines_.insert(lines_.end(), voyage.lines.begin(), voyage.lines.end());
        if (kit && !voyage.for_a_kit.empty()) lines_.back() = voyage.for_a_kit;
        ship_.emplace(context.atlas, render::sprite_name("ending-sail-", name_of(sail)), kit);
    }

    std::string_view name() const override { return "ending"; }
    void enter() override { context_.sound.play(sound::Music::title); }

    void tick() override {
        ++ticks_;
        age_ = std::min(age_ + 1, (curtain() + 1) * line_ticks);
        if (age_ <= starry && age_ % (starry / 10) == 0) context_.sound.play(sound::Ui::star);
        if (ship_ && line() >= night_lines && !std::exchange(at_sea_, true))
            context_.sound.play(sound::Music::ship);
        if (ticks_ < seconds(0.5) || !context_.input.any_press) return;
        if (line() == curtain() || context_.input.pressed(MenuKey::back)) {
            context_.stack.go(make_game_over_scene(context_));
        } else {
            age_ = (line() + 1) * line_ticks;
        }
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        Canvas& canvas = ui.canvas();
        const PixelPoint horizon = draw_ending_picture(canvas, context_.atlas, ledge_, ticks_);
        const int eye_level = std::max(horizon.y / 2 - 6, horizon.y - 110);
        draw_bull_constellation(canvas, context_.atlas, {horizon.x, eye_level},
                                std::min(1.0F, static_cast<float>(age_) / starry), ticks_);

        const PixelPoint words{title_column(canvas.size()) + 12, eye_level};
        const int shown = age_ - line() * line_ticks;
        if (line() == curtain()) {
            draw_curtain(words, shown * 4);
        } else {
            const std::string_view text = context_.tr(lines_[line()]);
            const Color color = palette::ivory.with_alpha(std::min(shown, line_ticks - shown) * 8);
            PixelRect area = centred(ui.balance(text, 190), placed(words, {}));
            if (line() >= night_lines) area.y = draw_ship(words) + 4;
            ui.paragraph(text, area, {color, Align::centre});
        }
        ui.prompts({{MenuKey::confirm, context_.tr("Go on")}});
    }

private:
    static constexpr int line_ticks = seconds(5);
    static constexpr int night_lines = static_cast<int>(ending_lines.size());
    /// The last star comes out during the last of those.
    static constexpr int starry = (night_lines - 1) * line_ticks + seconds(2);

    /// What follows the last line, and waits for a press.
    int curtain() const { return static_cast<int>(lines_.size()); }
    int line() const { return std::min(age_ / line_ticks, curtain()); }

    /// Returns the bottom of the picture.
    int draw_ship(PixelPoint words) const {
        PixelRect area = centred(Ui::framed(ship_->size()), placed(words, {}));
        area.y = std::max(8, area.y - 24);
        ship_->hang(context_.ui, area, ticks_);
        return area.bottom();
    }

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
    std::vector<Message> lines_{ending_lines.begin(), ending_lines.end()};
    Painting ledge_;
    std::optional<Painting> ship_;
    int age_ = 0; ///< How far the telling has come, which a press hurries.
    int ticks_ = 0;
    bool at_sea_ = false;
};

} // namespace

ScenePtr make_ending_scene(Context& context) {
    return std::make_unique<EndingScene>(context);
}

} // namespace asterion::scenes
