#pragma once

#include "asterion/scenes/scene.hpp"

namespace asterion::scenes {

struct Context;

/// Overlays that change `context.settings` in place.
ScenePtr make_settings_scene(Context& context);

enum class SettingsPage : unsigned char { game, sound, picture, controls };
ScenePtr make_settings_page(Context& context, SettingsPage page);

ScenePtr make_language_scene(Context& context);

enum class BindingDevice : unsigned char { keyboard, pad };
ScenePtr make_bindings_scene(Context& context, BindingDevice device);

} // namespace asterion::scenes
