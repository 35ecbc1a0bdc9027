#include "asterion/bot/bot.hpp"
#include "asterion/world/queries.hpp"
#include "player.hpp"
#include "scenes/play/session.hpp"
#include "tracing_paper.hpp"

#include <cstdlib>
#include <iostream>

namespace asterion::test {
namespace {

using platform::PixelPoint;
using platform::PixelRect;
using render::Role;
using render::Sighting;

/// Counts of frames, but for the wounds.
struct Tally {
    int frames = 0;
    int outlined = 0; ///< Something was covered, and had its outline.
    int covered = 0;  ///< Something was covered, and had none.
    int with_him = 0; ///< He was in sight within 8 tiles.
    int him_off_screen = 0;
    int him_under_hud = 0;
    int with_shade = 0;
    int shade_off_screen = 0;
    int shade_under_hud = 0;
    int wounds = 0; ///< Within 8 tiles.
    int wounds_unseen = 0;
};

/// The real play screen on the least canvas, where there is least room.
class ClearView : public Player {
protected:
    ClearView() {
        auto painter = std::make_unique<TracingPaper>();
        paper = painter.get();
        canvas = {std::move(painter), platform::least_canvas};
    }

    const render::WorldView& view() { return context().session.display().view; }

    void draw() {
        paper->wipe();
        stage().draw(1);
    }

    /// The rows that the HUD may use, whether or not it does.
    bool is_under_hud(PixelPoint at) const { return at.y < 34 || at.y >= canvas.height() - 38; }

    void count_threats(Role role, int& near, int& off_screen, int& under_hud) {
        const PixelPoint hero = view().on_canvas(run().world.hero.position);
        std::array<bool, 3> any{};
        for (const Sighting& each : view().sightings()) {
            const PixelPoint off = each.feet - PixelPoint{0, 4} - hero;
            if (each.role != role || off.x * off.x + off.y * off.y > 128 * 128) continue;
            const PixelPoint middle{each.feet.x, each.area.y + each.area.h / 2};
            any[0] = true;
            any[1] = any[1] || !canvas.bounds().contains(middle);
            any[2] = any[2] || (canvas.bounds().contains(middle) && is_under_hud(middle));
        }
        near += any[0] ? 1 : 0;
        off_screen += any[1] ? 1 : 0;
        under_hud += any[2] ? 1 : 0;
    }

    void look() {
        draw();
        ++tally.frames;
        bool outlined = false;
        bool covered = false;
        for (const Sighting& each : view().sightings()) {
            // Fainter than this it is only coming into sight, or leaving it.
            if (each.opacity < 0.4F) continue;
            const TracingPaper::Verdict verdict = paper->judge(each);
            outlined = outlined || (verdict.covered && verdict.outlined);
            if (!verdict.covered || verdict.outlined) continue;
            covered = true;
            std::cout << "covered: role " << static_cast<int>(each.role) << " at " << each.feet.x
                      << "," << each.feet.y << ", seed " << run().seed.text << ", tick "
                      << run().ticks << "\n";
        }
        tally.outlined += outlined ? 1 : 0;
        tally.covered += covered ? 1 : 0;
        count_threats(Role::minotaur, tally.with_him, tally.him_off_screen, tally.him_under_hud);
        count_threats(Role::shade, tally.with_shade, tally.shade_off_screen, tally.shade_under_hud);
    }

    void count_wounds() {
        for (const Event& event : stage().events()) {
            if (event.kind != EventKind::wounded ||
                !within(event.at, run().world.hero.position, tiles(8))) {
                continue;
            }
            const PixelPoint at = view().on_canvas(event.at) - PixelPoint{0, 16};
            ++tally.wounds;
            tally.wounds_unseen += !canvas.bounds().contains(at) || is_under_hud(at) ? 1 : 0;
        }
    }

    /// Looks at one frame in `every`, and at the frame of each wound.
    void watch_a_bot(int seed, Ticks limit, int every) {
        bot::Bot bot;
        controls.set_pilot([&] { return bot.decide(run()); });
        stage().pose("play", start_run(rules_of(newest_rules), numbered_seed(seed)));
        for (int tick = 0; run().ticks < limit && run().outcome() == Outcome::playing; ++tick) {
            wait(1);
            if (stage().events().has(EventKind::descended) || scene() != "play") {
                stage().pose("play", run());
            } else if (tick % every == 0 || stage().events().has(EventKind::wounded)) {
                look();
                count_wounds();
            }
        }
        controls.set_pilot({});
    }

    /// A hall with the hero in the middle and the Minotaur `off` from him, both standing still.
    World& pose_hall(Vec off) {
        Labyrinth plan = labyrinth_of({">@M"});
        plan.level.terrain = {25, 25};
        plan.level.terrain.each_tile([&](Tile tile) { plan.level.terrain[tile] = Terrain::floor; });
        plan.hero = {12, 12};
        asterion::Run hall = start_run(rules_of(newest_rules), plan);
        hall.world.minotaur->position = hall.world.hero.position + off;
        hall.world.minotaur->state = MinotaurState::hunt;
        stage().pose("play", std::move(hall));
        return context().session.staged_world();
    }

    void settle_pose() {
        rebuild(context().session.staged_world());
        context().session.display().reset(run().world);
    }

