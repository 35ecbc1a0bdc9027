#include "snapshot_json.hpp"

#include "ceilings.hpp"

#include <algorithm>

namespace asterion::store {
namespace {

/// Gives each field that the JSON lacks the value that it has in `fresh`.
template <class T>
void fill_gaps(Json& json, const T& fresh) {
    if constexpr (HasFields<T>) {
        if (!json.is_object()) return;
        each_field(fresh, [&](const char* name, const auto& member) {
            if (!json.contains(name)) json[name] = write_value(member);
            fill_gaps(json[name], member);
        });
    } else if constexpr (Optional<T>) {
        fill_gaps(json, typename T::value_type{});
    } else if constexpr (List<T>) {
        if (!json.is_array()) return;
        // An array has an item for each kind of something, and new kinds come last.
        while (json.size() < fresh.size()) {
            json.push_back(write_value(fresh[json.size()]));
        }
        for (Json& item : json) {
            fill_gaps(item, typename T::value_type{});
        }
    }
}

/// Older rules knew fewer fields, and may have allowed more of a thing.
void read_older(Json json, Run& run) {
    fill_gaps(json, Run{});
    read_value(json, run);
    for (World* world : {&run.world, &run.top}) {
        each_ceiling(*world, [](std::string_view /*name*/, std::int32_t& value, std::int32_t most) {
            value = std::min(value, most);
        });
    }
}

} // namespace

Json write_snapshot(const Run& run) {
    return write_value(run);
}

std::shared_ptr<const Run> read_snapshot(const Json& json, int rules) {
    auto run = std::make_shared<Run>();
    if (rules < tuning::rules_version) {
        read_older(json, *run);
    } else {
        read_value(json, *run);
    }
    if (const auto cause = find_impossible(*run)) throw Mismatch("is impossible: " + *cause);
    return run;
}

} // namespace asterion::store
