#include "policy.hpp"

#include <algorithm>

/// Chooses what to arm from the tables alone: by harm, mechanism and cost. Worth is in steps that
/// it would walk for it.
namespace asterion::bot {
namespace {

/// Things this near each other can meet in one blow.
constexpr Length chain_reach = tiles(3.2);
constexpr int farthest_job = 60;
constexpr int chain_worth = 25;
/// Making a device is slow and loud, where arming a thing is neither.
constexpr int crafting_price = 18;

/// What is scarce in the purse is dear.
int price_of(const Knowledge& known, Materials cost) {
    const Materials& held = known.hero.satchel.materials;
    return cost.rope * (14 - held.rope) + cost.scrap * (14 - held.scrap);
}

/// Nothing if it cannot be had.
std::optional<int> price_of(const Knowledge& known, DeviceKind kind) {
    if (!can_have(known, kind)) return std::nullopt;
    if (known.hero.satchel.devices[index_of(kind)] > 0) return 0;
    return price_of(known, known.rules->of(kind).cost) +
           (is_trodden(kind) || known.holds(Relic::smiths_hammer) ? 0 : crafting_price);
}

std::optional<int> price_of(const Knowledge& known, Weapon weapon) {
    if (const std::optional<DeviceKind> kind = weapon_traits[weapon].device)
        return price_of(known, *kind);
    const Materials cost = arming_cost(*known.rules, known.hero.satchel, weapon);
    return known.hero.satchel.materials.cover(cost) ? std::optional(price_of(known, cost))
                                                    : std::nullopt;
}

/// Whether it takes a charge that nothing stops short of the hero.
bool needs_a_dodge(const Knowledge& known, Weapon weapon) {
    const bool careless = known.is_he_careless();
    return must_be_struck(known, weapon) || (weapon == Weapon::jaw_trap && !careless) ||
           (weapon == Weapon::fire && !temper_traits[known.temper].slips);
}

/// From how many of the eight directions he could be taunted at a tile.
int lines_to(const Level& ground, Tile tile) {
    int count = 0;
    for (int i = 0; i < 9; ++i) {
        const Tile way{i % 3 - 1, i / 3 - 1};
        const int length = way.x != 0 && way.y != 0 ? 3 : 5;
        bool open = way != Tile{};
        for (int step = 1; step <= length && open; ++step) {
            open = ground.walkable(tile + way * step);
        }
        count += open ? 1 : 0;
    }
    return count;
}

class Planner {
public:
    Planner(Knowledge& known, const Intent& intent, Manner manner)
        : known_(known), intent_(intent), manner_(manner) {}

    /// Every thing that stands on known ground, or only those near a point.
    void consider_things(std::optional<Position> near) {
        const DistanceField& field = known_.from_me();
        for (int i = 0; i < field.reached_count() && field.at(field.reached(i)) < farthest_job;
             ++i) {
            const Tile stand = field.reached(i);
            for (const Facing face : every<Facing>) {
                const Tile tile = stand + step_of(face);
                const Terrain terrain = known_.ground.at(tile);
                if (terrain == Terrain::floor || terrain == Terrain::rock ||
                    terrain == known_.ground.at(stand))
                    continue;
                const std::optional<Weapon> weapon = weapon_of(terrain);
                if (!weapon || (near && !within(*near, centre_of(tile), chain_reach))) continue;
                consider(*weapon, tile, {stand, face, weapon_traits[*weapon].device});
            }
        }
    }

    /// Talos, where it can see him: from the ground beside the track ahead of him.
    void consider_talos() {
        for (const Rig& rig : known_.rigs) {
            const Tile ahead = step_of(facing_of(rig.span));
            if (rig.weapon == Weapon::talos && !rig.paid && known_.ground.walkable(rig.tile))
                consider(Weapon::talos, rig.tile,
                         {rig.tile + ahead + Tile{-ahead.y, ahead.x}, facing_of(-rig.span), {}});
        }
    }

    /// Every device that can wound, laid or thrown at a tile from each side.
    void consider_devices(Tile tile, int nearer) {
        for (const DeviceKind kind : known_.rules->devices()) {
            const std::optional<Weapon> weapon = weapon_of(kind);
            if (!weapon || weapon_traits[*weapon].stands) continue;
            const int away = is_thrown(kind) ? known_.rules->things.flask_tiles : 1 + nearer;
            for (const Facing face : every<Facing>) {
                if (is_open_line(tile, step_of(face) * -1, away))
                    consider(*weapon, tile, {tile - step_of(face) * away, face, kind});
            }
        }
    }

    /// A wire beside a thing that hangs in a passage trips him into it, and releases it.
    void consider_wire(const Snare& ambush) {
        const Mechanism mechanism = weapon_traits[ambush.weapon].mechanism;
        const std::optional<int> price = price_of(known_, DeviceKind::bell);
        const auto is_by = [&](const Device& device) {
            return is_wire(device.kind) && within(device.position, ambush.position, chain_reach);
        };
        if (!price || (mechanism != Mechanism::drops && mechanism != Mechanism::sweeps) ||
            std::ranges::any_of(known_.devices, is_by))
            return;
        const Tile tile = tile_of(ambush.position);
        for (const Facing face : every<Facing>) {
            const Tile back = step_of(face) * -1;
            const Tile side{back.y, back.x};
            const bool passage =
                !is_open_line(tile + back, side, 3) && !is_open_line(tile + back, side * -1, 3);
            if (passage && is_open_line(tile, back, 2))
                offer({tile + back * 2, face, DeviceKind::bell, -*price});
        }
    }

