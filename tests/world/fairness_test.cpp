#include "asterion/world/collision.hpp"
#include "support/hall_of_things.hpp"
#include "workshop.hpp"

#include <map>
#include <utility>

// The guarantees of rules 2, under random keys in halls full of things.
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

/// Judges each tick by its own clocks, and not by those that the rules keep.
class Umpire {
public:
    void judge(const World& before, const World& world, const Log& log) {
        const Minotaur& him = *world.minotaur;
        const int steps = steps_from_hero(world, tile_of(him.position)).value_or(99);
        near_for_ = steps <= 22 ? near_for_ + 1 : 0;
        const bool tumbles = him.state == State::stumble || him.state == State::slide;
        since_tumble_ = tumbles ? 0 : since_tumble_ + 1;
        since_seen_ = him.sees_hero ? 0 : since_seen_ + 1;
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

TEST(Fairness, HoldsOnEveryTickAmongThings) {
    std::map<EventKind, int> seen;
    for (std::uint64_t seed = 1; seed <= 30 && !HasFailure(); ++seed) {
        Random random = Random::stream(seed, 2);
        World world = start_world(rules_of(2), hall_of_things(random), {}, every<Temper>[seed % 3]);
        hasten(world);
        Meddler player;
        Umpire umpire;
        for (Ticks tick = 0; tick < seconds(25) && !HasFailure(); ++tick) {
            SCOPED_TRACE("seed " + std::to_string(seed) + ", tick " + std::to_string(tick));
            const World before = world;
            const Log log = play(world, 1, player.decide(world, random));
            umpire.judge(before, world, log);
            expect_bodies_fit(world);
            expect_derived_as_rebuilt(world);
            for (const Event& event : log.events) {
                ++seen[event.kind];
            }
            // Random keys die too soon to meet much, so the dead get up again.
            if (is_death(world.outcome)) {
                world.hero.hearts = world.rules->hero.hearts;
                world.hero.invincible = world.rules->hero.invincibility;
            }
            world.outcome = Outcome::playing;
        }
    }
    using enum EventKind;
    for (const EventKind kind : {harmed, hero_hurt, hero_died, knocked, tripped, slid, released,
                                 jar_burst, gate_dropped, gate_broke, ignited, taunted}) {
        EXPECT_GT(seen[kind], 0) << name_of(kind) << " never happened, so was never judged";
    }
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
