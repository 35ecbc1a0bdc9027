#pragma once

#include "scenes/teach/puppets.hpp"

/// The moving pictures of Help.
namespace asterion::scenes::help_plays {

extern const PuppetPlay arming;
extern const PuppetPlay horns;
extern const PuppetPlay column;
extern const PuppetPlay pit;
extern const PuppetPlay portcullis;
extern const PuppetPlay jar;
extern const PuppetPlay axe;
extern const PuppetPlay anvil;

extern const PuppetPlay sneak;
extern const PuppetPlay shade;
extern const PuppetPlay hide;
extern const PuppetPlay fire;
extern const PuppetPlay tripwire;
extern const PuppetPlay oil;
extern const PuppetPlay call;
extern const PuppetPlay armour;
extern const PuppetPlay chain;

} // namespace asterion::scenes::help_plays
