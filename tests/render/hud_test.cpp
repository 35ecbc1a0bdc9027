#include "asterion/world/queries.hpp"
#include "booth.hpp"

#include <functional>

namespace asterion::test {
namespace {

constexpr Color backdrop = platform::rgb(0x305070);

/// The HUD alone, on a plain ground.
Image hud_of(Booth& booth, const render::HudLabels& labels = {}) {
    booth.picture();
    booth.canvas.clear(backdrop);
    booth.hud.draw(booth.canvas, booth.world, booth.view, labels, booth.options);
    return booth.canvas.read();
}

int inked(const Image& image, PixelRect area) {
    return count_pixels(image, area, [](Color c) { return c != backdrop; });
}

TEST(Hud, EverythingThatItReportsShowsEvenInGrey) {
    using Change = std::pair<std::string_view, std::function<void(World&)>>;
    const std::vector<Change> changes{
        {"hearts", [](World& w) { w.hero.hearts = 1; }},
        {"stamina", [](World& w) { w.hero.stamina /= 2; }},
        {"winded", [](World& w) { w.hero.winded = true; }},
        {"noise", [](World& w) { w.hero.noise = 5; }},
        {"exposed", [](World& w) { w.hero.exposed = 30; }},
        {"lit",
         [](World& w) {
             w.level.terrain[{5, 3}] = Terrain::brazier;
         }},
        {"rope", [](World& w) { w.hero.satchel.materials.rope = 4; }},
        {"scrap", [](World& w) { w.hero.satchel.materials.scrap = 4; }},
        {"devices", [](World& w) { w.hero.satchel.devices[1] = 2; }},
        {"chosen", [](World& w) { w.hero.satchel.chosen = DeviceKind::deadfall; }},
        {"wounds", [](World& w) { w.minotaur->wounds = 1; }},
        {"temper", [](World& w) { w.minotaur->temper = Temper::wary; }},
        {"depth", [](World& w) { w.level.place = Place::lair; }},
    };
    Booth booth(duel());
    const Image before = hud_of(booth);
    for (const Change& change : changes) {
        booth.world = duel();
        change.second(booth.world);
        EXPECT_GT(differences_in_grey(before, hud_of(booth)), 8) << change.first;
    }
}

TEST(Hud, KeepsOutOfItsFreeAreaAtEverySizeAndInLargeText) {
    for (const PixelSize window : {PixelSize{400, 240},
                                   {1280, 720},
                                   {1366, 768},
                                   {1920, 1080},
                                   {2560, 1080},
                                   {3840, 2160}}) {
        Booth booth(duel(Temper::raging), real_atlas(), platform::layout_for(window).logical);
        booth.world.hero.satchel = {.materials = {8, 8}, .chosen = DeviceKind::rattle};
        booth.world.devices.push_back({.position = centre_of(Tile{2, 6})});
        for (const bool large : {false, true}) {
            booth.options.large_text = large;
            const PixelRect free = booth.hud.free_area(booth.canvas.size(), booth.options);
            EXPECT_GT(free.h, 120);
            for (int pass = 0; pass < 2; ++pass) { // His temper's lesson, then the objective.
                EXPECT_EQ(inked(hud_of(booth, {.use_key = "Space"}), free), 0)
                    << window.w << " " << large;
                booth.wait(seconds(10));
            }
            booth.reset();
        }
    }
}

TEST(Hud, EachRefusalIsExplainedInPlaceOfTheObjective) {
    Booth booth(duel());
    const PixelRect free = booth.hud.free_area(booth.canvas.size(), {});
    const PixelRect header = render::Hud::header_area(booth.canvas.size(), booth.world);
    const Image before = hud_of(booth);
    Image last = before;
    for (int refusal = 1; refusal < static_cast<int>(count_of<Refusal>); ++refusal) {
        booth.wait(1, only(EventKind::refused, booth.world.hero.position, refusal));
        const Image image = hud_of(booth);
        EXPECT_GT(differences_in_grey(last, image, header), 100) << refusal;
        EXPECT_EQ(inked(image, free), 0) << refusal;
        last = image;
    }
    booth.wait(seconds(3));
    EXPECT_EQ(differences_in_grey(before, hud_of(booth), header), 0);
    EXPECT_EQ(inked(hud_of(booth, {.silent = true}), header), 0);
}

TEST(Hud, HisPipsKeepToHisCornerHoweverMany) {
    for (const int wounds : {2, 4, 6}) {
        Booth booth(duel());
        Rules rules = *booth.world.rules;
        rules.minotaur.wounds_per_depth = wounds;
        booth.world.rules = SharedRules(std::move(rules));
        const Image whole = hud_of(booth);
        int lost = 0;
        while (++booth.world.minotaur->wounds < wounds) {
            const Image image = hud_of(booth);
            const int now = differences_in_grey(whole, image, {308, 18, 88, 14});
            EXPECT_GT(now, lost + 20);
            EXPECT_EQ(now, differences_in_grey(whole, image));
            lost = now;
        }
    }
}

TEST(Hud, SpendingTheLastMaterialsIsNotAnsweredWithAComplaint) {
    constexpr PixelRect beside_belt{150, 220, 100, 20};
    for (const EventKind spending : {EventKind::set, EventKind::threw}) {
        Booth booth(duel());
        booth.world.hero.satchel = {};
        const int silent = inked(hud_of(booth), beside_belt);
        booth.wait(1, only(EventKind::chose, booth.world.hero.position));
        EXPECT_GT(inked(hud_of(booth), beside_belt), silent + 100);
        booth.wait(1, only(spending, booth.world.hero.position));
        EXPECT_EQ(inked(hud_of(booth), beside_belt), silent);
    }
}

TEST(Hud, APickupFliesToItsCounter) {
    Booth booth(duel());
    const PixelRect free = booth.hud.free_area(booth.canvas.size(), {});
    booth.wait(10, only(EventKind::picked_up, booth.world.hero.position));
    EXPECT_GT(inked(hud_of(booth), free), 50);
    booth.wait(30);
    EXPECT_EQ(inked(hud_of(booth), free), 0);
}

TEST(Hud, ASpectatorHasNoBelt) {
    Booth booth(duel());
    constexpr PixelRect corner{200, 180, 200, 60};
    EXPECT_GT(inked(hud_of(booth), corner), 1000);
    EXPECT_EQ(inked(hud_of(booth, {.spectator = true}), corner), 0);
}

} // namespace
} // namespace asterion::test
