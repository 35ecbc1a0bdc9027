#pragma once

#include "asterion/world/queries.hpp"
#include "text.hpp"

/// What the HUD says. Every line fits the least canvas in the regular font.
namespace asterion::render {

std::string_view temper_title(Temper temper);

/// How to beat him in this temper.
std::string_view temper_lesson(Temper temper);

/// The present objective.
Text objective_text(const World& world);

/// What the use key would do.
Text deed_text(const Plan& plan);

/// Why the chosen device cannot be made or set.
Text refusal_text(const World& world, Refusal refusal, DeviceKind kind);

/// Why a trap that can be set there would be wrecked. Empty if it would not.
std::string_view doubt_text(const World& world, const Plan& plan);

/// What an event means for the player. Empty for most.
Text news_text(const World& world, const Event& event);

} // namespace asterion::render
