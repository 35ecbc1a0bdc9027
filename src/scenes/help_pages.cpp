#include "help_pages.hpp"

#include "asterion/render/device_words.hpp"
#include "asterion/render/sprite.hpp"
#include "wording.hpp"

namespace asterion::scenes {
namespace {

std::vector<HelpEntry> hunt_help() {
    return {
        {"hud-bull", "*The Minotaur kills at a touch.* When he is near, a ripple at your feet "
                     "points to him."},
        {"trap-set", "*Only traps hurt him,* and only when he runs at you. Three wounds open the "
                     "way out of a depth."},
        {"help-thread", "*The thread* {thread} shows the way out, or what you lack for a trap. It "
                        "also shows everything the way to you."},
        {"hero-sneak-right", "*He hunts by eye and ear.* The ring shows how far you are heard. The "
                             "eye by your hearts opens when you are easy to see."},
        {"shade-drift-right", "*Shades* take a heart, and you have two. They are slow and stupid "
                              "until he is beaten."},
    };
}

std::vector<HelpEntry> controls_help(bool pad) {
    return {
        {"hero-walk-right", "{move} Walk"},
        {"hero-kneel-right", "{use} Set, throw or take back"},
        {"hero-sprint-right", "{sprint} Sprint"},
        {"anvil", "{craft} Craft"},
        {"hero-sneak-right", "{sneak} Sneak"},
        {"icon-bell", pad ? "{previous_device}{next_device} Device"
                          : "{previous_device}{next_device} or {device1}-{device4} Device"},
        {"help-thread", "{thread} Thread"},
        {"help-map", "{map} Map  {pause} Pause"},
    };
}

std::vector<HelpEntry> devices_help() {
    std::vector<HelpEntry> entries;
    for (std::size_t index = 0; index < count_of<DeviceKind>; ++index) {
        const auto kind = static_cast<DeviceKind>(index);
        entries.push_back({.sprite = render::sprite_name("icon-", name_of(kind)),
                           .text = std::string(render::words_for(kind).summary),
                           .cost = tuning::device::costs[index]});
    }
    entries.push_back(
        {"amphora",
         "Walk over *rope* and *scrap* to take them. Amphorae may hold more, but break loudly."});
    return entries;
}

std::vector<HelpEntry> signs_help() {
    return {
        {"minotaur-proud-walk-right", "*Roaming.* Slow hooves. He steps over traps."},
        {"minotaur-proud-sniff-right", "*Suspicious.* He heard you, or lost you. Sneak away.",
         "sign-investigate"},
        {"minotaur-proud-run-right", "*Hunting.* Now he runs into traps.", "sign-hunt"},
        {"minotaur-proud-windup-right", "*About to charge.* Step out of the marked lane.",
         "sign-wind-up"},
        {"minotaur-proud-stunned-right", "*Stunned or caught.* Harmless, for a moment.",
         "sign-star"},
        {"minotaur-proud-limp-right", "*Wounded.* He limps away, and still kills.",
         "sign-withdraw"},
    };
}

std::vector<HelpEntry> tempers_help() {
    std::vector<HelpEntry> entries;
    for (const tuning::Depth& depth : tuning::depths) {
        const Lesson lesson = lesson_of(depth.temper);
        entries.push_back({"minotaur-" + std::string(name_of(depth.temper)) + "-idle-down",
                           "*" + std::string(title_of(depth.temper)) + ": " +
                               std::string(lesson.motto) + ".*\n" + std::string(lesson.detail)});
    }
    entries.push_back({"sign-wreck", "In any temper he wrecks a trap that he watched you set, or "
                                     "that lies near where he bled."});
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
