#include "tablet_pictures.hpp"

#include "asterion/core/table.hpp"
#include "asterion/render/journey_words.hpp"
#include "scenes/help/help_plays.hpp"

#include <algorithm>
#include <stdexcept>

namespace asterion::scenes {
namespace {

/// Those that Help has no use for.
namespace tablet_plays {

/// He comes from the right, and his charge ends at tick 170 with his horns at x = 50.
constexpr Cue comes{10, 80, "minotaur-proud-run-left", {205, 64}, {-60, 0}, "sign-hunt"};
constexpr Cue aims{80, 145, "minotaur-proud-windup-left", {145, 64}, {}, "sign-wind-up"};
constexpr Cue charges{145, 170, "minotaur-proud-charge-left", {145, 64}, {-72, 0}};
constexpr Cue reels{170, curtain, "minotaur-proud-stunned-left", {76, 64}};
constexpr Cue crash{170, 182, "burst", {50, 48}};
constexpr Cue watches{0, curtain, "hero-idle-right", {14, 76}};

constexpr std::array molten_cues{
    Cue{0, 50, "molten", {60, 58}},
    Cue{50, 170, "molten-stoked", {60, 58}},
    Cue{170, curtain, "slag", {60, 58}},
    comes,
    aims,
    charges,
    Cue{170, curtain, "minotaur-proud-burning-left", {70, 64}, {}, "harm-burn"},
    Cue{170, 260, "fire", {62, 68}},
    watches};

constexpr std::array talos_cues{
    Cue{0, 150, "talos-walk-right", {10, 68}, {50, 0}},
    Cue{70, 160, "minotaur-proud-run-left", {205, 66}, {-105, 0}, "sign-hunt"},
    Cue{160, curtain, "minotaur-proud-stunned-left", {104, 66}, {}, "harm-crush"},
    Cue{150, 190, "talos-fall-right", {60, 68}}, Cue{190, curtain, "talos-wreck-right", {60, 68}}};

constexpr std::array hedge_cues{Cue{0, 150, "hedge", {80, 62}},
                                Cue{0, 190, "hedge", {96, 62}},
                                Cue{150, curtain, "ash", {80, 58}},
                                Cue{190, curtain, "ash", {96, 58}},
                                Cue{60, 150, "fire", {80, 63}},
                                Cue{100, 190, "fire", {96, 63}},
                                Cue{0, 60, "hero-kneel-right", {60, 64}},
                                Cue{60, 200, "hero-idle-right", {56, 64}},
                                Cue{200, curtain, "hero-walk-right", {56, 64}, {96, 0}}};

constexpr std::array brazier_cues{Cue{0, 100, "brazier", {70, 64}},
                                  Cue{0, 100, "flame", {70, 55}},
                                  Cue{100, curtain, "brazier-tipped", {74, 60}},
                                  Cue{0, 130, "reeds", {108, 64}},
                                  Cue{110, curtain, "coals", {92, 60}},
                                  Cue{130, curtain, "fire", {108, 66}},
                                  Cue{0, 80, "hero-walk-right", {0, 64}, {54, 0}},
                                  Cue{80, 110, "hero-throw-right", {54, 64}},
                                  Cue{110, curtain, "hero-idle-right", {54, 64}}};

constexpr std::array wall_cues{Cue{0, 170, "cracked-wall-palace", {44, 64}},
                               Cue{170, curtain, "rubble-palace", {44, 58}},
                               Cue{176, curtain, "scrap", {28, 60}},
                               comes,
                               aims,
                               charges,
                               reels,
                               crash};

constexpr std::array altar_cues{
    Cue{0, 150, "altar", {92, 62}},
    Cue{0, 150, "altar-glow", {92, 62}},
    Cue{150, curtain, "altar-spent", {92, 62}},
    Cue{0, 90, "hero-walk-right", {4, 64}, {70, 0}},
    Cue{90, 150, "hero-kneel-right", {74, 64}},
    Cue{150, curtain, "hero-idle-down", {74, 64}, {}, "relic-wax-wings"}};

constexpr std::array cell_marks{FloorMark{130, curtain, {0, 60, 110, 1}, palette::scarlet}};
constexpr std::array cell_cues{Cue{0, curtain, "cell-back", {112, 54}},
                               Cue{0, 130, "athenian-11-call", {112, 53}},
                               Cue{0, 110, "cell", {112, 54}},
                               Cue{110, curtain, "cell-open", {112, 54}},
                               Cue{130, curtain, "athenian-11-walk-left", {112, 60}, {-125, 0}},
                               Cue{0, 110, "hero-kneel-right", {92, 66}},
                               Cue{110, curtain, "hero-idle-down", {92, 72}}};

constexpr std::array rattle_cues{
    Cue{0, 40, "hero-idle-right", {16, 72}},
    Cue{40, 70, "hero-throw-right", {16, 72}},
    Cue{70, curtain, "hero-idle-right", {16, 72}},
    Cue{45, 75, "rattle-spin", {26, 52}, {60, -4}},
    Cue{75, curtain, "rattle", {86, 50}},
    Cue{100, 220, "minotaur-proud-walk-left", {205, 56}, {-92, 0}, "sign-investigate"},
    Cue{220, curtain, "minotaur-proud-sniff-left", {113, 56}}};

constexpr std::array knot_cues{
    Cue{0, 50, "hero-kneel-right", {60, 62}}, Cue{50, curtain, "knot", {78, 58}},
    Cue{50, 130, "hero-walk-left", {60, 62}, {-80, 0}},
    Cue{110, 190, "minotaur-proud-run-left", {205, 62}, {-98, 0}, "sign-hunt"},
    Cue{190, curtain, "minotaur-proud-sniff-left", {107, 62}}};

constexpr std::array cow_cues{Cue{0, 170, "cow", {46, 64}},
                              Cue{170, 195, "cow-splinter", {46, 64}},
                              Cue{195, curtain, "cow-broken", {46, 64}},
                              comes,
                              aims,
                              charges,
                              reels,
                              watches};

constexpr std::array net_cues{
    Cue{0, 150, "net", {84, 58}},
    Cue{70, 150, "minotaur-proud-run-left", {205, 64}, {-120, 0}, "sign-hunt"},
    Cue{150, curtain, "minotaur-proud-caught-left", {85, 64}},
    Cue{150, curtain, "net-over", {85, 64}}, watches};

constexpr std::array ember_cues{Cue{0, 60, "hero-idle-right", {24, 66}},
                                Cue{60, 90, "hero-throw-right", {24, 66}},
                                Cue{90, curtain, "hero-idle-right", {24, 66}},
                                Cue{0, 130, "reeds", {110, 64}},
                                Cue{0, 160, "reeds", {126, 64}},
                                Cue{66, 100, "ember-thrown", {34, 48}, {74, 10}},
                                Cue{100, curtain, "fire", {110, 66}},
                                Cue{130, curtain, "fire", {126, 66}}};

constexpr std::array open_pit_cues{Cue{0, 170, "pit-open", {70, 60}},
                                   Cue{170, curtain, "pit-filled", {70, 60}},
                                   comes,
                                   aims,
                                   charges,
                                   reels,
                                   watches};

constexpr std::array trampling_cues{
    Cue{0, 150, "reeds", {76, 64}}, Cue{150, curtain, "reeds-trampled", {76, 60}},
    Cue{0, 120, "minotaur-proud-walk-left", {190, 64}, {-90, 0}, "sign-search"},
    Cue{120, 190, "minotaur-proud-wreck-left", {100, 64}},
    Cue{190, curtain, "minotaur-proud-sniff-left", {100, 64}, {}, "sign-search"}};

constexpr std::array battering_cues{
    Cue{0, 230, "portcullis-shut-along", {70, 56}},
    Cue{230, curtain, "portcullis-broken", {70, 66}},
    Cue{0, 70, "minotaur-proud-run-left", {190, 66}, {-96, 0}, "sign-hunt"},
    Cue{70, 230, "minotaur-proud-batter-left", {94, 66}},
    Cue{230, curtain, "minotaur-proud-roar-left", {94, 66}},
    Cue{0, 230, "portcullis-shut-along", {70, 72}},
    Cue{0, 110, "hero-idle-right", {44, 66}},
    Cue{110, 170, "hero-walk-left", {44, 66}, {-60, 0}}};

constexpr std::array spill_marks{
    FloorMark{150, curtain, {120, 52, 44, 20}, palette::night.with_alpha(170)}};
constexpr std::array spill_cues{Cue{0, 70, "great-jar-wedged", {44, 66}},
                                Cue{70, 150, "great-jar-roll-across", {44, 66}, {112, 0}},
                                Cue{150, curtain, "jar-shards", {152, 66}},
                                Cue{150, 162, "burst", {160, 54}}, watches};

constexpr std::array cord_marks{FloorMark{0, 130, {132, 34, 1, 44}, palette::sand},
                                FloorMark{0, 130, {50, 60, 82, 1}, palette::ochre}};
constexpr std::array cord_cues{
    Cue{0, 130, "bell", {132, 28}},
    Cue{130, 200, "bell-swing", {132, 28}},
    Cue{0, 130, "great-jar-wedged", {44, 66}},
    Cue{130, 155, "great-jar-roll-across", {44, 66}, {40, 0}},
    Cue{155, curtain, "jar-shards", {84, 66}},
    Cue{70, 130, "minotaur-proud-run-left", {205, 66}, {-68, 0}, "sign-hunt"},
    Cue{130, 155, "minotaur-proud-stumble-left", {137, 66}, {-26, 0}},
    Cue{155, curtain, "minotaur-proud-stunned-left", {112, 66}, {}, "harm-crush"}};

constexpr PuppetPlay molten{molten_cues};
constexpr PuppetPlay talos{talos_cues};
constexpr PuppetPlay hedge{hedge_cues};
constexpr PuppetPlay brazier{brazier_cues};
constexpr PuppetPlay wall{wall_cues};
constexpr PuppetPlay altar{altar_cues};
constexpr PuppetPlay cell{cell_cues, cell_marks};
constexpr PuppetPlay rattle{rattle_cues};
constexpr PuppetPlay knot{knot_cues};
constexpr PuppetPlay cow{cow_cues};
constexpr PuppetPlay net{net_cues};
constexpr PuppetPlay ember{ember_cues};
constexpr PuppetPlay open_pit{open_pit_cues};
constexpr PuppetPlay trampling{trampling_cues};
constexpr PuppetPlay battering{battering_cues};
constexpr PuppetPlay spill{spill_cues, spill_marks};
constexpr PuppetPlay cord{cord_cues, cord_marks};

} // namespace tablet_plays

using career::Meeting;

struct Illustration {
    std::string_view sprite;
    const PuppetPlay* play = nullptr;
};

struct ThingIllustration {
    Terrain terrain;
    Illustration illustration;
};

/// Only some kinds of ground have a tablet, so this is no `Table`; a test asks it for each.
constexpr ThingIllustration thing_illustrations[] = {
    {Terrain::column, {"column-palace", &help_plays::column}},
    {Terrain::horns, {"horns", &help_plays::horns}},
    {Terrain::oil, {"icon-flask", &help_plays::oil}},
    {Terrain::pit, {"pit-open", &help_plays::pit}},
    {Terrain::gate, {"portcullis-shut-across", &help_plays::portcullis}},
    {Terrain::great_jar, {"great-jar", &help_plays::jar}},
    {Terrain::axe, {"axe-hung", &help_plays::axe}},
    {Terrain::molten, {"emblem-foundry", &tablet_plays::molten}},
    {Terrain::plinth, {"talos-idle-down", &tablet_plays::talos}},
    {Terrain::reeds, {"reeds", &help_plays::hide}},
    {Terrain::hedge, {"hedge", &tablet_plays::hedge}},
    {Terrain::brazier, {"brazier", &tablet_plays::brazier}},
    {Terrain::cracked_wall, {"cracked-wall-palace", &tablet_plays::wall}},
    {Terrain::anvil, {"anvil", &help_plays::anvil}},
    {Terrain::altar, {"altar", &tablet_plays::altar}},
    {Terrain::cell, {"cell", &tablet_plays::cell}},
};

constexpr Table<DeviceKind, Illustration> device_illustrations{{
    {DeviceKind::jaw_trap, {"icon-jaw-trap", &help_plays::call}},
    {DeviceKind::bell, {"icon-bell", &help_plays::tripwire}},
    {DeviceKind::rattle, {"icon-rattle", &tablet_plays::rattle}},
    {DeviceKind::deadfall, {"icon-deadfall", &help_plays::column}},
    {DeviceKind::flask, {"icon-flask", &help_plays::oil}},
    {DeviceKind::knot, {"icon-knot", &tablet_plays::knot}},
    {DeviceKind::cow, {"icon-cow", &tablet_plays::cow}},
    {DeviceKind::net, {"icon-net", &tablet_plays::net}},
    {DeviceKind::ember, {"icon-ember", &tablet_plays::ember}},
}};

constexpr Table<Meeting, Illustration> meeting_illustrations{{
    {Meeting::wire_and_hoof, {"minotaur-proud-stumble-left", &help_plays::tripwire}},
    {Meeting::oil_and_hoof, {"icon-flask", &help_plays::oil}},
    {Meeting::pit_and_hoof, {"pit-open", &tablet_plays::open_pit}},
    {Meeting::reeds_and_hoof, {"reeds", &tablet_plays::trampling}},
    {Meeting::wall_and_horn, {"minotaur-proud-charge-left", &tablet_plays::wall}},
    {Meeting::column_and_horn, {"column-palace", &help_plays::column}},
    {Meeting::gate_and_horn, {"minotaur-proud-batter-left", &tablet_plays::battering}},
    {Meeting::brazier_and_floor, {"brazier-tipped", &tablet_plays::brazier}},
    {Meeting::jar_and_wall, {"great-jar", &tablet_plays::spill}},
    {Meeting::wire_and_cord, {"icon-bell", &tablet_plays::cord}},
    {Meeting::harm_and_armour, {"minotaur-proud-roar-left", &help_plays::armour}},
    {Meeting::bronze_and_bull, {"talos-idle-down", &tablet_plays::talos}},
}};

TabletPicture picture_from(const Illustration& illustration) {
    return {std::string(illustration.sprite), illustration.play};
}

} // namespace

TabletPicture picture_of(const career::Tablet& tablet) {
    using enum career::TabletKind;
    switch (tablet.kind) {
    case relic: return {render::relic_icon(tablet.as<Relic>())};
    case omen: return {render::omen_icon(tablet.as<Omen>())};
    case device: return picture_from(device_illustrations[tablet.as<DeviceKind>()]);
    case meeting: return picture_from(meeting_illustrations[tablet.as<Meeting>()]);
    case thing: break;
    }
    const auto* found =
        std::ranges::find(thing_illustrations, tablet.as<Terrain>(), &ThingIllustration::terrain);
    if (found == std::end(thing_illustrations))
        throw std::logic_error("no picture for the tablet " + tablet.name);
    return picture_from(found->illustration);
}

} // namespace asterion::scenes