    [[nodiscard]] std::optional<Job> best() const { return best_; }

private:
    [[nodiscard]] bool is_open_line(Tile from, Tile way, int length) const {
        for (int i = 1; i <= length; ++i) {
            if (!known_.ground.walkable(from + way * i)) return false;
        }
        return true;
    }

    /// Whether a thing of another harm stands near enough to make a chain, and could be had too.
    [[nodiscard]] bool has_partner(Weapon weapon, Tile tile) const {
        const Materials held = known_.hero.satchel.materials;
        const Materials cost = known_.rules->cost_of(weapon);
        const Materials left{held.rope - cost.rope, held.scrap - cost.scrap};
        constexpr int reach = chain_reach / tile_length;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const Terrain terrain = known_.ground.at(tile + Tile{x, y});
                const std::optional<Weapon> other =
                    terrain > Terrain::floor ? weapon_of(terrain) : std::nullopt;
                if (other && x * x + y * y <= reach * reach && harm_of(*other) != harm_of(weapon) &&
                    !known_.wears(harm_of(*other)) && left.cover(known_.rules->cost_of(*other))) {
                    return true;
                }
            }
        }
        return false;
    }

    void consider(Weapon weapon, Tile tile, Job job) {
        const Snare snare{weapon, centre_of(tile)};
        const std::optional<int> price = price_of(known_, weapon);
        if (!price || !is_useful(known_, snare)) return;
        if (manner_ == Manner::lazy && needs_a_dodge(known_, weapon)) return;
        bool doubled = false;
        each_snare(known_.arena(), [&](const Snare& other) {
            doubled |= !other.watched && harm_of(other.weapon) == harm_of(weapon) &&
                       within(other.position, snare.position, 2 * chain_reach);
        });
        if (doubled) return;
        // A dodge wants room, but a doorway needs none: he cannot go round it.
        const bool funnel = weapon_traits[weapon].stands && known_.ground.walkable(tile);
        const int room =
            funnel
                ? 32
                : std::min(open_tiles_about(known_.ground, job.device ? tile : job.stand, 3), 34);
        const int lines =
            must_be_struck(known_, weapon) ? std::min(lines_to(known_.ground, tile), 4) : 4;
        job.worth = (has_partner(weapon, tile) ? chain_worth + taste_for_chains(known_) : 0) +
                    taste_for(known_, weapon) + 2 * room + 6 * lines - *price -
                    30 * known_.shades_about(snare.position, tiles(6));
        offer(job);
    }

    void offer(Job job) {
        const std::optional<int> steps = known_.steps_to(job.stand);
        if (!steps || std::ranges::find(intent_.refused, job.stand) != intent_.refused.end())
            return;
        if (known_.he_is_at_bay && !(known_.heart && known_.heart->contains(job.stand))) return;
        job.worth -= *steps;
        if ((!best_ || job.worth > best_->worth) && is_on_my_side(known_, job.stand)) best_ = job;
    }

    Knowledge& known_;
    const Intent& intent_;
    Manner manner_;
    std::optional<Job> best_;
};

} // namespace

bool must_be_struck(const Knowledge& known, Weapon weapon) {
    const WeaponTraits& thing = weapon_traits[weapon];
    const bool careless = known.is_he_careless();
    return thing.mechanism == Mechanism::struck ||
           (!careless && thing.stands && !is_walkable(*thing.stands));
}

bool is_useful(const Knowledge& known, const Snare& snare) {
    // With tongs, a piece of his armour is worth more than the thing that tears it off.
    const Materials& held = known.hero.satchel.materials;
    const bool covets = known.holds(Relic::tongs) && held.rope + held.scrap < 3;
    return !snare.watched && (covets || !known.wears(harm_of(snare.weapon))) &&
           !known.is_bad_ground(snare.position);
}

std::optional<Snare> choose_ambush(const Knowledge& known) {
    std::optional<Snare> best;
    std::int64_t least = 0;
    each_snare(known.arena(), [&](const Snare& snare) {
        if (!is_useful(known, snare)) return;
        // Of things that lie together, the one that he ends in decides where to stand.
        const Mechanism mechanism = weapon_traits[snare.weapon].mechanism;
        const int rank = must_be_struck(known, snare.weapon) ? 0
                         : mechanism == Mechanism::burns     ? 2
                                                             : 1;
        const std::int64_t cost =
            distance(snare.position, known.hero.position) + rank * 2 * chain_reach;
        if (!best || cost < least) {
            best = snare;
            least = cost;
        }
    });
    return best;
}

std::optional<Job> choose_job(Knowledge& known, const Intent& intent,
                              const std::optional<Snare>& ambush, Manner manner) {
    Planner planner(known, intent, manner);
    if (!ambush) {
        planner.consider_things(std::nullopt);
        planner.consider_talos();
        if (const std::optional<Tile> tile = open_ground(known)) planner.consider_devices(*tile, 0);
        if (const auto pool = known.holds(Relic::naphtha) ? nearest_pool(known) : std::nullopt)
            planner.consider_devices(*pool, 0);
        return planner.best();
    }
    planner.consider_wire(*ambush);
    int together = 0;
    each_snare(known.arena(), [&](const Snare& snare) {
        together += is_useful(known, snare) &&
                            within(snare.position, ambush->position, chain_reach + tiles(1))
                        ? 1
                        : 0;
    });

    const int wanted = known.wounds_needed - known.wounds;
    if (together < wanted) {
        planner.consider_things(ambush->position);
        planner.consider_devices(tile_of(ambush->position), ambush->weapon == Weapon::fire ? 0 : 1);
    }
    return planner.best();
}

} // namespace asterion::bot
