#include "asterion/generate/generate.hpp"
#include "asterion/world/collision.hpp"
#include "asterion/world/relics.hpp"
#include "support/hall_of_things.hpp"
#include "workshop.hpp"

#include <map>
#include <utility>

// The guarantees of rules 2, under random keys in halls full of things and in every place.
namespace asterion::test {
namespace {

bool are_alike(const Level& level, const DistanceField& a, const DistanceField& b) {
    bool alike = true;
    level.terrain.each_tile([&](Tile tile) { alike &= a.at(tile) == b.at(tile); });
    return alike;
}

void expect_derived_as_rebuilt(World kept) {
    World fresh = kept;
    rebuild(fresh);
    Derived& a = kept.derived;
    Derived& b = fresh.derived;
    EXPECT_TRUE(std::ranges::equal(a.clear.cells(), b.clear.cells()));
    EXPECT_TRUE(std::ranges::equal(a.burning.cells(), b.burning.cells()));
    EXPECT_EQ(a.thread, b.thread);
    EXPECT_TRUE(are_alike(kept.level, *a.to_goal, *b.to_goal));
    EXPECT_TRUE(are_alike(kept.level, *a.to_hero, *b.to_hero));
    const Tile target = kept.minotaur->target;
    EXPECT_TRUE(are_alike(kept.level, a.to_target.toward(target), b.to_target.toward(target)));
    bool same_view = true;
    kept.level.terrain.each_tile(
        [&](Tile tile) { same_view &= a.view.sees(tile) == b.view.sees(tile); });
    EXPECT_TRUE(same_view);
}

void expect_bodies_fit(const World& world) {
    const Rules& rules = *world.rules;
    EXPECT_TRUE(fits(world.level, world.hero.position, rules.hero.radius));
    EXPECT_TRUE(fits(world.level, world.minotaur->position, rules.minotaur.radius));
    for (const Shade& shade : world.shades) {
        EXPECT_TRUE(fits(world.level, shade.position, rules.shade.radius));
    }
}

/// In the hero's view and coming at him, from just beyond his own sight.
bool bears_down(const World& world) {
    const Minotaur& him = *world.minotaur;
    const Length sight = world.rules->minotaur.sight * omen_of(world).sight_per_cent / 100;
    return state_traits[him.state].chasing && in_view(world, tile_of(him.position)) &&
           !within(him.position, world.hero.position, sight - tiles(0.3));
}

void expect_within_bounds(const World& world) {
    const Hero& hero = world.hero;
    const Minotaur& him = *world.minotaur;
    const int most = world.rules->hero.most_materials;
    EXPECT_TRUE(hero.satchel.materials.cover({}) &&
                (Materials{most, most}).cover(hero.satchel.materials));
    EXPECT_GE(std::ranges::min(hero.satchel.devices), 0);
    EXPECT_LE(hero.hearts, full_hearts(world) + 1);
    EXPECT_LE(him.wounds, wounds_to_beat(world));
    EXPECT_LE(std::ssize(him.armour), world.rules->of(him.temper).armour);
    if (!world.level.heart) return;
    EXPECT_TRUE(him.at_bay ? world.level.heart->contains(tile_of(him.position))
                           : is_at_large(world));
}

/// Judges each tick by its own clocks, and not by those that the rules keep.
class Umpire {
public:
    void judge(const World& before, const World& world, const Log& log) {
        const Minotaur& him = *world.minotaur;
        const int steps = steps_from_hero(world, tile_of(him.position)).value_or(99);
        near_for_ = steps <= 22 ? near_for_ + 1 : 0;
        const bool tumbles = him.state == State::stumble || him.state == State::slide;
        since_tumble_ = tumbles ? 0 : since_tumble_ + 1;
        since_seen_ = him.sees_hero || bears_down(world) ? 0 : since_seen_ + 1;
        if (before.flames.empty()) burnt_ = false;

        if (world.outcome == Outcome::gored) {
            EXPECT_GE(near_for_, seconds(1.5)) << "a kill without warning";
            EXPECT_GE(since_tumble_, seconds(0.75)) << "a kill while he reels";
        }
        if (him.wounds > before.minotaur->wounds && before.minotaur->blow_left == 0) {
            // A pit moves him by up to two steps.
            EXPECT_LE(steps, world.rules->things.after_steps + 2) << "a wound from afar";
            EXPECT_LE(since_seen_, world.rules->things.after_for) << "a wound, unseen";
            const StateTraits& was = state_traits[before.minotaur->state];
            EXPECT_TRUE(was.chasing || was.held || log.count(EventKind::roared) > 0 ||
                        log.count(EventKind::taunted) > 0 ||
                        before.minotaur->state == State::wreck ||
                        before.minotaur->state == State::rear)
                << "a wound in state " << name_of(before.minotaur->state);
        }
        EXPECT_GE(world.hero.hearts + (world.outcome == Outcome::gored ? 8 : 1),
                  before.hero.hearts);
        for (const Event& event : log.events) {
            if (event.kind == EventKind::hero_hurt) judge_hurt(before, world, event.as<Outcome>());
        }
    }

private:
    void judge_hurt(const World& before, const World& world, Outcome how) {
        const Ticks least = seconds(0.75) - 1; // This tick is the last of them.
        if (how == Outcome::burnt) {
            EXPECT_FALSE(std::exchange(burnt_, true)) << "two hearts to one fire";
            EXPECT_TRUE(std::ranges::any_of(before.flames, [&](const Flame& flame) {
                return flame.tile == tile_of(world.hero.position) && flame.age >= least;
            }));
            return;
        }
        // A stone is marked from the moment that it is listed, and Talos is always in plain view.
        const auto is_overhead = [&](const Rockfall& stone) {
            return stone.tile == tile_of(world.hero.position);
        };
        const auto treads = [&](const Rig& rig) {
            return rig.weapon == Weapon::talos &&
                   within(rig.position, world.hero.position, tiles(1)) &&
                   terrain_traits[world.level.at(tile_of(world.hero.position))].trodden_by_talos;
        };
        if (how == Outcome::crushed && (std::ranges::any_of(before.rockfalls, is_overhead) ||
                                        std::ranges::any_of(before.rigs, treads)))
            return;
        const Weapon weapon = how == Outcome::cut ? Weapon::axe : Weapon::great_jar;
        EXPECT_TRUE(std::ranges::any_of(before.rigs, [&](const Rig& rig) {
            return rig.weapon == weapon && rig.loosed >= least;
        }));
    }

