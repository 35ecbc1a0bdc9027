#include "asterion/sound/hearing.hpp"
#include "asterion/sound/soundscape.hpp"
#include "asterion/world/queries.hpp"
#include "sound/effects.hpp"
#include "support/picture.hpp"
#include "tape.hpp"

#include <gmock/gmock.h>

#include <set>

namespace asterion::test {
namespace {

using sound::Bearing;
using sound::Soundscape;

/// The hero is at (12, 1). The way to the bottom row is round the west end.
World hairpin() {
    return world_of({
        "############################################",
        "#...........@.............................M#",
        "#######.####################################",
        "#######.####################################",
        "#######.####################################",
        "#######..........U##########################",
        "############################################",
    });
}

Events only(EventKind kind, Tile tile, int value = 0) {
    Events events;
    events.add(kind, centre_of(tile), value);
    return events;
}

/// Puts him there, and the hero on his guard.
void approach(World& world, Tile tile, MinotaurState state = MinotaurState::roam) {
    world.minotaur->position = centre_of(tile);
    world.minotaur->state = state;
    world.minotaur->warning = 1;
}

void wait(Soundscape& sound, World& world, Ticks ticks) {
    for (; ticks > 0; --ticks) {
        ++world.tick;
        sound.hear(world, {});
    }
}

std::vector<std::string_view> texts_of(const Soundscape& sound) {
    std::vector<std::string_view> texts;
    for (const sound::Caption& caption : sound.captions()) {
        texts.push_back(caption.text);
    }
    return texts;
}

TEST(Hearing, SoundWalksTheCorridors) {
    const World world = hairpin();
    const sound::Arrival round = sound::arrival_from(world, centre_of({15, 5}));
    EXPECT_EQ(round.steps, 17);
    EXPECT_EQ(sound::compass_of(round), Bearing::west) << "though it lies to the south-east";
    EXPECT_GT(round.hidden_steps, 8);

    const sound::Arrival straight = sound::arrival_from(world, centre_of({18, 1}));
    EXPECT_EQ(straight.steps, 6);
    EXPECT_EQ(sound::compass_of(straight), Bearing::east);
    EXPECT_EQ(straight.hidden_steps, 0);

    EXPECT_EQ(sound::arrival_from(world, centre_of({17, 5})).steps, 18) << "beside the amphora";
    EXPECT_EQ(sound::compass_of(sound::arrival_from(world, world.hero.position)), Bearing::here);
}

TEST(Hearing, NamesAllEightDirections) {
    const World world = world_of({".....", ".....", "..@..", ".....", "....."});
    int expected = 0;
    for (const Tile tile : {Tile{4, 2}, {4, 4}, {2, 4}, {0, 4}, {0, 2}, {0, 0}, {2, 0}, {4, 0}}) {
        EXPECT_EQ(sound::compass_of(sound::arrival_from(world, centre_of(tile))),
                  static_cast<Bearing>(++expected));
    }
}

TEST(Hearing, TheLayersFollowOnlyWhatTheHeroCouldKnow) {
    World world = hairpin();
    world.minotaur->state = MinotaurState::search;
    EXPECT_EQ(sound::tension_of(world).search, 0);
    approach(world, {20, 1}, MinotaurState::search);
    EXPECT_EQ(sound::tension_of(world).search, 1);
    EXPECT_EQ(sound::tension_of(world).hunt, 0);
    approach(world, {20, 1}, MinotaurState::hunt);
    EXPECT_EQ(sound::tension_of(world).hunt, 1);
    EXPECT_EQ(sound::tension_of(world).flight, 0);
    world.shades_woken = true;
    EXPECT_GT(sound::tension_of(world).flight, 0);
    world.outcome = Outcome::gored;
    EXPECT_EQ(sound::tension_of(world).hunt, 0);
}

TEST(Captions, KeepOneLineForASoundThatRepeatsAndThenExpire) {
    World world = hairpin();
    Soundscape sound;
    sound.hear(world, only(EventKind::hoofbeat, {15, 5}));
    ASSERT_THAT(texts_of(sound), testing::ElementsAre("Hooves, far"));
    EXPECT_EQ(sound.captions()[0].bearing, Bearing::west);
    EXPECT_TRUE(sound.captions()[0].danger);

    sound.hear(world, only(EventKind::hoofbeat, {15, 1}));
    ASSERT_THAT(texts_of(sound), testing::ElementsAre("Hooves, close"));
    EXPECT_EQ(sound.captions()[0].bearing, Bearing::east);
    wait(sound, world, seconds(3));
    EXPECT_TRUE(sound.captions().empty());
}

TEST(Captions, TellNothingThatCouldNotBeHeard) {
    const World world = hairpin();
    Soundscape sound;
    sound.hear(world, only(EventKind::hoofbeat, {42, 1}));
    EXPECT_TRUE(sound.captions().empty());
    sound.hear(world, only(EventKind::roared, {42, 1}));
    EXPECT_THAT(texts_of(sound), testing::ElementsAre("A roar"));
}

TEST(Captions, DangerOutlastsClatterAndASeekClearsAll) {
    World world = hairpin();
    Soundscape sound;
    using enum EventKind;
    for (const EventKind kind :
         {roared, rattled, amphora_broke, column_fell, winded, goal_opened}) {
        sound.hear(world, only(kind, {15, 1}));
    }
    EXPECT_THAT(texts_of(sound), testing::ElementsAre("A roar", "A column falls", "Out of breath",
                                                      "The way out opens"));
    world.tick += 500;
    sound.hear(world, {});
    EXPECT_TRUE(sound.captions().empty());
}

TEST(Captions, HeIsHeardEvenStandingStill) {
    World world = hairpin();
    approach(world, {5, 1});
    Soundscape sound;
    wait(sound, world, seconds(2));
    ASSERT_THAT(texts_of(sound), testing::ElementsAre("Heavy breathing"));
    EXPECT_EQ(sound.captions()[0].bearing, Bearing::west);
}

TEST(Soundscape, EveryEventHasASound) {
    World world = hairpin();
    world.terms.last_depth = true;
    world.outcome = Outcome::won;
    world.minotaur->wounds = world.rules->minotaur.wounds_per_depth;
    for (const EventKind kind : every<EventKind>) {
        Event event{kind, {}};
        if (kind == EventKind::harmed) event.value = static_cast<int>(Weapon::horns);
        if (kind == EventKind::blow_ended) event.value = 2;
        // The thread's hum dies away by itself, and a shade forms out of earshot.
        const bool silent = kind == EventKind::thread_dropped || kind == EventKind::shade_formed;
        EXPECT_NE(sound::effect_of(event, world).has_value(), silent) << name_of(kind);
    }
}

TEST(Soundscape, EveryEffectFileIsInTheTableAndEveryCaptionFits) {
    std::set<std::string> listed{"thread_hum_1", "fire_1"};
    for (const sound::Effect& effect : sound::effects) {
        EXPECT_LE(effect.caption.english.size(), 24U) << effect.name;
        for (int take = 1; take <= effect.takes; ++take) {
            listed.insert(std::string(effect.name) + "_" + std::to_string(take));
        }
    }
    for (const auto& entry : std::filesystem::directory_iterator(sound_folder)) {
        const std::string name = entry.path().stem().string();
        const bool is_a_take = name.find('_') != std::string::npos;
        EXPECT_EQ(listed.contains(name), is_a_take) << name;
    }
}

TEST(Soundscape, ReedsAndOilSoundUnderfoot) {
    const auto step_on = [](Terrain ground) {
        const Event step{EventKind::footstep, {}, static_cast<int>(ground)};
        return sound::effect_of(step, hairpin()).value_or(sound::EffectId{})->name;
    };
    EXPECT_EQ(step_on(Terrain::reeds), "step_reeds");
    EXPECT_EQ(step_on(Terrain::oil), "step_oil");
    EXPECT_EQ(step_on(Terrain::water), "step_water");
}

TEST(Captions, AChainIsHeardAsItsSecondWoundLands) {
    World world = hairpin();
    Soundscape sound;
    for (const Weapon weapon : {Weapon::fire, Weapon::horns}) {
        EXPECT_THAT(texts_of(sound), testing::Not(testing::Contains("Harm upon harm")));
        world.minotaur->blow.push_back(weapon);
        sound.hear(world, only(EventKind::wounded, {15, 1}, 1));
    }
    EXPECT_THAT(texts_of(sound), testing::Contains("Harm upon harm"));
}

TEST(Captions, FireIsHeardForAsLongAsItBurns) {
    World world = hairpin();
    world.flames.push_back({{12, 5}});
    Soundscape sound;
    wait(sound, world, seconds(4));
    ASSERT_THAT(texts_of(sound), testing::ElementsAre("Fire crackles"));
    EXPECT_EQ(sound.captions()[0].bearing, Bearing::west);
    world.flames = {{{40, 1}}};
    wait(sound, world, seconds(3));
    EXPECT_TRUE(sound.captions().empty()) << "that one is out of earshot";
}

TEST(Captions, UnderRulesTwoANearShadeWhispersRoundCorners) {
    const auto heard = [](World world) {
        Soundscape sound;
        wait(sound, world, seconds(5));
        return texts_of(sound);
    };
    EXPECT_THAT(heard(new_world_of({"@..", "##.", "S.."})),
                testing::ElementsAre("A shade whispers"));
    EXPECT_THAT(heard(new_world_of({"@...", "###.", "#S.."})), testing::IsEmpty());
    EXPECT_THAT(heard(world_of({"@..", "##.", "S.."})), testing::IsEmpty());
}

TEST(Captions, ACaptiveIsHeardRoundCorners) {
    const World world = hairpin();
    Soundscape sound;
    // As a cell does, the amphora stands where nobody can walk.
    sound.hear(world, only(EventKind::captive_called, {17, 5}, 6));
    sound.hear(world, only(EventKind::captive_called, {17, 5}, 7));
    ASSERT_THAT(texts_of(sound), testing::ElementsAre("A youth calls", "A maiden calls"));
    EXPECT_EQ(sound.captions()[0].bearing, Bearing::west);
    EXPECT_FALSE(sound.captions()[0].danger);
}

TEST(Captions, EveryEventOfTheJourneyHasOne) {
    const World world = hairpin();
    for (const EventKind kind : every<EventKind>) {
        if (kind < EventKind::offered) continue;
        Soundscape sound;
        sound.hear(world, only(kind, {15, 1}));
        EXPECT_EQ(sound.captions().size(), 1U) << name_of(kind);
    }
}

TEST(Captions, ARelicThatKeepsActingChimesOnlyNowAndThen) {
    World world = hairpin();
    Soundscape sound;
    sound.hear(world, only(EventKind::relic_acted, {12, 1}));
    const int fresh = sound.captions()[0].ticks_left;
    sound.hear(world, only(EventKind::relic_acted, {12, 1}));
    EXPECT_LT(sound.captions()[0].ticks_left, fresh);
    wait(sound, world, seconds(3));
    sound.hear(world, only(EventKind::relic_acted, {12, 1}));
    EXPECT_THAT(texts_of(sound), testing::ElementsAre("A relic chimes"));
}

TEST(Hearing, EchoesCarryHimTwiceAsFar) {
    World world = new_world_of({"@M"});
    const auto gain_at = [&](float steps) {
        return sound::placing_in(world, {.steps = steps}, sound::warning_reach).gain;
    };
    const float plain = gain_at(20);
    EXPECT_GT(plain, 0);
    EXPECT_EQ(gain_at(40), 0);
    world.level.omen = Omen::echoes;
    EXPECT_FLOAT_EQ(gain_at(40), plain);
    EXPECT_EQ(gain_at(Derived::hero_steps), 0) << "which stands for anywhere farther off";
}

TEST(Soundscape, EachPlaceHasItsOwnMusic) {
    std::set<sound::Music> beds;
    for (const Place place : every<Place>) {
        beds.insert(sound::bed_of(place));
    }
    EXPECT_EQ(beds.size(), count_of<Place>);
}

TEST(Soundscape, TheHeartIsHushedWhileHeKneelsAndFullOnceHeRises) {
    using sound::Music;
    World world = new_world_of({"@...M"});
    world.level.place = Place::lair;
    const auto music_in = [&](MinotaurState state) {
        world.minotaur->state = state;
        return sound::music_of(world);
    };
    EXPECT_EQ(music_in(MinotaurState::hunt), Music::lair);
    EXPECT_EQ(music_in(MinotaurState::retire), Music::vigil);
    world.minotaur->at_bay = true;
    EXPECT_EQ(music_in(MinotaurState::kneel), Music::vigil);
    EXPECT_EQ(music_in(MinotaurState::rise), Music::heart);
    EXPECT_EQ(music_in(MinotaurState::hunt), Music::heart);
    EXPECT_EQ(music_in(MinotaurState::retire), Music::heart);
    world.minotaur->wounds = wounds_to_beat(world);
    EXPECT_EQ(music_in(MinotaurState::dead), Music::lair);
}

TEST(Soundscape, PlaysOnWithNoDevice) {
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    Soundscape sound(sound_folder);
    sound.play(sound::Music::title);
    sound.play(sound::Ui::confirm);
    sound.pause();
    sound.hear(hairpin(), only(EventKind::bell_rang, {3, 1}));
    EXPECT_FALSE(sound.audible());
    EXPECT_THAT(texts_of(sound), testing::ElementsAre("Your bell rings"));
}

TEST(Soundscape, AllAssetsAreUnderTenAndAHalfMegabytes) {
    std::uintmax_t bytes = 0;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(ASTERION_SOURCE_DIR "/assets")) {
        if (entry.is_regular_file()) bytes += entry.file_size();
    }
    EXPECT_LT(bytes, 10'500'000U);
}

/// The real files through the real mixer, captured from the device.
class Mix : public testing::Test {
protected:
    void SetUp() override {
        sound.set_volumes(0, 100);
        ASSERT_TRUE(eventually([&] { return sound.audible(); }));
    }

