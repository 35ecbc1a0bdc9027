#include "snapshot_json.hpp"

namespace asterion::store {

Json write_snapshot(const Run& run) {
    return write_value(run);
}

std::shared_ptr<const Run> read_snapshot(const Json& json, int rules) {
    auto run = std::make_shared<Run>();
    read_value(json, *run);
    if (run->rules().version != rules) throw Mismatch("does not hold the rules that it names");
    if (const auto cause = find_impossible(*run)) throw Mismatch("is impossible: " + *cause);
    return run;
}

int format_for(const Run& run) {
    return is_blank(run.world.rules) ? 1 : file_format;
}

} // namespace asterion::store
