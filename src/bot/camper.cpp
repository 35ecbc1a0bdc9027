#include "policy.hpp"

namespace asterion::bot {

// The best of the lazy ways. It gathers as well as the lurer and picks the same ground. It keeps
// its trap between itself and him, steps round shades, and holds the thread only as long as it
// must, since holding it throughout brings the shades. But in camp it never dodges him.
Command camp(Knowledge& known, Intent& intent) {
    if (known.hero.task != Task::none) return {};
    if (is_leaving(known)) return leave(known, intent);

    const Device* trap = usable_trap(known);
    if (trap != nullptr && within(known.hero.position, trap->position, tiles(3.2))) {
        intent.site.reset();
        Command command = steer(known, {.place = bait_position(known, *trap), .dodges_him = false});
        command.thread = !known.monsters().hunted && known.since_wound > seconds(12) &&
                         known.tick % seconds(12) < seconds(1);
        return command;
    }
    const std::optional<Position> threat = known.threat();
    const std::optional<Hearing>& heard = known.monsters().heard;
    if (threat && heard && (known.monsters().hunted || heard->steps <= 9)) {
        intent.site.reset();
        return evade(known, intent, *threat);
    }
    if (trap != nullptr) return steer(known, {trap->position});

    if (!intent.site && known.tick >= intent.next_survey && can_have(known, DeviceKind::jaw_trap)) {
        if (const auto tile = open_ground(known)) intent.site = {DeviceKind::jaw_trap, *tile};
        intent.next_survey = known.tick + seconds(0.5);
    }
    if (!can_have(known, DeviceKind::jaw_trap)) intent.site.reset();
    return intent.site ? prepare(known, *intent.site) : forage(known, intent);
}

} // namespace asterion::bot
