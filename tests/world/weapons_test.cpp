#include "workshop.hpp"
#include "world/things/things.hpp"

// What is true of every source of wounds, and of his armour against it.
namespace asterion::test {
namespace {

class EachWeapon : public testing::TestWithParam<Weapon> {
protected:
    static constexpr Tile spot{10, 2};

    /// He sleeps three tiles east of the thing, and the hero stands clear of its line.
    void build(Temper temper = Temper::proud) {
        Labyrinth labyrinth = hall(30, 5, {8, 4}, spot + Tile{3, 0});
        labyrinth.level.terrain[spot] = traits.stands.value_or(Terrain::floor);
        // With no track to walk, Talos stays on his plinth.
        if (weapon == Weapon::talos) labyrinth.level.terrain[spot] = Terrain::plinth;
        for (int y = 0; y < 5 && traits.mechanism == Mechanism::drops; ++y) {
            labyrinth.level.terrain[{spot.x, y}] = Terrain::gate;
        }
        world = start_world(rules_of(2), labyrinth, {}, temper);
    }

    void SetUp() override { build(); }

    void arm() {
        const int away = traits.mechanism == Mechanism::burns ? world.rules->things.flask_tiles : 1;
        work_at(world, spot - Tile{away, 0}, Facing::right,
                traits.device.value_or(DeviceKind::jaw_trap));
        int armed = 0;
        each_snare(arena_of(world), [&](const Snare& snare) { armed += snare.weapon == weapon; });
        ASSERT_EQ(armed, 1);
    }

    /// He charges at it, and whatever is tied is let go.
    Log meet() {
        set_him_charging(world, Facing::left);
        Events ignored;
        jolt(world, centre_of(spot), ignored);
        return play(world, seconds(0.75));
    }

    [[nodiscard]] Spoiler spoiler() const {
        Spoiler found = Spoiler::none;
        each_snare(arena_of(world), [&](const Snare& snare) { found = spoiler_of(world, snare); });
        return found;
    }

    Weapon weapon = GetParam();
    WeaponTraits traits = weapon_traits[weapon];
    World world;
};

TEST_P(EachWeapon, CostsWhatTheRulesSay) {
    arm();
    const Materials cost = world.rules->cost_of(weapon);
    EXPECT_GT(cost.rope + cost.scrap, 0);
    EXPECT_EQ(world.hero.satchel.materials.rope, 4 - cost.rope);
    EXPECT_EQ(world.hero.satchel.materials.scrap, 4 - cost.scrap);
}

TEST_P(EachWeapon, WoundsHimOnceAndBreaks) {
    arm();
    EXPECT_EQ(spoiler(), Spoiler::none);
    EXPECT_THAT(wounds_in(meet()), testing::ElementsAre(weapon));
    EXPECT_EQ(world.minotaur->wounds, 1);
    each_snare(arena_of(world), [](const Snare&) { ADD_FAILURE() << "it is still armed"; });
    EXPECT_EQ(world.level.at(spot), traits.broken.value_or(world.level.at(spot)));
    EXPECT_NE(world.level.at(spot), traits.stands);
}

TEST_P(EachWeapon, DoesNotWoundUnarmedEvenIfSetGoing) {
    if (traits.mechanism == Mechanism::burns) change_terrain(world, spot, Terrain::oil);
    Events events;
    do_free_deed(world, {terrain_traits[world.level.at(spot)].verb, spot}, events);
    meet();
    EXPECT_EQ(world.minotaur->wounds, 0);
}

TEST_P(EachWeapon, DoesNotWoundIfHeWatched) {
    world.minotaur->sees_hero = true;
    arm();
    EXPECT_EQ(spoiler(), Spoiler::watched);
    meet();
    EXPECT_EQ(world.minotaur->wounds, 0);
}

TEST_P(EachWeapon, DoesNotWoundNearBlood) {
    arm();
    world.minotaur->scars.push_back({centre_of(spot), never});
    EXPECT_EQ(spoiler(), Spoiler::blood);
    meet();
    EXPECT_EQ(world.minotaur->wounds, 0);
}

TEST_P(EachWeapon, DoesNotWoundHimOnHisGuard) {
    arm();
    world.minotaur->on_guard = never;
    meet();
    EXPECT_EQ(world.minotaur->wounds, 0);
}

TEST_P(EachWeapon, DoesNotWoundFromAfar) {
    arm();
    move_hero_to(world, {28, 4});
    meet();
    EXPECT_EQ(world.minotaur->wounds, 0);
}

TEST_P(EachWeapon, BringsHimBackInArmourAgainstIt) {
    arm();
    meet();
    EXPECT_THAT(world.minotaur->armour, testing::IsEmpty()) << "the blow is still falling";
    play_until(world, EventKind::blow_ended);
    EXPECT_THAT(world.minotaur->armour, testing::ElementsAre(traits.harm));
    EXPECT_GT(world.minotaur->on_guard, 0);
}

TEST_P(EachWeapon, TearsItsArmourOffInsteadOfWounding) {
    arm();
    Minotaur& him = *world.minotaur;
    him.armour = {traits.harm};
    EXPECT_EQ(spoiler(), Spoiler::armour);
    EXPECT_EQ(meet().count(EventKind::armour_torn), 1);
    ticks_until(world, [&] { return him.blow_left == 0; });
    EXPECT_EQ(him.wounds, 0);
    EXPECT_THAT(him.armour, testing::IsEmpty());
    EXPECT_EQ(him.on_guard, world.rules->minotaur.on_guard_for);
}

TEST_P(EachWeapon, MakesHimDropHisOldestPieceWhenHisTemperAllowsNoMore) {
    for (const Temper temper : every<Temper>) {
        build(temper);
        arm();
        std::vector<Harm> worn(every<Harm>.begin(), every<Harm>.end());
        std::erase(worn, traits.harm);
        worn.resize(static_cast<std::size_t>(world.rules->of(temper).armour));
        world.minotaur->armour = worn;
        meet();
        play_until(world, EventKind::blow_ended);
        worn.erase(worn.begin());
        worn.push_back(traits.harm);
        EXPECT_EQ(world.minotaur->armour, worn) << name_of(temper);
    }
}

TEST_P(EachWeapon, IsForeseenInHisCourse) {
    arm();
    set_him_charging(world, Facing::left);
    const Course course = his_course(world).value_or(Course{});
    ASSERT_EQ(course.hits().size(), 1U);
    EXPECT_EQ(course.hits()[0].weapon, weapon);
}

INSTANTIATE_TEST_SUITE_P(, EachWeapon, testing::ValuesIn(every<Weapon>),
                         [](const auto& each) { return std::string(name_of(each.param)); });

} // namespace
} // namespace asterion::test
