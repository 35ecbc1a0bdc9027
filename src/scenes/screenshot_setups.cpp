#include "screenshot_setups.hpp"

#include "asterion/bot/bot.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/scenes/settings_scene.hpp"
#include "scenes/help/help_pages.hpp"
#include "scenes/menus/codes.hpp"
#include "scenes/play/session.hpp"
#include "scenes/replay/replay_menu.hpp"
#include "scenes/ship/ship.hpp"
#include "scenes/teach/prologue.hpp"
#include "scenes/trials/trial_screens.hpp"
#include "scenes/ui/errands.hpp"
#include "scenes/ui/text_entry.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

struct Pose {
    std::string_view name;
    ScenePtr (*below)(Context&);
    ScenePtr (*above)(Context&) = nullptr;
    Ticks ripens_in = 0; ///< How long its opening animation takes.
};

/// A run that is still being played is given the outcome that the screen is about.
template <Outcome Wanted>
ScenePtr ended(Context& context) {
    Outcome& outcome = context.session.staged_world().outcome;
    if (outcome == Outcome::playing || Wanted != Outcome::gored) outcome = Wanted;
    return make_game_over_scene(context);
}

ScenePtr posed_prologue(Context& context) {
    context.session.begin(prologue_run(), Session::Kind::prologue);
    return make_play_scene(context);
}

/// What shows a recording needs one, so a bot plays on, unless the run ends first.
store::Replay record_for(Session& session, Ticks duration) {
    bot::Bot player;
    for (Ticks tick = 0; tick < duration && session.run().outcome() == Outcome::playing; ++tick) {
        session.step(player.decide(session.run()), 100);
    }
    return session.replay();
}

ScenePtr posed_replay(Context& context) {
    return make_replay_scene(context, record_for(context.session, seconds(20)),
                             Viewing::last_moments);
}

Watched posed_recording(Context& context) {
    return {.reel = record_for(context.session, seconds(1.5)),
            .position = seconds(1),
            .options = view_options(context)};
}

ScenePtr posed_replay_menu(Context& context) {
    return make_replay_menu_scene(context, posed_recording(context));
}

ScenePtr posed_clip(Context& context) {
    return make_clip_scene(context, posed_recording(context));
}

/// The hero has let the ghost of a bot get a start.
ScenePtr posed_race(Context& context) {
    Session& session = context.session;
    const Run start = session.run();
    const auto replay = posed_recording(context).reel.replay;
    session.begin(start, Session::Kind::posed);
    session.race({replay}, false);
    for (Ticks tick = 0; tick < seconds(0.7); ++tick) {
        session.step({}, 100);
    }
    return make_play_scene(context);
}

ScenePtr posed_code(Context& context) {
    const World& world = context.session.world();
    return make_code_scene(context, {{.level = world.level,
                                      .title = "The Long Way Round",
                                      .hero = tile_of(world.hero.position),
                                      .rules = world.rules->version,
                                      .author = "Daedalus"},
                                     store::TimeToBeat{seconds(67.5)}});
}

template <std::size_t Index>
ScenePtr posed_trials(Context& context) {
    return make_trials_scene(context, &course()[Index]);
}

/// The first trial, with the clock at its time for silver.
template <ScenePtr (*Make)(Context&)>
ScenePtr in_a_trial(Context& context) {
    const Labyrinth& labyrinth = course().front().labyrinth;
    Run run = start_run(labyrinth, trial_difficulty);
    run.ticks = labyrinth.medals.at(1);
    context.session.begin(std::move(run), Session::Kind::posed);
    return Make(context);
}

ScenePtr posed_generation(Context& context) {
    return make_generate_scene(context, Opening::with_card);
}

ScenePtr posed_seed_entry(Context& context) {
    return make_seed_entry_scene(context, context.session.run().seed.text,
                                 [](const std::string& /*text*/) {});
}

template <HelpPage Page>
ScenePtr posed_help(Context& context) {
    const SharedRules& rules = context.session.world().rules;
    const bool has_page = static_cast<std::size_t>(Page) < help_titles(*rules).size();
    return make_help_scene(context, Page, has_page ? rules : rules_of(newest_rules));
}

