#include "asterion/render/journey_words.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/scenes/settings_scene.hpp"
#include "asterion/sound/soundscape.hpp"
#include "asterion/world/queries.hpp"
#include "asterion/world/relics.hpp"
#include "scenes/screens.hpp"
#include "scenes/teach/prologue.hpp"
#include "scenes/wording.hpp"
#include "session.hpp"

namespace asterion::scenes {
namespace {

std::string pause_summary(const Language& tr, const Run& run) {
    std::string text = run_summary(tr, run);
    if (run.world.minotaur && is_at_large(run.world) && !run.world.terms.flight) {
        text.append("\n").append(tr(render::words_for(run.world.minotaur->temper).motto));
    }
    return text;
}

class PauseScene final : public MenuScene {
public:
    using MenuScene::MenuScene;

    std::string_view name() const override { return "pause"; }

    void enter() override {
        context().sound.pause();
        MenuScene::enter();
    }

    void tick() override {
        // The button that paused also resumes, unless it is one that works the menu.
        MenuInput& input = context().input;
        if (input.keys == MenuInput::bit(MenuKey::pause)) input.press(MenuKey::back);
        MenuScene::tick();
    }

private:
    static constexpr int icon_pitch = 21;
    static constexpr int icons_to_a_column = 5;

    /// The omen, and then the relics.
    int icon_count() const {
        const World& world = context().session.world();
        return static_cast<int>(world.hero.satchel.relics.size()) + (world.level.omen ? 1 : 0);
    }

    void draw_aside(PixelRect area) override {
        const Context& game = context();
        const World& world = game.session.world();
        int place = 0;
        const auto draw_icon = [&](std::string_view sprite, Color edge, Color tint) {
            const PixelRect socket{area.x + place / icons_to_a_column * icon_pitch,
                                   area.y + place % icons_to_a_column * icon_pitch, icon_pitch - 1,
                                   icon_pitch - 1};
            ++place;
            game.ui.plate(socket, 255, edge);
            game.atlas.draw_centred(game.canvas, game.atlas[sprite], middle(socket), 0,
                                    {.tint = tint});
        };
        if (world.level.omen)
            draw_icon(render::omen_icon(*world.level.omen), palette::blue, platform::white);
        for (const Relic relic : world.hero.satchel.relics) {
            draw_icon(render::relic_icon(relic), palette::bronze,
                      is_spent(world, relic) ? palette::ash : platform::white);
        }
    }

    Page page() override {
        Context& game = context();
        Page page{.title = game.tr("Paused"),
                  .width = 220,
                  .align = Align::centre,
                  .back_label = game.tr("Resume")};
        page.rows = {
            button_row(game.tr("Resume"), [&game] { game.stack.pop(); }),
            button_row(game.tr("Map"), [&game] { game.stack.push(make_map_scene(game)); }),
            button_row(game.tr("Help"),
                       [&game] {
                           game.stack.push(
                               make_help_scene(game, HelpPage::hunt, game.session.world().rules));
                       }),
            button_row(game.tr("Settings"),
                       [&game] { game.stack.push(make_settings_scene(game)); }),
        };
        if (game.session.is_test()) return page;
        if (game.session.is_prologue()) {
            page.rows.push_back(button_row(game.tr("Skip the prologue"), [&game] {
                game.data.mark_seen(prologue_name);
                leave_run(game);
            }));
            return page;
        }
        const Run& run = game.session.run();
        page.text = pause_summary(game.tr, run);
        if (icon_count() > 0 || !run.world.hero.satchel.rescued.empty()) {
            page.rows.insert(page.rows.begin() + 2, button_row(game.tr("Relics and omen"), [&game] {
                                 game.stack.push(make_holdings_scene(game));
                             }));
            page.aside.w = (icon_count() + icons_to_a_column - 1) / icons_to_a_column * icon_pitch;
            page.width += page.aside.w / 2;
        }
        if (run.mode != Mode::custom) {
            page.rows.push_back(button_row(game.tr("Copy seed"),
                                           [&game, &run] { copy_seed(game, run.seed.text); }));
        }
        page.rows.push_back(button_row(game.tr("Give up"), [this] { ask_to_give_up(); }));
        page.rows.push_back(button_row(game.tr("Save and leave"), [&game] {
            unless_unsaved(game, [&game] { leave_run(game); });
        }));
        return page;
    }

    void ask_to_give_up() {
        Context& game = context();
        game.stack.push(make_question(game, game.tr("Give up?"), game.tr("This run will end here."),
                                      game.tr("Give up"), [&game] {
                                          leave_run(game);
                                          game.data.discard_run(game.session.run().mode);
                                      }));
    }
};

} // namespace

ScenePtr make_pause_scene(Context& context) {
    return std::make_unique<PauseScene>(context);
}

} // namespace asterion::scenes
