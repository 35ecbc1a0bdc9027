#include "help_pages.hpp"

#include "asterion/render/device_words.hpp"
#include "asterion/render/palette.hpp"
#include "asterion/render/sprite.hpp"
#include "help_plays.hpp"
#include "scenes/wording.hpp"

namespace asterion::scenes {
namespace {

std::vector<HelpEntry> hunt_help(const Rules& rules) {
    std::vector<HelpEntry> entries{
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
    if (!rules.switches.things) return entries;
    entries[1].text = msg("*Only what you set or arm hurts him,* and only while he is after you: "
                          "near, and with you in sight. His corner counts the wounds to go.");
    entries[2].text = msg("*The thread* {thread} leads to a weapon, to what you lack, or out. It "
                          "also shows everything the way to you.");
    return entries;
}

std::vector<HelpEntry> controls_help(const Rules& rules, bool pad) {
    const bool things = rules.switches.things;
    const Message numbered =
        things ? msg("{previous_device}{next_device} or {device1}-{device6} Device")
               : msg("{previous_device}{next_device} or {device1}-{device4} Device");
    return {
        {"hero-walk-right", msg("{move} Walk")},
        {"hero-kneel-right",
         things ? msg("{use} Set, throw, arm or release") : msg("{use} Set, throw or take back")},
        {"hero-sprint-right", msg("{sprint} Sprint")},
        {"anvil", things ? msg("{craft} Craft, or work a thing") : msg("{craft} Craft")},
        {"hero-sneak-right", msg("{sneak} Sneak")},
        {"icon-bell", pad ? msg("{previous_device}{next_device} Device") : numbered},
        {"help-thread", msg("{thread} Thread")},
        {"help-map", msg("{map} Map  {pause} Pause")},
    };
}

std::vector<HelpEntry> devices_help(const Rules& rules) {
    std::vector<HelpEntry> entries;
    for (const DeviceKind kind : rules.devices()) {
        entries.push_back({.sprite = render::sprite_name("icon-", name_of(kind)),
                           .text = render::device_summary(kind, rules),
                           .cost = rules.of(kind).cost});
    }
    entries.push_back({"amphora", msg("Walk over *rope* and *scrap* to take them. Amphorae may "
                                      "hold more, but break loudly.")});
    return entries;
}

std::vector<HelpEntry> signs_help(const Rules& rules) {
    std::vector<HelpEntry> entries{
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
    if (!rules.switches.things) return entries;
    const auto marked = [](const char* sprite, platform::Color edge, platform::Color fill,
                           Message text) {
        return HelpEntry{.sprite = sprite, .text = text, .edge = edge, .fill = fill};
    };
    namespace palette = render::palette;
    const platform::Color gold = palette::gold.with_alpha(110);
    const platform::Color red = palette::scarlet.with_alpha(200);
    entries.erase(entries.begin() + 3);
    entries.insert(entries.begin() + 4,
                   {marked("sign-wind-up", palette::gold, gold,
                           msg("*Gold lane.* He aims a charge, and it follows you. Stand still.")),
                    marked("sign-wind-up", palette::ivory, red,
                           msg("*Red lane.* It is locked. Now step aside."))});
    entries.insert(entries.end(), {marked("harm-crush", palette::ivory, platform::transparent,
                                          msg("*Outline.* Where a tied thing will strike.")),
                                   marked("hud-bull", palette::ivory, gold,
                                          msg("*Gold outline.* He is in its reach. Release it!")),
                                   marked("harm-blade", palette::ivory, red,
                                          msg("*Red outline.* It is loose, and hurts you too."))});
    return entries;
}

std::vector<HelpEntry> tempers_help(const Rules& rules) {
    std::vector<HelpEntry> entries;
    for (const tuning::Depth& depth : rules.depths) {
        const render::TemperWords words = render::words_for(depth.temper, rules);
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

std::vector<HelpEntry> harms_help(const Rules& rules) {
    return {
        {"harm-bite", msg("*Bite:* jaw traps and pits. Greaves stop it.")},
        {"harm-crush", msg("*Crush:* deadfalls, portcullises, jars and Talos. A helm stops it.")},
        {"harm-blade", msg("*Blade:* horns and axes. A breastplate stops it.")},
        {"harm-burn",
         msg("*Burn:* molten bronze, or the oil of a flask or a tied jar. A wet hide stops it.")},
        {"hud-bull", msg("*Armour.* After a wound he wears the piece against that harm, shown "
                         "beside his wounds. The same harm then only tears it off.")},
        {.sprite = "harm-blade",
         .text = msg("*A crossed glyph* will not wound him: he has armour against it, saw "
                     "you arm it, or smells his blood there."),
         .overlay = "harm-crossed"},
        {.sprite = "sign-star",
         .text = msg("*Chains.* Each different harm within {count} s of the last wounds him too, "
                     "and a chain drops materials."),
         .count = rules.things.blow_for / ticks_per_second},
    };
}

HelpEntry shown(const PuppetPlay& play, Message heading, Message text, Materials cost = {},
                int count = 1) {
    return {.text = text, .cost = cost, .heading = heading, .count = count, .play = &play};
}

std::vector<HelpEntry> things_help(const Rules& rules) {
    namespace plays = help_plays;
    return {
        shown(plays::arming, msg("Arming"),
              plural("Face a thing and *arm* it with {use}, out of his sight. A *tied* thing "
                     "waits until you release it: {use}, within {count} step, as he comes. A crash "
                     "or a tripwire near it does too.",
                     "Face a thing and *arm* it with {use}, out of his sight. A *tied* thing "
                     "waits until you release it: {use}, within {count} steps, as he comes. A "
                     "crash or a tripwire near it does too."),
              {}, rules.things.after_steps),
        shown(plays::horns, msg("Horns"),
              msg("A *blade*. Make him charge, stumble or slide into them. Stand before them "
                  "until his lane turns red."),
              rules.cost_of(Weapon::horns)),
        shown(plays::column, msg("Column"),
              msg("A *crush*. Rig a deadfall on it, and make him charge it."),
              rules.cost_of(Weapon::deadfall)),
        shown(plays::pit, msg("Pit"), msg("A *bite*. Cover it, and lead him across."),
              rules.cost_of(Weapon::pit)),
        shown(plays::portcullis, msg("Portcullis"),
              msg("A *crush*. Tie it, and release it when its outline fills with gold. Or drop "
                  "it with {craft} to hold him back."),
              rules.cost_of(Weapon::gate)),
        shown(plays::jar, msg("Great jar"),
              msg("A *crush*. Tie it, and release it at him. Or push it with {craft}. If it "
                  "misses, it bursts into oil."),
              rules.cost_of(Weapon::great_jar)),
        shown(plays::axe, msg("Axe"),
              msg("A *blade*. Tie it up, and release it as he crosses the marked floor. Keep "
                  "clear yourself."),
              rules.cost_of(Weapon::axe)),
        shown(plays::anvil, msg("Anvil"),
              msg("Crafting beside it is instant and saves scrap, but he hears it from afar.")),
    };
}

std::vector<HelpEntry> tricks_help(const Rules& rules) {
    namespace plays = help_plays;
    return {
        shown(plays::horns, msg("Taunt"),
              msg("While the sign shows over you, a fresh pull of the thread {thread} makes him "
                  "charge. Stand while his lane is *gold*, and step aside when it is *red*.")),
        shown(plays::call, msg("Call"),
              msg("The thread {thread} brings him to you from anywhere, and *hoofprints* show "
                  "the way that he will come. Wait where he can see you.")),
        shown(plays::sneak, msg("Sneak"),
              msg("He hears a walk behind his back, but not a sneak {sneak}. The ring round you "
                  "shows how far you are heard.")),
        shown(plays::shade, msg("Shades"),
              msg("A shade takes a heart, but is slow to turn. Let it come, then step round it.")),
        shown(plays::hide, msg("Hide"),
              msg("Slip into reeds unseen, and stand still. If he marks them to trample, leave.")),
        shown(plays::fire, msg("Fire"),
              msg("{craft} lights oil, reeds and hedges, or tips a brazier. It burns for {count} "
                  "s. He will not walk into it, and it takes a heart of yours."),
              {}, rules.things.burns_for / ticks_per_second),
        shown(plays::oil, msg("Oil"),
              msg("Throw a flask. He slides on the pool, and {use} lights its wick under him: a "
                  "*burn*.")),
        shown(plays::tripwire, msg("Tripwire"),
              msg("At a run he trips, and stumbles into whatever lies ahead. Arrows show where, "
                  "and numbers what he would meet.")),
        shown(plays::armour, msg("Armour"),
              msg("After a wound he wears the piece against that harm. The same harm then only "
                  "tears it off, and he grows faster.")),
        shown(plays::chain, msg("Chain"),
              msg("Put *different* harms in his line. Each wounds before he can arm himself, and "
                  "he drops materials.")),
    };
}

} // namespace

std::span<const Message> help_titles(const Rules& rules) {
    static constexpr std::array titles{
        msg("Hunt"),   msg("Controls"), msg("Devices"), msg("Signs"), msg("Tempers"), msg("Harms"),
        msg("Things"), msg("Tricks"),   msg("Journey"), msg("Omens"), msg("Relics")};
    if (rules.switches.journey) return titles;
    return std::span(titles).first(
        static_cast<std::size_t>(rules.switches.things ? HelpPage::journey : HelpPage::harms));
}

std::vector<HelpEntry> help_entries(HelpPage page, const Rules& rules, bool pad) {
    switch (page) {
    case HelpPage::hunt: return hunt_help(rules);
    case HelpPage::controls: return controls_help(rules, pad);
    case HelpPage::devices: return devices_help(rules);
    case HelpPage::signs: return signs_help(rules);
    case HelpPage::tempers: return tempers_help(rules);
    case HelpPage::harms: return harms_help(rules);
    case HelpPage::things: return things_help(rules);
    case HelpPage::tricks: return tricks_help(rules);
    case HelpPage::journey: return journey_help(rules);
    case HelpPage::omens: return omens_help();
    case HelpPage::relics: return relics_help();
    }
    return {};
}

} // namespace asterion::scenes
