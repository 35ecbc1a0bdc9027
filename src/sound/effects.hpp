#pragma once

#include "asterion/sound/hearing.hpp"
#include "asterion/sound/soundscape.hpp"

#include <optional>
#include <string_view>

namespace asterion::sound {

/// Who makes a sound, which decides how it is placed and whether it may be dropped.
enum class Source : std::uint8_t {
    screen,   ///< In tune with the music, and from no place.
    ending,   ///< The same, and no music starts over it. Cut short by playing again.
    body,     ///< The hero's own, and the first to give way.
    hands,    ///< His work, cut short when he stops.
    thing,    ///< Somewhere in the labyrinth.
    shade,    ///< The same, but dangerous, and a crowd sounds like one.
    hooves,   ///< The Minotaur's: never dropped.
    minotaur, ///< The same, and the sound follows him as he moves.
};

/// Its files are `name_1.ogg` up to `name_<takes>.ogg`, and their loudness is set by their recipe.
struct Effect {
    std::string_view name;
    int takes = 1;
    Source source = Source::screen;
    Message caption{};
    int reach = any_distance;
};

/// A little past where the warning of him ends, so that he fades rather than stops.
inline constexpr int warning_reach = tuning::fairness::unwarn_steps + 4;

/// A shade this near gives itself away.
inline constexpr int whisper_steps = 6;

inline constexpr auto effects = std::to_array<Effect>({
    {"step_stone", 6, Source::body},
    {"step_water", 4, Source::body},
    {"step_bones", 4, Source::body},
    {"step_reeds", 2, Source::body},
    {"step_oil", 2, Source::body},
    {"knocked", 1, Source::body},
    {"heartbeat", 2, Source::body},
    {"pant", 2, Source::body, msg("Out of breath")},
    {"toss", 2, Source::body},
    {"take_up", 1, Source::body},
    {"craft", 2, Source::hands},
    {"set_down", 1, Source::hands},
    {"crafted"},
    {"armed"},
    {"pickup_rope", 2},
    {"pickup_scrap", 2},
    {"thread_pull", 1, Source::screen, msg("The thread hums")},
    {"shade_hit"},
    {"gored"},
    {"hero_hurt"},
    {"taunt", 1, Source::screen, msg("You taunt him")},
    {"chain", 1, Source::screen, msg("Harm upon harm")},
    {"armour_on", 1, Source::screen, msg("He buckles on armour")},
    {"wakes", 1, Source::screen, msg("He stirs")},
    {"leap", 1, Source::screen, msg("You leap")},
    {"altar", 1, Source::screen, msg("The altar sings")},
    {"relic_taken", 1, Source::screen, msg("You take a relic")},
    {"relic_acts", 1, Source::screen, msg("A relic chimes")},
    {"rescue", 1, Source::screen, msg("A captive gets away")},
    {"captive_lost", 1, Source::screen, msg("A captive is lost")},
    {"gift", 1, Source::screen, msg("A parting gift")},

    {"hoof", 5, Source::hooves, msg("Hooves"), warning_reach},
    {"hoof_water", 3, Source::hooves, msg("Hooves"), warning_reach},
    {"breathe", 2, Source::minotaur, msg("Heavy breathing"), warning_reach},
    {"snort", 3, Source::minotaur, msg("A snort"), warning_reach},
    {"sniff", 2, Source::minotaur, msg("Sniffing"), warning_reach},
    {"roar", 3, Source::minotaur, msg("A roar")},
    {"paw", 2, Source::minotaur, msg("He paws the ground")},
    {"charge", 2, Source::minotaur, msg("He charges")},
    {"crash", 1, Source::hooves, msg("A crash")},
    {"wreck", 1, Source::hooves, msg("A trap is wrecked")},
    {"wound", 2, Source::minotaur, msg("He howls in pain")},
    {"last_breath", 1, Source::minotaur, msg("His last breath")},
    {"trip", 1, Source::minotaur, msg("He trips")},
    {"slide", 1, Source::minotaur, msg("He slides")},
    {"trample", 1, Source::hooves, msg("He tramples the reeds"), warning_reach},
    {"armour_torn", 1, Source::hooves, msg("His armour is torn off")},
    {"gate_batter", 2, Source::hooves, msg("He batters a gate")},
    {"gate_break", 1, Source::hooves, msg("A gate breaks")},
    {"wall_burst", 1, Source::hooves, msg("A wall bursts")},
    {"pit_fall", 1, Source::hooves, msg("He falls into a pit")},
    {"horns_gore", 1, Source::hooves, msg("The horns gore him")},
    {"burn", 1, Source::hooves, msg("Fire sears him")},
    {"molten", 1, Source::hooves, msg("Molten bronze hisses")},
    {"feint", 1, Source::minotaur, msg("He feints")},
    {"flank", 1, Source::minotaur, msg("He circles round"), warning_reach},
    {"retire", 1, Source::minotaur, msg("He makes for the heart")},
    {"kneel", 1, Source::minotaur, msg("He kneels")},
    {"rise", 1, Source::minotaur, msg("He rises")},
    {"net", 1, Source::minotaur, msg("He strains at the net")},
    {"cow_break", 1, Source::hooves, msg("The cow splinters")},

    {"shade_notice", 3, Source::shade, msg("A shade hisses"), 16},
    {"shade_whisper", 2, Source::shade, msg("A shade whispers"), whisper_steps + 4},
    {"shade_dissolve", 2, Source::shade, {}, 14},
    {"shades_wake", 1, Source::screen, msg("The shades wail")},

    {"rattle", 2, Source::thing, msg("A rattle clatters")},
    {"bell", 1, Source::hooves, msg("Your bell rings")},
    {"trap_snap", 2, Source::thing, msg("A trap snaps")},
    {"deadfall", 1, Source::thing, msg("A deadfall drops")},
    {"amphora", 3, Source::thing, msg("Pottery breaks"), 32},
    {"column_fall", 1, Source::thing, msg("A column falls")},
    {"way_opens", 1, Source::thing, msg("The way out opens")},
    {"cord_release", 1, Source::thing, msg("A cord whips free"), 32},
    {"gate_drop", 1, Source::thing, msg("A gate drops")},
    {"gate_raise", 1, Source::thing, msg("A gate rises"), 32},
    {"jar_roll", 1, Source::thing, msg("A great jar rolls"), 32},
    {"jar_burst", 1, Source::thing, msg("A great jar bursts")},
    {"axe_sweep", 1, Source::thing, msg("An axe sweeps"), 32},
    {"flask_break", 1, Source::thing, msg("A flask breaks"), 32},
    {"ignite", 2, Source::thing, msg("Fire catches"), 32},
    {"brazier_tip", 1, Source::thing, msg("A brazier topples"), 32},
    {"anvil", 1, Source::thing, msg("The anvil rings")},
    {"seal", 1, Source::thing, msg("A slab slides shut")},
    {"youth_call", 2, Source::thing, msg("A youth calls")},
    {"maiden_call", 2, Source::thing, msg("A maiden calls")},
    {"cell_open", 1, Source::thing, msg("A cell swings open")},
    {"talos_step", 3, Source::thing, msg("Bronze footsteps"), 14},
    {"talos_fall", 1, Source::thing, msg("Talos falls")},
    {"stone_loosen", 1, Source::thing, msg("The roof cracks")},
    {"stone_fall", 2, Source::thing, msg("A stone falls")},
    {"saw", 1, Source::thing, msg("The saw rasps")},

    {"menu_move", 3},
    {"menu_confirm"},
    {"menu_back"},
    {"refuse"},
    {"menu_adjust", 3},
    {"map_open"},
    {"map_close"},
    {"star"},
    {"hint"},
    {"record"},
    {"feat"},
    {"medal"},
    {"brush", 3},
    {"descent"},
    {"dirge", 1, Source::ending},
    {"victory", 1, Source::ending},
});

/// A place in `effects`. It is written as the effect's name, and a wrong name does not compile.
struct EffectId {
    EffectId() = default;
    // NOLINTNEXTLINE(google-explicit-constructor)
    consteval EffectId(const char* name) {
        while (effects.at(index).name != name) {
            ++index;
        }
    }

    const Effect* operator->() const { return &effects[index]; }

    std::size_t index = 0;
};

/// Nothing for an event that makes no sound of its own.
std::optional<EffectId> effect_of(const Event& event, const World& world);
EffectId effect_of(Ui sound);

} // namespace asterion::sound