ScenePtr posed_altar(Context& context) {
    World& world = context.session.staged_world();
    if (!world.offer) {
        world.offer = {tile_of(world.hero.position),
                       {Relic::wax_wings, Relic::pulley, Relic::snake_goddess}};
    }
    return make_altar_scene(context);
}

template <int Saved>
ScenePtr posed_voyage(Context& context) {
    context.session.staged_world().hero.satchel.rescued.assign(Saved, 0);
    return make_ending_scene(context);
}

template <ScenePtr (*Make)(Context&, const Logbook&), int Saved = athenian_count>
ScenePtr aboard(Context& context) {
    return Make(context, sample_logbook(Saved));
}

ScenePtr posed_tally(Context& context) {
    using enum career::Prize;
    context.session.staged_world().outcome = Outcome::won;
    return make_game_over_scene(
        context,
        {.relics = {Relic::pulley, Relic::obol, Relic::red_cloak, Relic::salve, Relic::ichor},
         .best_blow = career::Blow{.wounds = 2, .weapons = {Weapon::fire, Weapon::horns}},
         .saved = {3, 11},
         .grade = career::Grade::laurel,
         .opened = {
             {kit, 0}, {year, 1}, {omen, 1}, {feat, 0}, {feat, 1}, {feat, 28}, {tablet, 0}}});
}

template <auto Make, auto Part>
ScenePtr part_of(Context& context) {
    return Make(context, Part);
}

