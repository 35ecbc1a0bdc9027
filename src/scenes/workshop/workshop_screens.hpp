#pragma once

#include "asterion/scenes/menu.hpp"
#include "desk.hpp"

/// The screens of the editor. Those that take a desk lie on the editor that owns it.
namespace asterion::scenes {

ScenePtr make_editor_scene(std::unique_ptr<Desk> desk);

/// Every tool and every thing, for any device.
ScenePtr make_toolbox_scene(Desk& desk);

// In editor_menus.cpp.

ScenePtr make_editor_menu(Desk& desk);
/// Needs `Desk::win`.
ScenePtr make_beaten_scene(Desk& desk);
/// It closes its menu first.
Row closing_row(Context& context, std::string label, std::function<void()> act,
                std::string note = {});
/// A menu that needs no class of its own.
ScenePtr make_page_scene(Context& context, std::string_view name, std::function<Page()> page);

// In details_pages.cpp.

ScenePtr make_details_scene(Desk& desk);
ScenePtr make_size_scene(Desk& desk);
ScenePtr make_starting_relics_scene(Desk& desk);
/// Gold is this time, and the others are looser.
void set_medals_from(Desk& desk, Ticks gold);

/// Plays the labyrinth, from its start or from `from`. False, with a warning, if it cannot be.
bool begin_play_test(Desk& desk, std::optional<Tile> from);

} // namespace asterion::scenes
