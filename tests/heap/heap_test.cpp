#include "asterion/bot/bot.hpp"
#include "asterion/core/distance_field.hpp"
#include "asterion/core/field_of_view.hpp"
#include "asterion/sound/soundscape.hpp"
#include "asterion/world/queries.hpp"
#include "desktop/rig.hpp"
#include "heap.hpp"

namespace asterion::test {
namespace {

using heap::allocations_in;

/// A bot that can be killed would make each test's length depend on the balance of the rules.
asterion::Run charmed_run(std::uint64_t seed, Mode mode = Mode::hunt) {
    asterion::Run run = start_run(numbered_seed(seed), mode);
    run.world.hero.invincible = bot::time_limit;
    return run;
}

TEST(Heap, TheCountersCount) {
    heap::watch_sdl();
    const std::int64_t before = heap::live_bytes();
    void* memory = nullptr;
    EXPECT_EQ(allocations_in([&] { memory = ::operator new(1000); }), 1);
    EXPECT_EQ(heap::live_bytes(), before + 1000);
    ::operator delete(memory);
    EXPECT_EQ(heap::live_bytes(), before);
    EXPECT_EQ(allocations_in([] { SDL_free(SDL_malloc(1)); }), 1);
}

TEST(Heap, AFieldAndAViewAreReusedWithoutAllocating) {
    const Mask open(50, 50, 1);
    DistanceField field(open);
    FieldOfView view;
    view.cast(open, {0, 0}, 10);
    const auto reuse = [&] {
        field.flood({3, 4}, 5);
        field.flood({30, 4});
        view.cast(open, {25, 25}, 10);
    };
    EXPECT_EQ(allocations_in(reuse), 0);
}

TEST(Heap, NoTickAllocatesButTheOneThatStartsADepth) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        asterion::Run run = charmed_run(seed, seed == 1 ? Mode::flight : Mode::hunt);
        bot::Bot bot;
        Events events;
        while (run.outcome() == Outcome::playing && run.ticks < seconds(600)) {
            const Command command = bot.decide(run);
            const std::int64_t count = allocations_in([&] { advance(run, command, events); });
            if (events.has(EventKind::descended)) continue;
            ASSERT_EQ(count, 0) << "seed " << seed << ", tick " << run.ticks;
        }
    }
}

/// The whole loop, with sound and no log.
class HeapInPlay : public ::testing::Test {
protected:
    void SetUp() override {
        // sdl2-compat allocates in every frame, so there only the game's own allocations count.
        if (!on_sdl2_compat()) heap::watch_sdl();
        use_dummy_drivers();
        game.emplace(app::Launch{.window = platform::least_canvas,
                                 .renderer = store::RendererChoice::software},
                     clock);
        const sound::Soundscape& sound = game->stage().context().sound;
        for (int waits = 0; waits < 12'000 && !sound.audible(); ++waits) {
            SDL_Delay(10);
        }
        ASSERT_TRUE(sound.audible());
        game->stage().context().controls.set_pilot([this] { return command; });
    }

    /// Lets a bot play, and counts the frames of play that allocate. The bot thinks between frames.
    int allocating_frames(int frames) {
        scenes::Stage& stage = game->stage();
        int count = 0;
        for (; frames > 0 && stage.scene_name() == "play"; --frames) {
            command = bot.decide(*stage.run());
            const std::int64_t allocations = allocations_in([&] { game->turn(); });
            const bool steady =
                !stage.events().has(EventKind::descended) && stage.scene_name() == "play";
            if (steady && allocations > 0) ++count;
        }
        return count;
    }

    /// The screen and the recording make their buffers in the first frame.
    void begin_play(asterion::Run run) {
        game->stage().pose("play", std::move(run));
        allocating_frames(1);
    }

    /// Lets the bot play unseen until it has him running at a trap on that depth.
    bool skip_to_a_lure(asterion::Run& run, int depth) {
        for (Events events; run.outcome() == Outcome::playing && run.ticks < bot::time_limit;) {
            run.world.hero.invincible = bot::time_limit;
            if (run.depth == depth && objective_of(run.world) == Objective::lure &&
                run.world.minotaur->state == MinotaurState::hunt) {
                return true;
            }
            advance(run, bot.decide(run), events);
        }
        return false;
    }

    FakeClock clock;
    std::optional<app::Game> game;
    bot::Bot bot;
    Command command;
};

TEST_F(HeapInPlay, NoSteadyFrameAllocates) {
    scenes::Context& context = game->stage().context();
    // A hint is remembered on disk when it is first shown, which is not steady.
    context.settings.game.hints = false;
    context.settings.audio.captions = true;
    begin_play(charmed_run(1));
    EXPECT_EQ(allocating_frames(seconds(10)), 0) << "exploring";

    for (int depth = 1; depth <= tuning::depth_count; ++depth) {
        asterion::Run run = *game->stage().run();
        ASSERT_TRUE(skip_to_a_lure(run, depth));
        // A copy has lost its spare capacity, which loading a save restores in the same way.
        rebuild(run.world);
        begin_play(std::move(run));
        EXPECT_EQ(allocating_frames(seconds(8)), 0) << "luring him on depth " << depth;
        ASSERT_EQ(game->stage().scene_name(), "play");
    }

    context.debug = true;
    allocating_frames(1);
    EXPECT_EQ(allocating_frames(seconds(2)), 0) << "with the debug overlay";
}

TEST_F(HeapInPlay, MemoryIsFlatOverAHundredRuns) {
    // Labyrinths differ in size, so each reading is taken in the same one.
    const auto bytes_after_runs = [&](std::uint64_t first, std::uint64_t last) {
        for (std::uint64_t seed = last + 1; seed-- > first;) {
            for (const std::string_view scene : {"map", "play"}) {
                game->stage().pose(scene, charmed_run(seed));
                game->turn();
            }
            bot = bot::Bot{};
            allocating_frames(3);
        }
        return heap::live_bytes();
    };
    const std::int64_t early = bytes_after_runs(1, 10);
    // The sound's own thread may hold a little at either moment.
    EXPECT_LT(bytes_after_runs(1, 100) - early, 4096);
}

TEST(Heap, WholeRunsLeaveNothingBehind) {
    rules_of(1); // They are made once, and kept.
    const std::int64_t before = heap::live_bytes();
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        asterion::Run run = start_run(numbered_seed(seed));
        EXPECT_GT(bot::play(run, bot::Kind::lurer).ticks, 0);
    }
    EXPECT_EQ(heap::live_bytes(), before);
}

} // namespace
} // namespace asterion::test
