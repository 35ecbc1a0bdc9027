#include "asterion/render/device_words.hpp"

#include "asterion/world/rules.hpp"
#include "device_looks.hpp"

#include <string>

namespace asterion::render {

Message device_title(DeviceKind kind) {
    return device_looks[kind].title;
}

Message device_summary(DeviceKind kind) {
    return device_looks[kind].summary;
}

Message device_summary(DeviceKind kind, const Rules& rules) {
    // Empty where the things change nothing.
    static constexpr Table<DeviceKind, Message> among_things{{
        {DeviceKind::jaw_trap,
         msg("*Jaw trap.* A bite. It spans a narrow passage, and is slack while you stand on it.")},
        {DeviceKind::bell, msg("*Tripwire bell.* String it across a passage. It marks him, and at "
                               "a run he trips and stumbles on.")},
        {DeviceKind::rattle, {}},
        {DeviceKind::deadfall,
         msg("*Deadfall.* A crush. Rig it on a column, and make him charge that column.")},
        {DeviceKind::flask, {}},
        {DeviceKind::knot, {}},
        {DeviceKind::cow, {}},
        {DeviceKind::net, {}},
        {DeviceKind::ember, {}},
    }};
    const bool differs = rules.switches.things && !among_things[kind].empty();
    return differs ? among_things[kind] : device_summary(kind);
}

const DeviceWords& words_for(DeviceKind kind) {
    static std::array<std::string, count_of<DeviceKind>> nouns;
    static const auto words = [] {
        std::array<DeviceWords, count_of<DeviceKind>> all;
        for (const DeviceKind each : every<DeviceKind>) {
            std::string& noun = nouns[index_of(each)] = device_title(each).english;
            noun[0] = static_cast<char>(noun[0] - 'A' + 'a');
            all[index_of(each)] = {device_title(each).english, noun, device_summary(each).english};
        }
        return all;
    }();
    return words[index_of(kind)];
}

} // namespace asterion::render