    TracingPaper::Verdict verdict_on(Role role) {
        draw();
        const auto sightings = view().sightings();
        const auto found = std::ranges::find(sightings, role, &Sighting::role);
        EXPECT_NE(found, sightings.end());
        return found == sightings.end() ? TracingPaper::Verdict{} : paper->judge(*found);
    }

    TracingPaper* paper = nullptr;
    Tally tally;
};

TEST_F(ClearView, TheTracingPaperFindsWhatIsCoveredAndThinningPreventsIt) {
    pose_hall({tiles(4), 0});
    settle_pose();
    EXPECT_FALSE(verdict_on(Role::hero).covered);
    const Sighting hero = view().sightings().front();
    {
        const platform::ThinScope thin(canvas, view().thinning());
        canvas.fill(hero.area, platform::black);
    }
    EXPECT_FALSE(paper->judge(hero).covered);
    canvas.fill(hero.area, platform::black);
    EXPECT_TRUE(paper->judge(hero).covered);
    EXPECT_FALSE(paper->judge(hero).outlined);
}

TEST_F(ClearView, HeIsClearOfTheHudAtEightTilesInEveryDirection) {
    for (int step = 0; step < 16; ++step) {
        const double angle = step * std::acos(-1) / 8;
        pose_hall({static_cast<Length>(std::cos(angle) * tiles(7.95)),
                   static_cast<Length>(std::sin(angle) * tiles(7.95))});
        settle_pose();
        look();
        EXPECT_FALSE(is_under_hud(view().on_canvas(run().world.hero.position))) << step;
    }
    EXPECT_EQ(tally.with_him, 16);
    EXPECT_EQ(tally.him_off_screen + tally.him_under_hud + tally.covered, 0);
}

TEST_F(ClearView, AHeroOrATrapBehindHimShowsInOutline) {
    World& world = pose_hall({0, tiles(0.9)});
    world.devices.push_back({.position = world.hero.position + Vec{tiles(0.3), 0}});
    settle_pose();
    for (const Role role : {Role::hero, Role::thing}) {
        const TracingPaper::Verdict verdict = verdict_on(role);
        EXPECT_TRUE(verdict.outlined) << static_cast<int>(role);
    }
}

TEST_F(ClearView, TalosACowANetAndAnAthenianAreSightedAndHideNoHero) {
    const std::array<void (*)(World&, Position), 4> arrivals{
        [](World& it, Position at) {
            it.rigs.push_back({Weapon::talos, tile_of(at), at, {tile_length, 0}});
        },
        [](World& it, Position at) {
            it.devices.push_back({DeviceKind::cow, at});
        },
        [](World& it, Position at) {
            it.devices.push_back({DeviceKind::net, at});
        },
        [](World& it, Position at) {
            it.captives.push_back({3, at, Facing::down, Plight::freed});
        }};
    for (const auto& arrive : arrivals) {
        SCOPED_TRACE(&arrive - arrivals.data());
        World& world = pose_hall({tiles(6), 0});
        arrive(world, world.hero.position + Vec{0, tiles(0.2)});
        settle_pose();
        for (const Role role : {Role::hero, Role::thing}) {
            const TracingPaper::Verdict verdict = verdict_on(role);
            EXPECT_TRUE(!verdict.covered || verdict.outlined) << static_cast<int>(role);
        }
    }
}

TEST_F(ClearView, HisSignCoversNeitherAHeroNorATrapToHisNorth) {
    World& world = pose_hall({0, tiles(2.75)});
    settle_pose();
    EXPECT_FALSE(verdict_on(Role::hero).covered);
    world.minotaur->position = world.hero.position + Vec{tiles(4), tiles(2)};
    world.devices.push_back({.position = world.minotaur->position - Vec{0, tiles(3.2)}});
    settle_pose();
    EXPECT_FALSE(verdict_on(Role::thing).covered);
}

TEST_F(ClearView, NothingIsLostInABotsFirstMinute) {
    watch_a_bot(1, seconds(60), 30);
    EXPECT_GT(tally.with_him, 0);
    EXPECT_EQ(tally.covered + tally.him_off_screen + tally.wounds_unseen, 0);
}

/// The measurement of docs/picture.md.
TEST_F(ClearView, DISABLED_OverManyRuns) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): these tests have one thread.
    const char* asked = std::getenv("ASTERION_RUNS");
    for (int seed = 1; seed <= (asked != nullptr ? std::stoi(asked) : 200); ++seed) {
        watch_a_bot(seed, bot::time_limit, 15);
    }
    std::cout << tally.frames << " frames; covered with an outline " << tally.outlined
              << ", with none " << tally.covered << "\nMinotaur near in " << tally.with_him
              << "; off screen " << tally.him_off_screen << ", under the HUD "
              << tally.him_under_hud << "\nshade near in " << tally.with_shade << "; off screen "
              << tally.shade_off_screen << ", under the HUD " << tally.shade_under_hud << "\n"
              << tally.wounds << " wounds; unseen " << tally.wounds_unseen << "\n";
    EXPECT_EQ(tally.covered + tally.wounds_unseen, 0);
    // The camera glides, so it can be a moment late.
    EXPECT_LE(tally.him_off_screen, tally.with_him / 10000);
}

} // namespace
} // namespace asterion::test