    Ticks near_for_ = 0;
    Ticks since_tumble_ = never;
    Ticks since_seen_ = never;
    bool burnt_ = false;
};

using Tally = std::map<EventKind, int>;

/// Judges every tick, and compares `derived` with a rebuilt one every `audits_every`.
void meddle(World world, Random& random, Ticks ticks, Ticks audits_every, Tally& seen) {
    Meddler player;
    Umpire umpire;
    World before;
    for (Ticks tick = 0; tick < ticks && !testing::Test::HasFailure(); ++tick) {
        // The umpire has no use for the old fields, which are most of a copy.
        Derived derived = std::move(world.derived);
        before = world;
        world.derived = std::move(derived);
        const Log log =
            play(world, 1, world.offer ? Command{.pick = 1} : player.decide(world, random));
        if (!before.offer) umpire.judge(before, world, log);
        expect_bodies_fit(world);
        expect_within_bounds(world);
        if (tick % audits_every == 0) expect_derived_as_rebuilt(world);
        EXPECT_FALSE(testing::Test::HasFailure()) << "on tick " << tick;
        for (const Event& event : log.events) {
            ++seen[event.kind];
        }
        // Random keys die too soon to meet much, so the dead get up again.
        if (is_death(world.outcome)) {
            world.hero.hearts = full_hearts(world);
            world.hero.invincible = world.rules->hero.invincibility;
        }
        world.outcome = Outcome::playing;
    }
}

void expect_seen(Tally& seen, std::initializer_list<EventKind> kinds) {
    for (const EventKind kind : kinds) {
        EXPECT_GT(seen[kind], 0) << name_of(kind) << " never happened, so was never judged";
    }
}

TEST(Fairness, HoldsOnEveryTickAmongThings) {
    Tally seen;
    for (std::uint64_t seed = 1; seed <= 30 && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random = Random::stream(seed, 2);
        World world = start_world(rules_of(2), hall_of_things(random), {}, every<Temper>[seed % 3]);
        hasten(world);
        meddle(std::move(world), random, seconds(25), 1, seen);
    }
    using enum EventKind;
    expect_seen(seen, {harmed, hero_hurt, hero_died, knocked, tripped, slid, released, jar_burst,
                       gate_dropped, gate_broke, ignited, taunted});
}

/// Both start in the great hall, which is the heart or the round of Talos where there is one.
World brawl_in(Way way, std::uint64_t seed, Random& random) {
    const bool last = way.place == Place::lair;
    Labyrinth labyrinth = generate_depth(*rules_of(2), seed, last ? 4 : 3, way);
    const Rect hall = labyrinth.level.rooms.front().area;
    const auto any_floor = [&] {
        Tile tile;
        while (labyrinth.level.at(tile) != Terrain::floor) {
            tile.x = hall.x + random.below(hall.w);
            tile.y = hall.y + random.below(hall.h);
        }
        return tile;
    };
    labyrinth.hero = any_floor();
    labyrinth.minotaur = any_floor();
    World world = start_world(rules_of(2), labyrinth, {.last_depth = last, .wounds = last ? 1 : 3},
                              random.pick(every<Temper>), random);
    hasten(world);
    world.minotaur->state_ticks = world.rules->things.wakes_for - seconds(2);
    return world;
}

TEST(Fairness, HoldsInEveryPlaceUnderEveryOmenWithEveryRelic) {
    Tally seen;
    std::uint64_t seed = 0;
    for (const Place place : every<Place>) {
        for (const Omen omen : every<Omen>) {
            SCOPED_TRACE(std::string(name_of(place)) + ", " + std::string(name_of(omen)));
            Random random = Random::stream(++seed, 4);
            World world = brawl_in({place, omen}, seed, random);
            grant(world, every<Relic>[seed % count_of<Relic>]);
            grant(world, random.pick(every<Relic>));
            meddle(std::move(world), random, seconds(12), seconds(4), seen);
        }
    }
    using enum EventKind;
    expect_seen(seen, {hero_died, relic_acted, stone_fell, talos_stepped, knelt, rose, feinted});
}

/// A hall of things, with some of what only a journey brings, under any omen.
Labyrinth hall_of_wonders(Random& random) {
    Labyrinth made = hall_of_things(random);
    made.level.omen = random.pick(every<Omen>);
    for (const Terrain terrain : {Terrain::molten, Terrain::plinth, Terrain::cell, Terrain::slag}) {
        const int x = random.between(8, 13);
        made.level.terrain[{x, random.between(1, 4)}] = terrain;
    }
    return made;
}

TEST(Fairness, DISABLED_HoldsWithEveryPairOfRelics) {
    constexpr int halls = 4;
    Tally seen;
    std::uint64_t seed = 0;
    for (const Relic first : every<Relic>) {
        for (const Relic second : every<Relic>) {
            for (int hall = 0; first < second && hall < halls; ++hall) {
                Random random = Random::stream(++seed, 5);
                SCOPED_TRACE(std::string(name_of(first)) + " and " + std::string(name_of(second)) +
                             ", seed " + std::to_string(seed));
                World world =
                    start_world(rules_of(2), hall_of_wonders(random), {}, every<Temper>[hall]);
                hasten(world);
                grant(world, first);
                grant(world, second); // Refused, as at an altar, if both are devices.
                meddle(std::move(world), random, seconds(40), seconds(1), seen);
            }
        }
    }
    using enum EventKind;
    expect_seen(seen, {harmed, leapt, sawed, netted, cow_broke, talos_fell, cell_opened});
}

TEST(Preview, EveryHurtleEndsWhereItsCourseSaid) {
    int followed = 0;
    for (std::uint64_t seed = 1; seed <= 400; ++seed) {
        Random random = Random::stream(seed, 3);
        World world = start_world(rules_of(2), hall_of_things(random));
        world.hero.invincible = never;
        for (int i = 0; i < 2; ++i) {
            const Tile tile{random.between(8, 12), 5};
            world.devices.push_back({DeviceKind::bell, centre_of(tile), {0, tiles(1.5)}});
        }
        Minotaur& him = set_him_charging(world, Facing::left);
        him.heading = with_length({-tile_length, random.between(-2000, 2000)}, tile_length);
        const Course course = his_course(world).value_or(Course{});
        const Log log = [&] {
            Log all;
            while (state_traits[him.state].hurtling && world.tick < seconds(10)) {
                all = play(world, 1);
            }
            return all;
        }();
        EXPECT_EQ(log.count(EventKind::crashed), course.obstacle ? 1 : 0) << "seed " << seed;
        if (log.count(EventKind::fell_in_pit) > 0) continue;
        ++followed;
        EXPECT_LE(distance(him.position, course.points().back()), tiles(0.01)) << "seed " << seed;
    }
    EXPECT_GT(followed, 300);
}

} // namespace
} // namespace asterion::test
