#include "asterion/render/device_words.hpp"

#include "device_looks.hpp"

#include <string>

namespace asterion::render {

Message device_title(DeviceKind kind) {
    return device_looks[kind].title;
}

Message device_summary(DeviceKind kind) {
    return device_looks[kind].summary;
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
