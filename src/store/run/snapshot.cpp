#include "snapshot.hpp"

#include "asterion/game/fields.hpp"

namespace asterion::store {
namespace {

/// Copies the listed fields, and no others.
template <class Struct>
void copy_fields(const Struct& from, Struct& to) {
    each_state(from, [&]<class T>(std::string_view name, const T& value) {
        each_state(
            to, [&]<class U>([[maybe_unused]] std::string_view other, [[maybe_unused]] U& member) {
                if constexpr (std::same_as<T, U> && std::same_as<T, World>) {
                    if (name == other) copy_fields(value, member);
                } else if constexpr (std::same_as<T, U>) {
                    if (name == other) member = value;
                }
            });
    });
}

} // namespace

Run state_of(const Run& run) {
    Run state;
    copy_fields(run, state);
    return state;
}

std::shared_ptr<const Run> take_snapshot(const Run& run) {
    return std::make_shared<const Run>(state_of(run));
}

Run restore_snapshot(Run snapshot) {
    rebuild(snapshot.world);
    return snapshot;
}

} // namespace asterion::store
