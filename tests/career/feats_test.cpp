#include "asterion/career/athenians.hpp"
#include "asterion/world/relics.hpp"
#include "watched.hpp"

// Each feat has one scene, played twice: to earn it, and to fall just short.
namespace asterion::test {
namespace {

/// A wire throws him across burning oil onto horns, and over a jaw trap if there is one.
void run_gauntlet(Watched& scene, bool trap, std::vector<Harm> armour = {}, int wounds = 3) {
    scene.begin(new_world_of({">...V..............", "...@..............M"}, Temper::proud,
                             {.wounds = wounds}));
    World& world = scene.world();
    work_at(world, {5, 0}, Facing::left);
    work_at(world, {8, 1}, Facing::right, DeviceKind::bell);
    work_at(world, {7 - world.rules->things.flask_tiles, 1}, Facing::right, DeviceKind::flask);
    if (trap) world.devices.push_back({.position = centre_of({8, 1})});
    set_him_after(world).armour = std::move(armour);
    scene.play_until(EventKind::tripped, threading);
    scene.play(seconds(2), threading);
}

void three_harms_or_two(Watched& scene, bool earns) {
    run_gauntlet(scene, earns);
}

void charge_into(Watched& scene, Terrain terrain, bool armed) {
    scene.begin(new_world_of({">.........M", "...........", "....@......"}));
    change_terrain(scene.world(), {4, 0}, terrain);
    if (armed) work_at(scene.world(), {5, 0}, Facing::left);
    set_him_charging(scene.world(), Facing::left);
    scene.play(seconds(2));
}

void burst_walls(Watched& scene, bool earns) {
    scene.begin(new_world_of({">...&...M", "....&....", "....&....", ".........", "......@.."}));
    scene.world().hero.invincible = never;
    for (int row = 0; row < (earns ? 3 : 2); ++row) {
        set_him_charging(scene.world(), Facing::left).position = centre_of({8, row});
        scene.play_until(EventKind::wall_burst);
    }
}

void slide_onto_horns(Watched& scene, bool earns) {
    scene.begin(new_world_of({">...V.===.......", "...@..===......M"}));
    work_at(scene.world(), {5, 0}, Facing::left);
    set_him_after(scene.world()).armour.assign(earns ? 0 : 1, Harm::blade);
    scene.play_until(EventKind::slid, threading);
    scene.play(seconds(2), threading);
}

void taunt_over_trap(Watched& scene, bool earns) {
    scene.begin(new_world_of({">..@..^..M", ".........."}));
    set_him_after(scene.world()).charge_cooldown = earns ? 0 : never;
    scene.play_until(EventKind::harmed, {.thread = earns});
}

void shut_gate_on_him(Watched& scene, bool earns) {
    scene.begin(new_world_of({">@....+.....M"}));
    if (earns) change_terrain(scene.world(), {6, 0}, Terrain::shut_gate);
    scene.world().hero.invincible = never;
    set_him_after(scene.world());
    scene.play(seconds(3), threading);
}

void hide_from_hoofbeat(Watched& scene, bool earns) {
    scene.begin(new_world_of({">.@..."}));
    change_terrain(scene.world(), {2, 0}, Terrain::reeds);
    scene.play_until(EventKind::hid);
    scene.tell(EventKind::hoofbeat, 0, centre_of({earns ? 4 : 5, 0}) - Vec{1, 0});
}

void take_relic(Watched& scene, std::span<const Relic> held, Relic taken) {
    set_last_trap(scene);
    for (const Relic relic : held) {
        grant(scene.world(), relic);
    }
    scene.play_until(EventKind::offered, press_use);
    scene.world().offer->relics = {taken};
    scene.play_until(EventKind::relic_taken, {.pick = 1});
}

void lead_captive(Watched& scene, Picture rows, Ticks short_by) {
    scene.begin(new_world_of(rows));
    scene.world().hero.invincible = never;
    scene.play(seconds(1), go(1, 0));
    scene.world().captives.push_back({3, centre_of({5, 0}), Facing::down, Plight::freed});
    scene.play(scene.run.rules().journey.rescue_for - short_by, threading);
}

/// Wins, having first done `something` unless the feat is to be earned.
template <void (*Something)(Watched&)>
void win_without(Watched& scene, bool earns) {
    set_last_trap(scene);
    if (!earns) Something(scene);
    win(scene);
}

void pull_thread(Watched& scene) {
    scene.play(1, threading);
}

void sprint_a_step(Watched& scene) {
    scene.play(3, sprinting(go(0, -1)));
}

void pray_once(Watched& scene) {
    take_relic(scene, {}, Relic::saw);
}

void meet_a_shade(Watched& scene) {
    scene.world().shades.push_back({scene.world().hero.position});
    scene.play_until(EventKind::hero_hit);
    scene.world().shades.clear();
}

template <EventKind Kind, int Times>
void told_times(Watched& scene, bool earns) {
    set_last_trap(scene);
    for (int time = earns ? 0 : 1; time < Times; ++time) {
        scene.tell(Kind);
    }
}

/// One blow from each, but for the last if the feat is to be missed.
template <Weapon... Weapons>
void told_wounds(Watched& scene, bool earns) {
    set_last_trap(scene);
    constexpr std::array weapons{Weapons...};
    for (std::size_t i = 0; i + (earns ? 0 : 1) < weapons.size(); ++i) {
        scene.tell_blow(std::span(weapons).subspan(i, 1));
    }
}

void told_chains(Watched& scene, bool earns) {
    set_last_trap(scene);
    constexpr std::array chain{Weapon::pit, Weapon::axe, Weapon::gate};
    scene.tell_blow(chain);
    scene.tell_blow(chain);
    scene.tell_blow(std::span(chain).first(earns ? 2 : 1));
}

void win_in_time(Watched& scene, bool earns) {
    set_last_trap(scene);
    spring_trap(scene);
    scene.play(seconds(90) - scene.run.ticks - (earns ? 1 : 0));
    walk_out(scene);
}

void win_as(Watched& scene, const Loadout& loadout) {
    Watched other;
    set_last_trap(other);
    other.world().rules = rules_for(loadout);
    win(other);
    career::credit(scene.progress, other.chronicle.earnings(other.run, "other"));
}

void play_dailies(Watched& scene, bool earns) {
    for (const int day : {0, 1, 2, 3, 4, 5, earns ? 6 : 7}) {
        set_last_trap(scene);
        scene.run.mode = Mode::daily;
        scene.run.seed = daily_seed(std::int64_t{55 + day} * 86'400); // Over a month's end.
        win(scene);
        scene.credited();
    }
}

struct Attempt {
    std::string_view feat;
    void (*play)(Watched& scene, bool earns);
};

constexpr std::array five_relics{Relic::saw, Relic::compass, Relic::obol, Relic::salve,
                                 Relic::beeswax};

const std::array<Attempt, career::feat_count> attempts{{
    {"first_blood",
     [](Watched& scene, bool earns) {
         set_last_trap(scene);
         scene.world().minotaur->armour.assign(earns ? 0 : 1, Harm::bite);
         spring_trap(scene);
     }},
    {"two_harms",
     [](Watched& scene, bool earns) {
         run_gauntlet(scene, false, {earns ? Harm::bite : Harm::burn});
     }},
    {"three_harms", three_harms_or_two},
    {"chainmaker", told_chains},
    {"headlong",
     [](Watched& scene, bool earns) {
         run_gauntlet(scene, false, {Harm::burn, earns ? Harm::bite : Harm::blade});
     }},
    {"anointed", slide_onto_horns},
    {"come_here", taunt_over_trap},
    {"last_breath",
     [](Watched& scene, bool earns) {
         set_last_trap(scene);
         scene.world().hero.hearts = earns ? 1 : 2;
         spring_trap(scene);
     }},
    {"stripped",
     [](Watched& scene, bool earns) {
         run_gauntlet(scene, true, {Harm::burn, Harm::blade, earns ? Harm::bite : Harm::crush});
     }},
    {"never_twice", three_harms_or_two},
    {"four_harms",
     told_wounds<Weapon::pit, Weapon::jaw_trap, Weapon::gate, Weapon::axe, Weapon::fire>},
    {"whatever_is_near", told_wounds<Weapon::pit, Weapon::pit, Weapon::jaw_trap, Weapon::gate,
                                     Weapon::axe, Weapon::horns, Weapon::fire>},
    {"one_trick",
     [](Watched& scene, bool earns) {
         run_gauntlet(scene, false, {}, earns ? 1 : 2);
         walk_out(scene);
     }},
    {"good_vintage", told_wounds<Weapon::great_jar, Weapon::gate, Weapon::great_jar>},
    {"cast_in_bronze",
     [](Watched& scene, bool earns) { charge_into(scene, Terrain::molten, earns); }},
    {"the_nail", told_wounds<Weapon::deadfall, Weapon::talos>},
    {"new_doors", burst_walls},
    {"not_at_home", shut_gate_on_him},
    {"only_reeds", hide_from_hoofbeat},
    {"bull_dancer", told_times<EventKind::leapt, 3>},
    {"laid_to_rest", told_times<EventKind::shade_dissolved, 10>},
    {"threadless", win_without<pull_thread>},
    {"unhurried", win_without<sprint_a_step>},
    {"short_visit", win_in_time},
    {"laden",
     [](Watched& scene, bool earns) {
         take_relic(scene, std::span(five_relics).first(earns ? 5 : 4), Relic::tongs);
     }},
    {"devout",
     [](Watched& scene, bool earns) {
         take_relic(scene, five_relics, earns ? Relic::double_spring : Relic::tongs);
     }},
    {"this_way",
     [](Watched& scene, bool earns) { lead_captive(scene, {">@......"}, earns ? 0 : 1); }},
    {"under_his_nose",
     [](Watched& scene, bool earns) {
         lead_captive(scene, {earns ? ">@.......M" : ">@......#M"}, 0);
     }},
    {"daylight",
     [](Watched& scene, bool earns) {
         set_last_trap(scene);
         spring_trap(scene);
         if (earns) walk_out(scene);
     }},
    {"scarlet_sail",
     [](Watched& scene, bool earns) {
         set_last_trap(scene);
         scene.world().hero.satchel.rescued.resize(earns ? 3 : 2);
         win(scene);
     }},
    {"no_jaws",
     [](Watched& scene, bool earns) {
         run_gauntlet(scene, !earns, {}, 2);
         walk_out(scene);
     }},
    {"godless", win_without<pray_once>},
    {"unmarked", win_without<meet_a_shade>},
    {"one_life",
     [](Watched& scene, bool earns) {
         set_last_trap(scene,
                       {.difficulty = earns ? Difficulty::hard : Difficulty::normal, .wounds = 1});
         win(scene);
     }},
    {"let_him_live",
     [](Watched& scene, bool earns) {
         set_last_trap(scene, {.flight = true});
         scene.run.mode = Mode::flight;
         move_hero_to(scene.world(), {earns ? 0 : 2, 0});
         scene.play(1);
     }},
    {"whole_house",
     [](Watched& scene, bool earns) {
         set_last_trap(scene);
         scene.progress.totals = {{"wounds.jaw_trap", 1}};
         for (const Weapon& weapon : std::span(every<Weapon>).subspan(earns ? 1 : 2)) {
             scene.tell_blow({&weapon, 1});
         }
     }},
    {"seven_dawns", play_dailies},
    {"five_hands",
     [](Watched& scene, bool earns) {
         for (const Kit kit : std::span(every<Kit>).subspan(earns ? 0 : 1)) {
             win_as(scene, {.kit = kit});
         }
     }},
    {"twice_seven",
     [](Watched& scene, bool earns) {
         set_last_trap(scene);
         for (int who = 0; who < athenian_count; ++who) {
             scene.tell(EventKind::rescued, earns ? who : std::max(who, 1));
         }
     }},
    {"last_tribute", [](Watched& scene, bool earns) { win_as(scene, {.year = earns ? 9 : 8}); }},
}};

TEST(Feats, EachIsEarnedByItsScene) {
    for (std::size_t i = 0; i < career::feat_count; ++i) {
        const career::Feat& feat = career::feats()[i];
        SCOPED_TRACE(feat.name);
        ASSERT_EQ(attempts[i].feat, feat.name);
        Watched scene;
        attempts[i].play(scene, true);
        EXPECT_TRUE(is_earned(scene.credited(), feat));
    }
}

TEST(Feats, EachIsMissedByOne) {
    for (std::size_t i = 0; i < career::feat_count; ++i) {
        const career::Feat& feat = career::feats()[i];
        SCOPED_TRACE(feat.name);
        Watched scene;
        attempts[i].play(scene, false);
        EXPECT_EQ(progress_of(scene.credited(), feat), feat.goal - 1);
    }
}

} // namespace
} // namespace asterion::test
