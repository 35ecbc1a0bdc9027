#include "help_plays.hpp"

namespace asterion::scenes::help_plays {
namespace {

constexpr Color aiming = palette::gold.with_alpha(90);
constexpr Color locked = palette::scarlet.with_alpha(150);
constexpr Color outlined = palette::ivory.with_alpha(50);

constexpr std::array arming_cues{
    Cue{0, 150, "great-jar", {104, 64}},
    Cue{150, curtain, "great-jar-wedged", {104, 64}, {}, "harm-crush"},
    Cue{0, 80, "hero-walk-right", {10, 64}, {70, 0}},
    Cue{80, 150, "hero-kneel-right", {80, 64}},
    Cue{150, 180, "hero-idle-right", {80, 64}},
    Cue{180, 235, "hero-walk-left", {80, 64}, {-52, 0}},
    Cue{235, curtain, "hero-idle-right", {28, 64}},
};

constexpr std::array lane_marks{FloorMark{95, 140, {18, 51, 100, 14}, aiming},
                                FloorMark{140, 205, {18, 51, 100, 14}, locked}};

constexpr std::array horns_cues{
    Cue{0, 205, "horns-tipped", {14, 62}},
    Cue{205, curtain, "horns-broken", {14, 58}},
    Cue{15, 95, "minotaur-proud-run-left", {205, 62}, {-65, 0}, "sign-hunt"},
    Cue{95, 180, "minotaur-proud-windup-left", {140, 62}, {}, "sign-wind-up"},
    Cue{180, 205, "minotaur-proud-charge-left", {140, 62}, {-90, 0}},
    Cue{205, curtain, "minotaur-proud-stunned-left", {52, 62}, {}, "harm-blade"},
    Cue{205, 217, "burst", {22, 48}},
    Cue{0, 55, "hero-idle-right", {38, 61}},
    Cue{55, 95, "hero-idle-right", {38, 61}, {}, "sign-taunt"},
    Cue{95, 148, "hero-idle-right", {38, 61}},
    Cue{148, 166, "hero-sprint-down", {38, 61}, {0, 19}},
    Cue{166, curtain, "hero-idle-right", {38, 80}},
};

constexpr std::array column_cues{
    Cue{0, 205, "column-palace", {14, 62}},
    Cue{0, 205, "deadfall", {14, 62}},
    Cue{15, 95, "minotaur-proud-run-left", {205, 62}, {-65, 0}, "sign-hunt"},
    Cue{95, 180, "minotaur-proud-windup-left", {140, 62}, {}, "sign-wind-up"},
    Cue{180, 205, "minotaur-proud-charge-left", {140, 62}, {-90, 0}},
    Cue{205, curtain, "minotaur-proud-stunned-left", {52, 62}, {}, "harm-crush"},
    Cue{205, 235, "column-fall-palace", {14, 62}},
    Cue{235, curtain, "rubble-palace", {14, 56}},
    Cue{0, 148, "hero-idle-right", {38, 61}},
    Cue{148, 166, "hero-sprint-down", {38, 61}, {0, 19}},
    Cue{166, curtain, "hero-idle-right", {38, 80}},
};

constexpr std::array pit_cues{
    Cue{0, 50, "pit-open", {94, 62}},
    Cue{50, 200, "pit-covered", {94, 62}},
    Cue{200, curtain, "pit-filled", {94, 62}},
    Cue{0, 50, "hero-kneel-right", {76, 66}},
    Cue{50, 100, "hero-walk-left", {76, 66}, {-52, 0}},
    Cue{100, curtain, "hero-idle-right", {24, 66}},
    Cue{125, 200, "minotaur-proud-run-left", {205, 66}, {-108, 0}, "sign-hunt"},
    Cue{200, curtain, "minotaur-proud-caught-left", {97, 68}, {}, "harm-bite"},
    Cue{200, 212, "burst", {94, 58}},
};

constexpr std::array reach_marks{FloorMark{0, 140, {74, 40, 44, 34}, outlined},
                                 FloorMark{140, 170, {74, 40, 44, 34}, aiming}};

constexpr std::array portcullis_cues{
    Cue{0, 155, "hero-idle-right", {24, 66}},
    Cue{155, curtain, "hero-throw-right", {24, 66}},
    Cue{80, 168, "minotaur-proud-run-left", {205, 66}, {-103, 0}, "sign-hunt"},
    Cue{168, curtain, "portcullis-broken", {96, 68}},
    Cue{168, curtain, "minotaur-proud-stunned-left", {108, 66}, {}, "harm-crush"},
    Cue{0, 158, "portcullis-open-across", {88, 44}},
    Cue{0, 158, "portcullis-open-across", {104, 44}},
    Cue{158, 168, "portcullis-drop-across", {88, 44}, {0, 24}},
    Cue{158, 168, "portcullis-drop-across", {104, 44}, {0, 24}},
    Cue{168, 180, "burst", {96, 46}},
};

constexpr std::array jar_cues{
    Cue{0, 130, "great-jar-wedged", {52, 66}},
    Cue{0, 125, "hero-idle-right", {20, 66}},
    Cue{125, curtain, "hero-throw-right", {20, 66}},
    Cue{85, 165, "minotaur-proud-run-left", {205, 66}, {-75, 0}, "sign-hunt"},
    Cue{130, 165, "great-jar-roll-across", {52, 66}, {52, 0}},
    Cue{165, curtain, "jar-shards", {104, 66}},
    Cue{165, curtain, "minotaur-proud-stunned-left", {136, 66}, {}, "harm-crush"},
    Cue{165, 177, "burst", {112, 50}},
};

constexpr std::array axe_cues{
    Cue{0, 155, "hero-idle-right", {24, 66}},
    Cue{155, curtain, "hero-throw-right", {24, 66}},
    Cue{80, 170, "minotaur-proud-run-left", {205, 66}, {-100, 0}, "sign-hunt"},
    Cue{178, curtain, "axe-broken", {90, 70}},
    Cue{170, curtain, "minotaur-proud-stunned-left", {110, 66}, {}, "harm-blade"},
    Cue{0, 160, "axe-hauled", {96, 60}},
    Cue{160, 178, "axe-sweep-along", {96, 60}},
    Cue{170, 182, "burst", {96, 48}},
};

constexpr std::array anvil_cues{
    Cue{0, curtain, "anvil", {70, 64}},
    Cue{0, 60, "hero-walk-right", {0, 64}, {52, 0}},
    Cue{60, 80, "hero-kneel-right", {52, 64}},
    Cue{70, 82, "burst", {70, 50}},
    Cue{80, curtain, "hero-idle-right", {52, 64}, {}, "icon-jaw-trap"},
    Cue{150, 230, "minotaur-proud-walk-left", {205, 66}, {-55, 0}, "sign-investigate"},
    Cue{230, curtain, "minotaur-proud-sniff-left", {150, 66}, {}, "sign-investigate"},
};

constexpr std::array sneak_cues{
    Cue{0, 235, "minotaur-proud-idle-up", {84, 54}},
    Cue{235, curtain, "minotaur-proud-sniff-right", {84, 54}, {}, "sign-investigate"},
    Cue{0, 220, "hero-sneak-right", {10, 76}, {112, 0}},
    Cue{220, curtain, "hero-walk-right", {122, 76}, {64, 0}},
};

constexpr std::array shade_cues{
    Cue{0, 130, "shade-drift-left", {165, 54}, {-85, 0}},
    Cue{130, 230, "shade-flare-left", {80, 54}, {-55, 4}},
    Cue{230, curtain, "shade-drift-right", {25, 58}, {22, 4}},
    Cue{0, 125, "hero-idle-right", {52, 54}},
    Cue{125, 148, "hero-walk-down", {52, 54}, {0, 23}},
    Cue{148, curtain, "hero-walk-right", {52, 77}, {135, 0}},
};

constexpr std::array hide_cues{
    Cue{70, curtain, "minotaur-proud-walk-left", {200, 56}, {-215, 0}, "sign-search"},
    Cue{0, 55, "hero-walk-right", {20, 76}, {50, 0}},
    Cue{55, curtain, "hero-kneel-right", {70, 76}, {}, "sign-hidden"},
    Cue{0, curtain, "reeds", {62, 78}},
    Cue{0, curtain, "reeds", {78, 78}},
};

constexpr std::array fire_cues{
    Cue{0, 70, "reeds", {84, 46}},
    Cue{0, 50, "reeds", {84, 61}},
    Cue{0, 70, "reeds", {84, 76}},
    Cue{70, curtain, "fire", {84, 48}},
    Cue{50, curtain, "fire", {84, 63}},
    Cue{70, curtain, "fire", {84, 78}},
    Cue{0, 55, "hero-kneel-right", {62, 64}},
    Cue{55, 95, "hero-walk-left", {62, 64}, {-38, 0}},
    Cue{95, curtain, "hero-idle-right", {24, 64}},
    Cue{110, 170, "minotaur-proud-run-left", {205, 66}, {-72, 0}, "sign-hunt"},
    Cue{170, curtain, "minotaur-proud-roar-left", {133, 66}},
};

constexpr std::array wire_marks{FloorMark{0, 130, {112, 34, 1, 44}, palette::sand}};

constexpr std::array tripwire_cues{
    Cue{0, 165, "horns-tipped", {32, 62}},
    Cue{165, curtain, "horns-broken", {32, 58}},
    Cue{0, 130, "bell", {112, 28}},
    Cue{130, 200, "bell-swing", {112, 28}},
    Cue{55, 130, "minotaur-proud-run-left", {205, 62}, {-88, 0}, "sign-hunt"},
    Cue{130, 165, "minotaur-proud-stumble-left", {117, 62}, {-52, 0}},
    Cue{165, curtain, "minotaur-proud-stunned-left", {68, 62}, {}, "harm-blade"},
    Cue{165, 177, "burst", {40, 48}},
    Cue{0, curtain, "hero-idle-right", {12, 78}},
};

constexpr std::array pool_marks{
    FloorMark{50, curtain, {74, 50, 48, 22}, palette::night.with_alpha(170)},
    FloorMark{50, curtain, {78, 46, 40, 30}, palette::night.with_alpha(110)}};

constexpr std::array oil_cues{
    Cue{0, 25, "hero-idle-right", {16, 66}},
    Cue{25, 60, "hero-throw-right", {16, 66}},
    Cue{60, curtain, "hero-idle-right", {16, 66}},
    Cue{30, 50, "flask-spin", {26, 48}, {70, 10}},
    Cue{50, 175, "oil-wick", {98, 62}},
    Cue{175, curtain, "fire", {100, 56}},
    Cue{100, 165, "minotaur-proud-run-left", {205, 66}, {-80, 0}, "sign-hunt"},
    Cue{165, 190, "minotaur-proud-stumble-left", {125, 66}, {-35, 0}},
    Cue{190, curtain, "minotaur-proud-stunned-left", {90, 66}, {}, "harm-burn"},
    Cue{175, curtain, "fire", {112, 72}},
    Cue{180, curtain, "fire", {82, 76}},
};

constexpr std::array call_marks{FloorMark{40, 220, {28, 62, 140, 1}, palette::scarlet}};

constexpr std::array call_cues{
    Cue{0, 220, "trap-set", {80, 64}},
    Cue{0, 40, "hero-idle-right", {24, 66}},
    Cue{40, 220, "hero-idle-right", {24, 66}, {}, "help-thread"},
    Cue{220, curtain, "hero-idle-right", {24, 66}},
    Cue{0, 70, "minotaur-proud-idle-right", {150, 66}},
    Cue{70, 160, "minotaur-proud-roar-left", {150, 66}, {}, "sign-hunt"},
    Cue{160, 220, "minotaur-proud-run-left", {150, 66}, {-66, 0}, "sign-hunt"},
    Cue{220, curtain, "minotaur-proud-caught-left", {84, 66}},
    Cue{220, curtain, "trap-snap", {80, 68}},
};

constexpr std::array armour_cues{
    Cue{0, 215, "trap-set", {66, 64}},
    Cue{0, curtain, "hero-idle-right", {16, 66}},
    Cue{0, 80, "minotaur-proud-caught-left", {136, 66}, {}, "harm-bite"},
    Cue{0, 80, "trap-snap", {132, 68}},
    Cue{80, 160, "minotaur-proud-idle-left", {136, 66}},
    Cue{80, 160, "minotaur-armour-bite-idle-left", {136, 66}},
    Cue{80, 96, "glint", {130, 56}},
    Cue{160, 215, "minotaur-proud-run-left", {136, 66}, {-66, 0}, "sign-hunt"},
    Cue{160, 215, "minotaur-armour-bite-run-left", {136, 66}, {-66, 0}},
    Cue{215, curtain, "minotaur-proud-roar-left", {70, 66}},
    Cue{215, curtain, "trap-snap", {66, 68}},
    Cue{215, 245, "scrap", {76, 56}, {34, 18}},
    Cue{215, curtain, "harm-bite", {112, 44}},
    Cue{215, curtain, "harm-crossed", {112, 44}},
};

constexpr std::array chain_marks{FloorMark{0, 110, {126, 34, 1, 44}, palette::sand}};

constexpr std::array chain_cues{
    Cue{0, 160, "horns-tipped", {28, 62}},
    Cue{160, curtain, "horns-broken", {28, 58}},
    Cue{0, 132, "trap-set", {92, 60}},
    Cue{132, curtain, "trap-snap", {92, 64}},
    Cue{0, 110, "bell", {126, 28}},
    Cue{50, 110, "minotaur-proud-run-left", {205, 62}, {-75, 0}, "sign-hunt"},
    Cue{110, 160, "minotaur-proud-stumble-left", {130, 62}, {-70, 0}},
    Cue{160, curtain, "minotaur-proud-stunned-left", {62, 62}},
    Cue{132, 144, "burst", {92, 54}},
    Cue{160, 172, "burst", {36, 48}},
    Cue{132, curtain, "harm-bite", {92, 22}},
    Cue{160, curtain, "harm-blade", {36, 22}},
    Cue{210, curtain, "rope", {58, 76}},
    Cue{210, curtain, "scrap", {76, 76}},
    Cue{0, curtain, "hero-idle-right", {12, 78}},
};

} // namespace

constexpr PuppetPlay arming{arming_cues};
constexpr PuppetPlay horns{horns_cues, lane_marks};
constexpr PuppetPlay column{column_cues, lane_marks};
constexpr PuppetPlay pit{pit_cues};
constexpr PuppetPlay portcullis{portcullis_cues, reach_marks};
constexpr PuppetPlay jar{jar_cues};
constexpr PuppetPlay axe{axe_cues, reach_marks};
constexpr PuppetPlay anvil{anvil_cues};

constexpr PuppetPlay sneak{sneak_cues};
constexpr PuppetPlay shade{shade_cues};
constexpr PuppetPlay hide{hide_cues};
constexpr PuppetPlay fire{fire_cues};
constexpr PuppetPlay tripwire{tripwire_cues, wire_marks};
constexpr PuppetPlay oil{oil_cues, pool_marks};
constexpr PuppetPlay call{call_cues, call_marks};
constexpr PuppetPlay armour{armour_cues};
constexpr PuppetPlay chain{chain_cues, chain_marks};

} // namespace asterion::scenes::help_plays
