#pragma once

#include "asterion/text/message.hpp"
#include "asterion/world/kinds.hpp"
#include "asterion/world/level.hpp"

#include <optional>
#include <string>

/// What relics, omens and the Athenians are called, and the one sentence that explains each.
namespace asterion::render {

Message relic_name(Relic relic);
Message relic_sentence(Relic relic);

Message omen_name(Omen omen);
/// Its gift, and then its price.
Message omen_sentence(Omen omen);

Message weapon_name(Weapon weapon);

/// One of the fourteen, as `Captive::who` counts them.
Message athenian_name(int who);

/// Names in the atlas. The first two are 16 pixels square.
std::string relic_icon(Relic relic);
std::string omen_icon(Omen omen);
std::string harm_icon(Harm harm);
std::string athenian_icon(int who);

/// What the names of the hero's sprites begin with: "hero", or such as "kit-smith".
std::string hero_figure_name(std::optional<Kit> kit);
/// Likewise, such as "athenian-3".
std::string athenian_figure_name(int who);

} // namespace asterion::render
