#include "workshop.hpp"
#include "world/things/things.hpp"

// Each relic has a scene that must come out one way with it, and the other way without.
namespace asterion::test {
namespace {

struct Bearer {
    std::optional<Relic> relic;

    [[nodiscard]] World in(Picture rows, Temper temper = Temper::proud) const {
        World world = new_world_of(rows, temper);
        if (relic) grant(world, *relic);
        return world;
    }
};

bool is_unhurt(const World& world) {
    return world.hero.hearts == world.rules->hero.hearts;
}

bool calls_him_to_a_knot(const Bearer& hero) {
    World world = hero.in({">@.......................M"});
    stand_him(world, Facing::right).state = State::roam;
    play(world, 1, {.face = Facing::right, .use = true, .choose = DeviceKind::knot});
    play(world, seconds(1));
    return world.minotaur->state == State::hunt && world.minotaur->last_sensed == Tile{2, 0};
}

bool sees_him_through_rock(const Bearer& hero) {
    World world = hero.in({">@...", "####.", "M...."});
    play(world, 1, threading);
    return world.minotaur->last_known == Tile{0, 2};
}

bool draws_the_thread_unfelt(const Bearer& hero) {
    World world = hero.in({">@..................S"});
    return play(world, seconds(1), threading).count(EventKind::shade_noticed) == 0;
}

bool ties_without_rope_and_hauls_back(const Bearer& hero) {
    World world = hero.in({">@.X...........M"});
    work_at(world, {2, 0}, Facing::right);
    Events events;
    jolt(world, centre_of({3, 0}), events);
    play(world, seconds(3));
    EXPECT_EQ(world.rigs.size() == 1, world.hero.satchel.materials.rope == 4);
    return world.rigs.size() == 1 && world.rigs[0].loosed == 0;
}

bool vaults_a_charge(const Bearer& hero) {
    World world = hero.in({">......@.....M......"});
    set_him_charging(world, Facing::left).hurtle_left = world.rules->minotaur.charge_length;
    play(world, seconds(0.8), sprinting(go(1, 0)));
    return world.outcome == Outcome::playing && world.hero.position.x > world.minotaur->position.x;
}

bool sprints_over_a_pit(const Bearer& hero) {
    World world = hero.in({">@.P......"});
    play(world, seconds(1), sprinting(go(1, 0)));
    return tile_of(world.hero.position).x > 3;
}

bool is_refreshed_by_a_near_miss(const Bearer& hero) {
    World world = hero.in({">........@......", "............M..."});
    world.hero.stamina = 0;
    set_him_charging(world, Facing::left);
    play(world, seconds(0.5));
    return world.hero.stamina == world.rules->hero.full_stamina;
}

bool taunts_a_wary_one_in_a_passage(const Bearer& hero) {
    World world =
        hero.in({">...............", "........@....M..", "................"}, Temper::wary);
    set_him_after(world);
    return play(world, 2, threading).count(EventKind::taunted) == 1;
}

bool has_a_decoy_charged(const Bearer& hero) {
    World world = hero.in({">............M..", "................", "................",
                           "................", "........@.......", "................"});
    work_at(world, {8, 0}, Facing::right, DeviceKind::cow);
    set_him_after(world);
    const Log log = play(world, seconds(2));
    return log.count(EventKind::charged) == 1 && log.count(EventKind::cow_broke) == 1;
}

bool holds_him_without_a_wound(const Bearer& hero) {
    World world = hero.in({">.@......M"}, Temper::raging);
    work_at(world, {5, 0}, Facing::right, DeviceKind::net);
    set_him_after(world);
    play(world, seconds(2));
    return world.minotaur->state == State::caught && world.minotaur->wounds == 0;
}

bool throws_him_on_from_a_trap(const Bearer& hero) {
    World world = hero.in({">@.....^M"});
    set_him_after(world);
    play_until(world, EventKind::wounded);
    play(world, seconds(1));
    return tile_of(world.minotaur->position).x <= 5;
}

bool takes_wreckage_apart(const Bearer& hero) {
    World world = hero.in({">.@v.."});
    play(world, 1, press_craft);
    play(world, seconds(0.5), go(1, 0));
    return world.hero.satchel.materials.scrap == 1 && world.level.at({3, 0}) == Terrain::floor;
}

bool has_unseen_things_on_the_map(const Bearer& hero) {
    const World world = hero.in({">@....", "#####.", "VR...."});
    return world.visited.at({0, 2}) != 0 && world.pickups[0].seen;
}

bool throws_fire(const Bearer& hero) {
    World world = hero.in({">@......W..."});
    play(world, 1, {.face = Facing::right, .use = true, .choose = DeviceKind::ember});
    play(world, seconds(1));
    return is_burning(world, {8, 0});
}

bool trails_twelve_tiles_of_oil(const Bearer& hero) {
    World world = hero.in({">@...................."});
    play(world, seconds(9), sneaking(go(1, 0)));
    const Rig* wick = find_rig(world, {12, 0});
    return std::ranges::count(world.level.terrain.cells(), Terrain::oil) == 12 && wick != nullptr &&
           wick->weapon == Weapon::fire;
}

bool stands_in_fire(const Bearer& hero) {
    World world = hero.in({">.@.."});
    ignite(world, {2, 0}, false, true);
    play(world, seconds(5));
    return is_unhurt(world);
}

bool burns_what_is_over_the_water(const Bearer& hero) {
    World world = hero.in({">.@=~~~W"});
    play(world, 1, press_craft);
    play(world, seconds(7));
    EXPECT_THAT(world.flames, testing::IsEmpty());
    EXPECT_EQ(world.level.at({5, 0}), Terrain::water);
    return world.level.at({7, 0}) == Terrain::ash;
}

bool pays_off_one_shade(const Bearer& hero) {
    World world = hero.in({">.@.S"});
    play_until(world, EventKind::shade_dissolved);
    const bool paid = is_unhurt(world);
    world.hero.invincible = 0;
    world.shades = {{.position = world.hero.position}};
    EXPECT_EQ(play(world, 1).count(EventKind::hero_hit), 1) << "the second always hits";
    return paid;
}

bool keeps_shades_off_by_standing(const Bearer& hero) {
    World world = hero.in({">.@....S...."});
    play(world, seconds(12));
    return is_unhurt(world);
}

bool has_shades_slow_him(const Bearer& hero) {
    World world = hero.in({">@...........MS"});
    set_him_after(world);
    const Length pace = world.rules->of(Temper::proud).hunt_speed * ticks_per_second;
    return his_pace(world, threading) < pace * 9 / 10;
}

bool leaves_no_blood(const Bearer& hero) {
    World world = hero.in({">@...^.M"});
    set_him_after(world);
    play_until(world, EventKind::blow_ended);
    return world.minotaur->scars.empty();
}

bool releases_from_afar_by_a_crash(const Bearer& hero) {
    World world = hero.in({">@X.......B.M"});
    work_at(world, {1, 0}, Facing::right);
    set_him_charging(world, Facing::left);
    return play_until(world, EventKind::crashed).count(EventKind::released) == 1;
}

bool survives_one_goring(const Bearer& hero) {
    World world = hero.in({">.@.M"});
    set_him_after(world);
    play(world, seconds(1));
    const bool survived = world.outcome == Outcome::playing;
    EXPECT_EQ(world.hero.hearts, survived ? 1 : 0);
    play(world, seconds(5));
    EXPECT_EQ(world.outcome, Outcome::gored) << "the second always kills";
    return survived;
}

bool takes_two_for_a_heart(const Bearer& hero) {
    World world = hero.in({">.@A"});
    play(world, 1, press_use);
    world.offer->relics = {Relic::saw, Relic::obol, Relic::salve};
    const int hearts = world.hero.hearts;
    return play(world, 3, {.pick = 1}).count(EventKind::relic_taken) == 2 && hearts == 1;
}

bool salvages_his_armour(const Bearer& hero) {
    World world = hero.in({">@...^.M"});
    set_him_after(world).armour = {Harm::bite};
    play_until(world, EventKind::armour_torn);
    return world.pickups.size() == 4 && world.minotaur->torn == 0;
}

bool arms_under_his_nose(const Bearer& hero) {
    World world = hero.in({">@V...M"});
    world.minotaur->sees_hero = true;
    work_at(world, {1, 0}, Facing::right);
    return !world.rigs.at(0).watched;
}

bool crafts_as_at_an_anvil(const Bearer& hero) {
    World world = hero.in({">.@."});
    world.hero.satchel.materials = {1, 2};
    return play(world, 1, press_craft).count(EventKind::crafted) == 1 &&
           world.hero.satchel.materials.scrap == 1;
}

bool hides_against_a_wall(const Bearer& hero) {
    World world = hero.in({">.@....M", "........"});
    play(world, 1);
    stand_him(world, Facing::left).state = State::roam;
    play(world, seconds(1));
    return world.minotaur->state == State::roam;
}

bool keeps_a_wire_that_has_tripped_him(const Bearer& hero) {
    World world = hero.in({">@.......M"});
    work_at(world, {6, 0}, Facing::right, DeviceKind::bell);
    set_him_after(world);
    play_until(world, EventKind::tripped);
    return world.devices.size() == 1;
}

bool is_healed_by_a_chain(const Bearer& hero) {
    World world = hero.in({">@..........M"});
    Events events;
    strike(world, set_him_after(world), Weapon::jaw_trap, events);
    strike(world, *world.minotaur, Weapon::horns, events);
    play_until(world, EventKind::blow_ended);
    return world.hero.hearts == world.rules->hero.hearts + 1;
}

struct RelicScene {
    bool (*play)(const Bearer&) = nullptr;
};

constexpr Table<Relic, RelicScene> relic_scenes{{
    {Relic::spiral_shell, {calls_him_to_a_knot}},
    {Relic::ariadnes_crown, {sees_him_through_rock}},
    {Relic::beeswax, {draws_the_thread_unfelt}},
    {Relic::pulley, {ties_without_rope_and_hauls_back}},
    {Relic::leapers_belt, {vaults_a_charge}},
    {Relic::wax_wings, {sprints_over_a_pit}},
    {Relic::crane_dance, {is_refreshed_by_a_near_miss}},
    {Relic::red_cloak, {taunts_a_wary_one_in_a_passage}},
    {Relic::wooden_cow, {has_a_decoy_charged}},
    {Relic::net, {holds_him_without_a_wound}},
    {Relic::double_spring, {throws_him_on_from_a_trap}},
    {Relic::saw, {takes_wreckage_apart}},
    {Relic::compass, {has_unseen_things_on_the_map}},
    {Relic::fennel_stalk, {throws_fire}},
    {Relic::leaking_lamp, {trails_twelve_tiles_of_oil}},
    {Relic::salve, {stands_in_fire}},
    {Relic::naphtha, {burns_what_is_over_the_water}},
    {Relic::obol, {pays_off_one_shade}},
    {Relic::snake_goddess, {keeps_shades_off_by_standing}},
    {Relic::libation, {has_shades_slow_him}},
    {Relic::lethe_water, {leaves_no_blood}},
    {Relic::earth_shaker, {releases_from_afar_by_a_crash}},
    {Relic::glaucus_herb, {survives_one_goring}},
    {Relic::black_sail, {takes_two_for_a_heart}},
    {Relic::tongs, {salvages_his_armour}},
    {Relic::cap_of_hades, {arms_under_his_nose}},
    {Relic::smiths_hammer, {crafts_as_at_an_anvil}},
    {Relic::grey_mantle, {hides_against_a_wall}},
    {Relic::gut_string, {keeps_a_wire_that_has_tripped_him}},
    {Relic::ichor, {is_healed_by_a_chain}},
}};

TEST(EachRelic, DoesWhatCannotBeDoneWithoutIt) {
    for (const Relic relic : every<Relic>) {
        SCOPED_TRACE(std::string(name_of(relic)));
        EXPECT_TRUE(relic_scenes[relic].play({relic}));
        EXPECT_FALSE(relic_scenes[relic].play({}));
    }
}

TEST(Relics, TheLeapersBeltForgivesAnySprintButOneStraightAwayFromHim) {
    const auto survives = [](Command command) {
        World world = Bearer{Relic::leapers_belt}.in({">........@.M"});
        set_him_charging(world, Facing::left).hurtle_left = world.rules->minotaur.charge_length;
        // The passage is one tile wide, so there is no getting out of his way.
        world.minotaur->position.x = world.hero.position.x + tiles(1);
        return play(world, seconds(0.6), command).count(EventKind::leapt) == 1 &&
               world.outcome == Outcome::playing;
    };
    EXPECT_TRUE(survives(sprinting(go(1, 0))));
    EXPECT_TRUE(survives(sprinting(go(0, 1))));
    EXPECT_TRUE(survives(sprinting(go(0, -1))));
    EXPECT_FALSE(survives(sprinting(go(-1, 0))));
    EXPECT_FALSE(survives(go(1, 0)));
}

TEST(Relics, TheBlackSailSlowsShades) {
    const auto floated = [](const Bearer& hero) {
        World world = hero.in({">@..................S"});
        play(world, seconds(1), threading);
        const Length from = world.shades.at(0).position.x;
        play(world, seconds(2), threading);
        return from - world.shades.at(0).position.x;
    };
    const Length usual = floated({});
    ASSERT_GT(usual, tiles(1));
    EXPECT_NEAR(floated({Relic::black_sail}) * 100.0 / usual,
                rules_of(newest_rules)->journey.sail_per_cent, 3);
}

TEST(Relics, AreNotForRulesOne) {
    World world = world_of({">.@"});
    EXPECT_FALSE(grant(world, Relic::saw));
}

TEST(Relics, FireMeltsTheWings) {
    World world = Bearer{Relic::wax_wings}.in({">.@.P..."});
    ignite(world, {2, 0}, false, true);
    play(world, seconds(1));
    EXPECT_TRUE(is_spent(world, Relic::wax_wings));
    play(world, seconds(1), sprinting(go(1, 0)));
    EXPECT_EQ(tile_of(world.hero.position).x, 3);
}

TEST(Relics, HeSearchesAboutAKnotAndDoesNotRoarOverAndOver) {
    World world = Bearer{Relic::spiral_shell}.in({">@....", "#####.", "...M.."});
    world.devices.push_back({DeviceKind::knot, centre_of({0, 2})});
    stand_him(world, Facing::left).state = State::roam;
    EXPECT_EQ(play(world, seconds(4)).count(EventKind::roared), 1);
}

TEST(CarryDown, RenewsWhatLastsADepthAndKeepsTheRest) {
    World above = new_world_of({">@..M"});
    for (const Relic relic :
         {Relic::obol, Relic::glaucus_herb, Relic::compass, Relic::black_sail}) {
        grant(above, relic);
    }
    above.hero.obol_paid = above.hero.satchel.herb_eaten = true;
    above.hero.satchel.rescued = {4};

    World below = new_world_of({">@....", "#####.", "V...M."});
    below.hero.satchel.devices[index_of(DeviceKind::flask)] = 1;
    carry_down(below, above.hero.satchel);
    EXPECT_FALSE(is_spent(below, Relic::obol));
    EXPECT_TRUE(is_spent(below, Relic::glaucus_herb));
    EXPECT_NE(below.visited.at({0, 2}), 0);
    EXPECT_EQ(below.hero.hearts, 1);
    EXPECT_THAT(below.hero.satchel.rescued, testing::ElementsAre(4));
    EXPECT_EQ(below.hero.satchel.devices[index_of(DeviceKind::flask)], 1) << "an omen's gift";
}

} // namespace
} // namespace asterion::test
