#pragma once

#include "asterion/text/message.hpp"
#include "asterion/world/kinds.hpp"

#include <string_view>

namespace asterion {
struct Rules;
}

namespace asterion::render {

Message device_title(DeviceKind kind);
Message device_summary(DeviceKind kind); ///< Under the first rules that have it.
Message device_summary(DeviceKind kind, const Rules& rules);

/// The same in English.
struct DeviceWords {
    std::string_view title;   ///< Standing alone: "Jaw trap".
    std::string_view noun;    ///< Within a sentence: "jaw trap".
    std::string_view summary; ///< For the help screen, which stresses what lies between asterisks.
};

const DeviceWords& words_for(DeviceKind kind);

} // namespace asterion::render
