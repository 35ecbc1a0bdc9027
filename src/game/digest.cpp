#include "asterion/game/fields.hpp"

namespace asterion {
namespace {

class Digest {
public:
    [[nodiscard]] std::uint64_t value() const { return mix(state_); }

    template <class T>
    void add(const T& item) {
        if constexpr (HasFields<const T>) {
            each_written(item, [&](std::string_view name, const auto& member, bool added) {
                // Or one that is left out could be taken for its neighbour.
                if (added) add(name);
                add(member);
            });
        } else if constexpr (std::is_same_v<T, char>) {
            // Whether `char` is signed differs between machines.
            add_word(static_cast<unsigned char>(item));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            add_word(static_cast<std::uint64_t>(item));
        } else {
            add_word(item.size());
            for (const auto& element : item) {
                add(element);
            }
        }
    }

    template <class T>
    void add(const std::optional<T>& item) {
        add(item.has_value());
        if (item) add(*item);
    }

    template <class T>
    void add(const Grid<T>& grid) {
        add(grid.width());
        add(grid.cells());
    }

    void add(const SharedRules& rules) { add(*rules); }

private:
    /// One-to-one in the word and in the state, so no single change can go unnoticed.
    void add_word(std::uint64_t word) {
        state_ = (state_ ^ word) * 0x9e3779b97f4a7c15U;
        state_ ^= state_ >> 29U;
    }

    std::uint64_t state_ = 1;
};

} // namespace

std::uint64_t digest(const Run& run) {
    Digest digest;
    digest.add(run);
    return digest.value();
}

std::uint64_t layout_digest(const World& top) {
    Digest digest;
    digest.add(top.level.terrain);
    digest.add(top.level.goal);
    digest.add(top.hero.position);
    digest.add(top.minotaur ? top.minotaur->position : Position{});
    digest.add(top.shades);
    digest.add(top.pickups);
    digest.add(top.devices);
    if (top.rules->switches.journey) {
        // What an author may set makes it another labyrinth to race.
        digest.add(top.level.second_goal);
        digest.add(top.level.omen);
        digest.add(top.terms.wounds);
        digest.add(top.minotaur ? top.minotaur->temper : Temper::proud);
        digest.add(top.hero.satchel);
    }
    return digest.value();
}

} // namespace asterion
