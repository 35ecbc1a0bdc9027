#include "help_pages.hpp"

#include "asterion/render/device_words.hpp"
#include "asterion/render/sprite.hpp"
#include "scenes/wording.hpp"

namespace asterion::scenes {
namespace {

std::vector<HelpEntry> hunt_help() {
    return {
        {"hud-bull", msg("*The Minotaur kills at a touch.* When he is near, a ripple at your feet "
                         "points to him.")},
        {"trap-set",
         msg("*Only traps hurt him,* and only when he runs at you. Three wounds open the "
             "way out of a depth.")},
        {"help-thread",
         msg("*The thread* {thread} shows the way out, or what you lack for a trap. It "
             "also shows everything the way to you.")},
        {"hero-sneak-right",
         msg("*He hunts by eye and ear.* The ring shows how far you are heard. The "
             "eye by your hearts opens when you are easy to see.")},
        {"shade-drift-right",
         msg("*Shades* take a heart, and you have two. They are slow and stupid "
             "until he is beaten.")},
    };
}

std::vector<HelpEntry> controls_help(bool pad) {
    return {
        {"hero-walk-right", msg("{move} Walk")},
        {"hero-kneel-right", msg("{use} Set, throw or take back")},
        {"hero-sprint-right", msg("{sprint} Sprint")},
        {"anvil", msg("{craft} Craft")},
        {"hero-sneak-right", msg("{sneak} Sneak")},
        {"icon-bell", pad ? msg("{previous_device}{next_device} Device")
                          : msg("{previous_device}{next_device} or {device1}-{device4} Device")},
        {"help-thread", msg("{thread} Thread")},
        {"help-map", msg("{map} Map  {pause} Pause")},
    };
}

std::vector<HelpEntry> devices_help() {
    std::vector<HelpEntry> entries;
    const Rules& rules = *rules_of(newest_rules);
    for (const DeviceKind kind : rules.devices()) {
        entries.push_back({.sprite = render::sprite_name("icon-", name_of(kind)),
                           .text = render::device_summary(kind),
                           .cost = rules.of(kind).cost});
    }
    entries.push_back({"amphora", msg("Walk over *rope* and *scrap* to take them. Amphorae may "
                                      "hold more, but break loudly.")});
    return entries;
}

std::vector<HelpEntry> signs_help() {
    return {
        {"minotaur-proud-walk-right", msg("*Roaming.* Slow hooves. He steps over traps.")},
        {"minotaur-proud-sniff-right", msg("*Suspicious.* He heard you, or lost you. Sneak away."),
         "sign-investigate"},
        {"minotaur-proud-run-right", msg("*Hunting.* Now he runs into traps."), "sign-hunt"},
        {"minotaur-proud-windup-right", msg("*About to charge.* Step out of the marked lane."),
         "sign-wind-up"},
        {"minotaur-proud-stunned-right", msg("*Stunned or caught.* Harmless, for a moment."),
         "sign-star"},
        {"minotaur-proud-limp-right", msg("*Wounded.* He limps away, and still kills."),
         "sign-withdraw"},
    };
}

std::vector<HelpEntry> tempers_help() {
    std::vector<HelpEntry> entries;
    for (const tuning::Depth& depth : rules_of(newest_rules)->depths) {
        const render::TemperWords& words = render::words_for(depth.temper);
        entries.push_back(
            {.sprite = "minotaur-" + std::string(name_of(depth.temper)) + "-idle-down",
             .text = words.detail,
             .heading = words.motto});
    }
    entries.push_back(
        {"sign-wreck", msg("In any temper he wrecks a trap that he watched you set, or "
                           "that lies near where he bled.")});
    return entries;
}

} // namespace

std::vector<HelpEntry> help_entries(HelpPage page, bool pad) {
    switch (page) {
    case HelpPage::hunt: return hunt_help();
    case HelpPage::controls: return controls_help(pad);
    case HelpPage::devices: return devices_help();
    case HelpPage::signs: return signs_help();
    case HelpPage::tempers: return tempers_help();
    }
    return {};
}

} // namespace asterion::scenes