    Stereo hoofbeat_at(Tile tile) {
        return tape.record(1.2, [&] { sound.hear(world, only(EventKind::hoofbeat, tile)); });
    }

    Tape tape;
    Soundscape sound{sound_folder};
    World world = hairpin();
};

TEST_F(Mix, HeCanBeFoundByEar) {
    const Stereo left = hoofbeat_at({8, 1});
    const Stereo right = hoofbeat_at({16, 1});
    EXPECT_GT(energy(left.left), energy(left.right) + 12);
    EXPECT_GT(energy(right.right), energy(right.left) + 12);

    const Stereo near = hoofbeat_at({14, 1});
    const Stereo far = hoofbeat_at({24, 1});
    const Stereo farthest = hoofbeat_at({34, 1});
    EXPECT_GT(energy(near), energy(far) + 2);
    EXPECT_GT(energy(far), energy(farthest) + 2);
    EXPECT_GT(peak(farthest.right), 500);

    // As many steps away as `far`, but round two corners.
    const Stereo hidden = hoofbeat_at({10, 5});
    const auto brightness = [](const Side& side) { return energy(treble(side)) - energy(side); };
    EXPECT_LT(brightness(hidden.left), brightness(far.right) - 8);

    const Stereo behind_rock = hoofbeat_at({15, 5});
    EXPECT_GT(energy(behind_rock.left), energy(behind_rock.right) + 12);
}

TEST_F(Mix, AFireRoarsFromItsSideUntilItIsOut) {
    world.flames = {{{16, 1}}, {{17, 1}}};
    const Stereo burning = tape.record(1.5, [&] { sound.hear(world, {}); });
    EXPECT_GT(peak(burning.right), 500);
    EXPECT_GT(energy(burning.right), energy(burning.left) + 12);
    world.flames.clear();
    tape.record(3, [&] { sound.hear(world, {}); });
    EXPECT_LT(peak(tape.record(0.5).right), 10);
}

TEST_F(Mix, NoStepIsLikeTheLast) {
    double last = 0;
    for (int step = 0; step < 6; ++step) {
        const Stereo out = tape.record(0.8, [&] {
            sound.hear(world, only(EventKind::footstep, {12, 1}));
        });
        EXPECT_GT(peak(out.left), 500);
        EXPECT_NE(energy(out), last);
        last = energy(out);
    }
}

TEST_F(Mix, TheHeartBeatsHarderAsHeNears) {
    const auto heart_at = [&](Tile tile) {
        approach(world, tile);
        // Less time passes than he stays silent for, and the snort beforehand dies away.
        tape.record(1.5, [&] { sound.hear(world, only(EventKind::snorted, tile)); });
        return energy(tape.record(1, [&] { wait(sound, world, seconds(1.2)); }));
    };
    const double far = heart_at({30, 1});
    EXPECT_GT(far, 60);
    EXPECT_GT(heart_at({14, 1}), far + 6);
}

TEST_F(Mix, EverythingAtOnceDoesNotClip) {
    sound.set_volumes(100, 100);
    approach(world, {13, 1}, MinotaurState::hunt);
    world.shades_woken = world.hero.holds_thread = true;
    tape.record(2, [&] { sound.hear(world, {}); });
    std::array<Events, 2> everything; // One list is too short for all the kinds.
    for (std::size_t kind = 0; kind < count_of<EventKind>; ++kind) {
        everything[kind % 2].add(static_cast<EventKind>(kind), world.minotaur->position);
    }
    const Stereo out = tape.record(3, [&] {
        for (std::size_t i = 0; i < 4; ++i) {
            sound.hear(world, everything[i % 2]);
        }
    });
    EXPECT_GT(peak(out.right), 28000);
    // Resampling finds peaks between the samples, which must not clip either.
    EXPECT_LT(std::max(peak(out.left), peak(out.right)), on_sdl2_compat() ? 32700 : 31000);
}

TEST_F(Mix, TheDrumsComeForAHuntAndAPauseHushesThem) {
    sound.set_volumes(100, 0);
    sound.hear(world, {});
    ASSERT_TRUE(eventually([&] { return peak(tape.record(0.1).left) > 0; }));
    const auto settled = [&](auto act) {
        tape.record(2, act);
        const Side side = tape.record(6).left;
        return energy(side) - 10 * std::log10(static_cast<double>(side.size()));
    };
    const double calm = settled([] {});
    approach(world, {20, 1}, MinotaurState::hunt);
    const double hunted = settled([&] { sound.hear(world, {}); });
    EXPECT_GT(hunted, calm + 4);
    EXPECT_LT(settled([&] { sound.pause(); }), hunted - 8);
    sound.set_volumes(0, 0);
    tape.record(3);
    EXPECT_EQ(peak(tape.record(0.5, [&] { sound.play(sound::Ui::confirm); }).left), 0);
}

} // namespace
} // namespace asterion::test
