#include "asterion/core/error.hpp"
#include "asterion/core/random.hpp"
#include "asterion/platform/mixer.hpp"
#include "tape.hpp"

#include <SDL_events.h>
#include <gmock/gmock.h>

namespace asterion::test {
namespace {

using platform::Mixer;
using platform::Priority;
using platform::Voices;

Stereo mixed(Voices& voices, std::size_t frames) {
    Side stereo(2 * frames);
    voices.mix(stereo);
    return sides_of(stereo);
}

std::string ogg(const std::string& name) {
    return sound_folder + "/" + name + ".ogg";
}

TEST(Voices, AVitalShotAlwaysFindsAVoiceAndNothingLessTakesIt) {
    const Side hush(8000, 0);
    const Side cue(2000, 10000);
    Voices voices;
    for (std::size_t i = 0; i < Voices::shot_count; ++i) {
        ASSERT_TRUE(voices.play(hush, {}));
    }
    EXPECT_FALSE(voices.play(hush, {.priority = Priority::low}));
    EXPECT_TRUE(voices.play(cue, {.priority = Priority::vital}));
    for (int i = 0; i < 100; ++i) {
        voices.play(hush, {});
    }
    EXPECT_NEAR(mixed(voices, 1000).left.back(), 10000, 2);
    for (int i = 0; i < 100; ++i) {
        EXPECT_TRUE(voices.play(cue, {.priority = Priority::vital}));
    }
}

TEST(Voices, AHardPanLeavesTheFarEarSomething) {
    const Side cue(2000, 10000);
    Voices voices;
    voices.play(cue, {.placing = {.pan = -1}});
    const Stereo out = mixed(voices, 3000);
    EXPECT_NEAR(energy(out.left) - energy(out.right), 16, 0.5);
}

TEST(Voices, StoppingFadesOutOnlyThatTagAndWithoutAClick) {
    const Side cue(32000, 8000);
    Voices voices;
    voices.play(cue, {.tag = 1});
    voices.play(cue, {.placing = {.gain = 0.5F}, .tag = 2});
    mixed(voices, 500);
    voices.stop(1);
    const Side out = mixed(voices, 8000).left;
    EXPECT_NEAR(out.back(), 4000, 2);
    EXPECT_LT(peak(treble(out)), 10);
}

TEST(Voices, LoopsOfOneLengthKeepInStepWheneverTheyEnter) {
    Side beat(1000, 0);
    beat[10] = 8000;
    Voices alone;
    Voices joined;
    for (Voices* voices : {&alone, &joined}) {
        voices->loop(0, beat, {});
        mixed(*voices, 1337);
    }
    joined.loop(1, beat, {});
    mixed(alone, 32000);
    mixed(joined, 32000);
    EXPECT_NEAR(peak(mixed(joined, 1000).left), 2 * peak(mixed(alone, 1000).left), 3);
}

TEST(Limiter, NothingPassesTheCeilingAndQuietSoundIsUntouched) {
    platform::Limiter limiter;
    Random random{1};
    for (int burst = 0; burst < 3000; ++burst) {
        const int level = random.chance(10) ? random.between(30000, 900000) : 100;
        for (int left = random.between(1, 90); left > 0; --left) {
            const auto value = static_cast<float>(random.between(-level, level));
            ASSERT_LE(std::abs(limiter.pass({0, value})[1]), platform::Limiter::ceiling + 1);
        }
    }
    for (int i = 0; i < platform::sample_rate; ++i) {
        limiter.pass({1000, 1000});
    }
    EXPECT_NEAR(limiter.pass({1000, 1000})[0], 1000, 0.01);
}

/// The sharpest bend where a loop joins, over the sharpest within 20 ms on either side.
double seam_of(platform::Sample loop) {
    constexpr std::size_t reach = platform::sample_rate / 50;
    const std::array join{loop[loop.size() - 2], loop.back(), loop[0], loop[1]};
    const int around =
        std::max({peak(treble(loop.first(reach))), peak(treble(loop.last(reach))), 8});
    return static_cast<double>(peak(treble(join))) / around;
}

TEST(Mixer, NoLoopHasAClickAtItsSeam) {
    const Tape tape;
    std::vector<std::string> loops;
    for (const char* name :
         {"palace", "title", "cisterns", "lair", "search", "hunt", "flight", "thread_hum_1",
          "fire_1", "magazines", "garden", "foundry", "vigil", "heart", "ship"}) {
        loops.push_back(ogg(name));
    }
    const Mixer mixer(loops, {});
    ASSERT_TRUE(eventually([&] { return mixer.ready(); }));
    for (std::size_t i = 0; i < loops.size(); ++i) {
        EXPECT_LT(seam_of(mixer.sample(i)), 2) << loops[i];
    }
    // The measure does tell: a bed cut off at its highest point fails it.
    const platform::Sample bed = mixer.sample(0);
    EXPECT_GT(seam_of({bed.begin(), std::max_element(bed.begin(), bed.end())}), 10);

    EXPECT_EQ(mixer.sample(4).size(), mixer.sample(5).size()) << "the layers would drift apart";
    EXPECT_EQ(mixer.sample(4).size(), mixer.sample(6).size()) << "the layers would drift apart";
}

TEST(Mixer, AStreamComesRoundWithNoGap) {
    const Tape tape;
    Mixer mixer({ogg("thread_hum_1")}, {ogg("thread_hum_1")});
    mixer.stream(0);
    ASSERT_TRUE(eventually([&] { return peak(tape.record(0.1).left) > 0; }));
    tape.record(2);
    const std::size_t period = mixer.sample(0).size() * tape_rate() / platform::sample_rate;
    const Side out = tape.record(7).left;
    ASSERT_GT(out.size(), 2 * period);
    EXPECT_GT(peak(out), 1000);
    for (std::size_t i = 0; i < period; ++i) {
        ASSERT_NEAR(out[i], out[i + period], 2) << i;
    }
}

TEST(Mixer, NoStreamStartsDuringARest) {
    const Tape tape;
    Mixer mixer({}, {ogg("title")});
    // Only its length is read: long enough that no loaded machine outlasts it.
    mixer.rest_during(Side(std::size_t{120} * platform::sample_rate));
    EXPECT_EQ(peak(tape.record(3, [&] { mixer.stream(0); }).left), 0);
}

TEST(Mixer, NamesAFileThatIsMissingOrNotSound) {
    using testing::HasSubstr;
    using testing::ThrowsMessage;
    EXPECT_THAT([] { const Mixer mixer({ogg("moo")}, {}); },
                ThrowsMessage<FileError>(HasSubstr("moo.ogg: this sound file is missing")));
    EXPECT_THAT([] { const Mixer mixer({}, {ASTERION_SOURCE_DIR "/LICENSE"}); },
                ThrowsMessage<FileError>(HasSubstr("LICENSE: not an Ogg")));
}

TEST(Mixer, ADamagedFileCostsOnlyItself) {
    const Tape tape;
    const std::string damaged = (tape.folder() / "damaged.ogg").string();
    std::ofstream(damaged) << "OggS and then nothing of use";
    Mixer mixer({damaged, ogg("bell_1")}, {damaged});
    mixer.stream(0);
    ASSERT_TRUE(eventually([&] { return mixer.ready(); }));
    EXPECT_TRUE(mixer.sample(0).empty());
    EXPECT_GT(peak(tape.record(1, [&] { mixer.voices()->play(mixer.sample(1), {}); }).left), 1000);
}

TEST(Mixer, PlaysOnWhenItsDeviceGoesAwayAndTakesUpTheNext) {
    const Tape tape;
    if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "needs a file that fails writes";
    const std::string good_device = SDL_getenv("SDL_DISKAUDIOFILE");
    // SDL disconnects a device that it cannot write to.
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
    Mixer mixer({ogg("bell_1")}, {ogg("title")});
    mixer.stream(0);
    ASSERT_TRUE(eventually([] {
        SDL_PumpEvents(); // SDL 3 holds the news back until then.
        return SDL_HasEvent(SDL_AUDIODEVICEREMOVED) == SDL_TRUE;
    }));
    EXPECT_TRUE(mixer.voices()->play(mixer.sample(0), {}));

    SDL_setenv("SDL_DISKAUDIOFILE", good_device.c_str(), 1);
    ASSERT_TRUE(eventually([&] {
        mixer.recover();
        return std::filesystem::exists(good_device);
    }));
    tape.record(3);
    EXPECT_TRUE(eventually([&] { return peak(tape.record(0.2).left) > 1000; })) << "no music";
}

TEST(Mixer, LooksForALostDeviceWithNoNewsOfOneButIgnoresOneThatItNeverUsed) {
    const Tape tape;
    const std::string device = SDL_getenv("SDL_DISKAUDIOFILE");
    Mixer mixer({ogg("bell_1")}, {});
    const auto unplug = [&](Uint32 id) {
        SDL_Event event{};
        event.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = id};
        SDL_PushEvent(&event);
        mixer.recover();
    };
    ASSERT_TRUE(eventually([&] { return mixer.ready(); }));
    SDL_setenv("SDL_DISKAUDIOFILE", "/no/such/folder/device", 1);
    unplug(0);
    EXPECT_TRUE(mixer.ready());
    unplug(2);
    EXPECT_FALSE(mixer.ready());
    SDL_setenv("SDL_DISKAUDIOFILE", device.c_str(), 1);
    EXPECT_TRUE(eventually([&] {
        mixer.recover();
        return mixer.ready();
    }));
}

} // namespace
} // namespace asterion::test
