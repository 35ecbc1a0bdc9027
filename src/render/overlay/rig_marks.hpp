#pragma once

#include "asterion/world/queries.hpp"
#include "render/light/light.hpp"

/// What tied things put on the floor.
namespace asterion::render {

/// Outlines where a rig would strike, or the way that a jar would roll.
void outline_reach(const Frame& frame, const Rig& rig, Color color);

/// The reach and the cords of all that is tied, and a warning from all that has been loosed.
void mark_rigs(const Frame& frame, const Light& light, const Plan& plan);

} // namespace asterion::render
