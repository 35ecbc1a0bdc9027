#include "asterion/render/device_words.hpp"

namespace asterion::render {

const DeviceWords& words_for(DeviceKind kind) {
    static constexpr std::array words{
        DeviceWords{"Jaw trap", "jaw trap",
                    "*Jaw trap.* One wound. It spans a narrow passage, and is slack while you "
                    "stand on it."},
        DeviceWords{"Bell", "bell",
                    "*Tripwire bell.* String it across a passage. When he crosses, you can see "
                    "where he goes."},
        DeviceWords{"Rattle", "rattle",
                    "*Rattle.* Thrown the way you face. He goes to the noise, unless he sees you."},
        DeviceWords{"Deadfall", "deadfall",
                    "*Deadfall.* Rig it on a column, and make him charge that column: two wounds."},
    };
    static_assert(words.size() == count_of<DeviceKind>);
    return words[index_of(kind)];
}

} // namespace asterion::render
