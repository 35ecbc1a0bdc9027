#pragma once

#include "asterion/career/summary.hpp"
#include "logbook.hpp"

/// The screens between runs, each made by the file of its name.
namespace asterion::scenes {

/// It takes the title's place on the stack, and goes back to it.
ScenePtr make_ship_scene(Context& context, const Logbook& book);
/// These two are in loadout_scenes.cpp.
ScenePtr make_kits_scene(Context& context, const Logbook& book);
ScenePtr make_years_scene(Context& context, const Logbook& book);
ScenePtr make_feats_scene(Context& context, const Logbook& book);
ScenePtr make_tablets_scene(Context& context, const Logbook& book);
ScenePtr make_figures_scene(Context& context, const Logbook& book);
ScenePtr make_new_run_scene(Context& context, const Logbook& book);

/// With this tally, in place of the session's own.
ScenePtr make_game_over_scene(Context& context, career::Summary summary);

} // namespace asterion::scenes
