#include "verdict.hpp"

#include "asterion/core/table.hpp"
#include "asterion/render/journey_words.hpp"
#include "scenes/teach/death_tips.hpp"
#include "session.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

constexpr Color dried_blood = platform::rgb(0x1e0810).with_alpha(200);
constexpr Verdict gored_verdict{msg("Gored"), "ending-gored", palette::scarlet, dried_blood};

constexpr Table<Outcome, Verdict> verdicts{{
    {Outcome::playing, gored_verdict},
    {Outcome::won,
     {msg("Victory"), "ending-victory", palette::gold, palette::night.with_alpha(70)}},
    {Outcome::gored, gored_verdict},
    {Outcome::haunted,
     {msg("Haunted"), "ending-haunted", palette::sky, palette::night.with_alpha(130)}},
    {Outcome::timeout, gored_verdict},
    {Outcome::burnt, {msg("Burnt"), "fire", palette::ember, dried_blood, true}},
    {Outcome::crushed, {msg("Crushed"), {}, palette::ochre, dried_blood, true}},
    {Outcome::cut, {msg("Cut down"), "axe-hung", palette::silver, dried_blood, true}},
}};

} // namespace

Verdict verdict_on(const World& world) {
    Verdict verdict = verdicts[world.outcome];
    if (world.outcome == Outcome::crushed) verdict.picture = picture_of_crusher(world);
    return verdict;
}

void draw_tableau(const Context& context, const Verdict& verdict, PixelRect area, int ticks) {
    Canvas& canvas = context.canvas;
    {
        const platform::ClipScope inside(canvas, inset(area, Ui::border_width));
        canvas.fill(area, palette::coal);
        const PixelPoint ground{middle(area).x, area.bottom() - 20};
        for (int ring = 1; ring <= 4; ++ring) {
            for (int row = -4 * ring; row <= 4 * ring; ++row) {
                const int half = 14 * ring - 14 * row * row / (20 * ring);
                canvas.fill({ground.x - half, ground.y + row, 2 * half, 1},
                            verdict.color.with_alpha(28));
            }
        }
        const render::Sprite& culprit = context.atlas[verdict.picture];
        // A giant steps forward, so that his head is in the frame.
        const int feet = std::max(ground.y + 3, area.y + Ui::border_width + 2 + culprit.size.h);
        context.atlas.draw_centred(canvas, culprit, {ground.x + 17, feet - culprit.size.h / 2},
                                   culprit.frame_at(ticks));
        const std::optional<Kit> kit = context.session.run().rules().journey.kit;
        const render::Sprite& hero = context.atlas[render::hero_figure_name(kit) + "-death"];
        context.atlas.draw(canvas, hero, ground + PixelPoint{-14, 6}, hero.frame_at(seconds(10)));
    }
    context.ui.border(area);
}

} // namespace asterion::scenes
