#pragma once

#include "asterion/workshop/document.hpp"
#include "asterion/world/world.hpp"

// A world that is only to be looked at: it shows a document even while that cannot be played.

namespace asterion::workshop {

/// The ground alone, with the hero in its corner. `update_mock_up` then puts everyone in place.
World bare_mock_up(const Document& document);

/// Brings one part up to date. A hero or a goal that the document lacks is far out of sight.
void update_mock_up(World& world, const Document& document, Rect area);

} // namespace asterion::workshop