constexpr std::array pose_table{
    Pose{"menu", make_title_scene},
    Pose{"new-run", make_title_scene, make_new_run_scene},
    Pose{"seed", make_title_scene, posed_seed_entry},
    Pose{"labyrinths", make_title_scene, make_labyrinths_scene, 2},
    Pose{"workshop", make_title_scene, make_workshop_scene, 2},
    Pose{"editor", make_title_scene, part_of<pose_editor, EditorPart::board>,
         SceneStack::fade_ticks},
    Pose{"toolbox", make_title_scene, part_of<pose_editor, EditorPart::toolbox>,
         SceneStack::fade_ticks},
    Pose{"editor-menu", make_title_scene, part_of<pose_editor, EditorPart::menu>,
         SceneStack::fade_ticks},
    Pose{"editor-details", make_title_scene, part_of<pose_editor, EditorPart::details>,
         SceneStack::fade_ticks},
    Pose{"editor-size", make_title_scene, part_of<pose_editor, EditorPart::size>,
         SceneStack::fade_ticks},
    Pose{"editor-relics", make_title_scene, part_of<pose_editor, EditorPart::relics>,
         SceneStack::fade_ticks},
    Pose{"beaten", make_title_scene, part_of<pose_editor, EditorPart::beaten>,
         SceneStack::fade_ticks},
    Pose{"trials", make_title_scene, posed_trials<0>},
    Pose{"trials-last", make_title_scene, posed_trials<career::trial_count - 1>},
    Pose{"trial-card", in_a_trial<make_depth_scene>, nullptr, seconds(2.9)},
    Pose{"medal", in_a_trial<ended<Outcome::won>>},
    Pose{"records", make_title_scene, part_of<make_records_scene, RecordsPage::history>},
    Pose{"best-times", make_title_scene, part_of<make_records_scene, RecordsPage::best>},
    Pose{"generate", posed_generation, nullptr, seconds(1.6)},
    Pose{"depth", make_depth_scene, nullptr, seconds(2.9)},
    Pose{"foreword", make_foreword_scene, nullptr, seconds(2.9)},
    Pose{"afterword", make_afterword_scene},
    Pose{"prologue", posed_prologue},
    Pose{"play", make_play_scene},
    Pose{"map", make_play_scene, make_map_scene, seconds(0.2)},
    Pose{"pause", make_play_scene, make_pause_scene},
    Pose{"altar", make_play_scene, posed_altar},
    Pose{"holdings", make_play_scene, make_holdings_scene},
    Pose{"heart", make_play_scene, make_heart_scene, SceneStack::fade_ticks},
    Pose{"game-over", ended<Outcome::gored>},
    Pose{"haunted", ended<Outcome::haunted>},
    Pose{"burnt", ended<Outcome::burnt>},
    Pose{"crushed", ended<Outcome::crushed>},
    Pose{"cut", ended<Outcome::cut>},
    Pose{"victory", ended<Outcome::won>},
    Pose{"tally", posed_tally, nullptr, seconds(1.5)},
    Pose{"ship", aboard<make_ship_scene, 6>, nullptr, seconds(1)},
    Pose{"ship-empty", aboard<make_ship_scene, 0>},
    Pose{"ship-full", aboard<make_ship_scene>},
    Pose{"kits", aboard<make_ship_scene, 6>, aboard<make_kits_scene, 6>},
    Pose{"years", aboard<make_ship_scene, 6>, aboard<make_years_scene, 6>},
    Pose{"feats", aboard<make_ship_scene, 6>, aboard<make_feats_scene, 6>},
    Pose{"tablets", aboard<make_ship_scene>, aboard<make_tablets_scene>},
    Pose{"figures", aboard<make_ship_scene>, aboard<make_figures_scene>},
    Pose{"new-run-kit", aboard<make_ship_scene>, aboard<make_new_run_scene>},
    Pose{"ending", make_ending_scene, nullptr, seconds(13)},
    Pose{"ending-black", posed_voyage<0>, nullptr, seconds(22)},
    Pose{"ending-white", posed_voyage<1>, nullptr, seconds(17)},
    Pose{"ending-scarlet", posed_voyage<3>, nullptr, seconds(22)},
    Pose{"replay", make_title_scene, posed_replay, seconds(1)},
    Pose{"replay-menu", make_title_scene, posed_replay_menu},
    Pose{"clip", make_title_scene, posed_clip, 2},
    Pose{"ghost", posed_race},
    Pose{"code", make_title_scene, posed_code},
    Pose{"help", make_play_scene, posed_help<HelpPage::hunt>},
    Pose{"help-controls", make_play_scene, posed_help<HelpPage::controls>},
    Pose{"help-devices", make_play_scene, posed_help<HelpPage::devices>},
    Pose{"help-signs", make_play_scene, posed_help<HelpPage::signs>},
    Pose{"help-tempers", make_play_scene, posed_help<HelpPage::tempers>},
    Pose{"help-harms", make_play_scene, posed_help<HelpPage::harms>},
    Pose{"help-things", make_play_scene, posed_help<HelpPage::things>},
    Pose{"help-tricks", make_play_scene, posed_help<HelpPage::tricks>},
    Pose{"help-journey", make_play_scene, posed_help<HelpPage::journey>},
    Pose{"help-omens", make_play_scene, posed_help<HelpPage::omens>},
    Pose{"help-relics", make_play_scene, posed_help<HelpPage::relics>},
    Pose{"settings", make_title_scene, make_settings_scene},
    Pose{"settings-game", make_title_scene, part_of<make_settings_page, SettingsPage::game>},
    Pose{"settings-sound", make_title_scene, part_of<make_settings_page, SettingsPage::sound>},
    Pose{"settings-picture", make_title_scene, part_of<make_settings_page, SettingsPage::picture>},
    Pose{"settings-controls", make_title_scene,
         part_of<make_settings_page, SettingsPage::controls>},
    Pose{"settings-language", make_title_scene, make_language_scene},
    Pose{"bindings", make_title_scene, part_of<make_bindings_scene, BindingDevice::keyboard>},
};

constexpr auto pose_name_list = [] {
    std::array<std::string_view, pose_table.size()> list;
    std::ranges::transform(pose_table, list.begin(), &Pose::name);
    return list;
}();

} // namespace

std::span<const std::string_view> screen_names() {
    return pose_name_list;
}

bool set_up_screen(Context& context, std::string_view name, Run run) {
    const auto* pose = std::ranges::find(pose_table, name, &Pose::name);
    if (pose == pose_table.end()) return false;
    context.session.leave();
    context.session.begin(std::move(run), Session::Kind::posed);
    context.stack.cut(pose->below(context));
    if (pose->above != nullptr) context.stack.push(pose->above(context));
    context.stack.settle();
    context.input = {};
    context.errands.finish();
    for (Ticks tick = 0; tick < pose->ripens_in; ++tick) {
        context.stack.tick();
        context.errands.finish();
    }
    return true;
}

} // namespace asterion::scenes
