#include "asterion/world/rules.hpp"

namespace asterion {
namespace {

Rules second_rules() {
    Rules rules{.version = 2, .belt = {}, .tempers = {}};
    for (const DeviceTraits& device : device_traits) {
        rules.belt.push_back(device.numbers);
    }
    for (const TemperTraits& temper : temper_traits) {
        rules.tempers.push_back(temper.numbers);
    }
    rules.switches = {.corners_block_sight = true, .holds_its_depths = true};
    return rules;
}

} // namespace

SharedRules::SharedRules() : SharedRules(rules_of(1)) {}

const SharedRules& rules_of(int version) {
    static const std::array<SharedRules, newest_rules> all{SharedRules(Rules{}),
                                                           SharedRules(second_rules())};
    return all.at(static_cast<std::size_t>(version - 1));
}

} // namespace asterion
