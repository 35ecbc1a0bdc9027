#include "hero_sprite.hpp"

#include "asterion/render/journey_words.hpp"
#include "asterion/render/palette.hpp"
#include "render/base/colour_mixing.hpp"

namespace asterion::render {
namespace {

/// In pixels.
constexpr float toss_height = 44;
constexpr float leap_height = 26;

std::size_t outfit_of(std::optional<Kit> kit) {
    return kit ? index_of(*kit) + 1 : 0;
}

/// To one side of him if there is floor for it, where his bulk will not hide the body.
Spot toss_of(const World& world) {
    if (world.outcome != Outcome::gored || !world.minotaur) return {};
    const Spot hero = spot_of(world.hero.position);
    const float side = hero.x < spot_of(world.minotaur->position).x ? -1 : 1;
    for (const Spot way : {Spot{30 * side, 4}, {0, 26}, {-38 * side, 4}, {0, -30}}) {
        const auto is_floor = [&](float share) {
            return world.level.walkable(tile_under(hero + way * share));
        };
        if (is_floor(0.4F) && is_floor(0.8F) && is_floor(1.2F)) return way;
    }
    return {};
}

/// From 1 as the hero leaves the floor to 0 once he is back on it.
float leap_left(const World& world) {
    const bool leaps = world.hero.airborne > 0 && world.outcome == Outcome::playing;
    return leaps ? fraction(world.hero.airborne, world.rules->journey.leap_for) : 0;
}

} // namespace

HeroSprite::HeroSprite(const Atlas& atlas)
    : atlas_(atlas), shadow_(atlas["shadow"]), halo_(atlas["halo-small"]) {
    const auto dress = [&](std::optional<Kit> kit) {
        const auto tailor = [&, body = hero_figure_name(kit)](const std::string& ending) {
            return Costume{&atlas[body + ending], &atlas["hero" + ending + "-glow"]};
        };
        costumes_[outfit_of(kit)] = wardrobe_of<HeroAct>(tailor);
        deaths_[outfit_of(kit)] = tailor("-death");
    };
    dress({});
    std::ranges::for_each(every<Kit>, dress);
}

void HeroSprite::reset(const World& world) {
    sheet_ = atlas_.hold(*deaths_[outfit_of(world.rules->journey.kit)].body);
    since_ = {.ended = world.outcome == Outcome::playing ? 0 : long_ago};
    glide_ = {};
    toss_ = toss_of(world);
    motion_ = {spot_of(world.hero.position), spot_of(world.hero.position)};
}

void HeroSprite::observe(const World& world, const Events& events) {
    count_since(since_.thrown, events.has(EventKind::threw));
    count_since(since_.hurt, events.has(EventKind::hero_hit) || events.has(EventKind::knocked));
    count_since(since_.ended, world.outcome == Outcome::playing);
    if (events.has(EventKind::hero_died)) toss_ = toss_of(world);
    if (events.has(EventKind::leapt)) glide_ = spot_of(world.hero.leapt_from - world.hero.position);
    motion_.move_to(spot_of(world.hero.position) + glide_ * leap_left(world));
}

Pose HeroSprite::pose(const Frame& frame) const {
    const Hero& hero = frame.world.hero;
    const std::size_t outfit = outfit_of(frame.world.rules->journey.kit);
    const Costume& death = deaths_[outfit];
    const auto costume = [&](HeroAct act) {
        return costumes_[outfit][index_of(act)][index_of(hero.facing)];
    };
    const auto timed = [](Costume worn, int ticks) {
        return Pose{worn, worn.body->frame_at(ticks)};
    };
    const auto striding = [&](HeroAct act) {
        return Pose{costume(act), frame_of_stride(*costume(act).body, hero.stride,
                                                  frame.world.rules->hero.step_length)};
    };
    if (frame.world.outcome == Outcome::won) return timed(costume(HeroAct::walk), frame.clock);
    if (frame.world.outcome == Outcome::gored) {
        if (since_.ended < tossed_for) return {costume(HeroAct::hurt), 0};
        // He lands already on his way down.
        return timed(death, since_.ended - tossed_for + death.body->duration() / 2);
    }
    if (frame.world.outcome != Outcome::playing) return timed(death, since_.ended);
    if (hero.airborne > 0) {
        return timed(costume(HeroAct::leap), frame.world.rules->journey.leap_for - hero.airborne);
    }
    if (since_.hurt < costume(HeroAct::hurt).body->duration()) {
        return timed(costume(HeroAct::hurt), since_.hurt);
    }
    if (since_.thrown < costume(HeroAct::hurl).body->duration()) {
        return timed(costume(HeroAct::hurl), since_.thrown);
    }
    if (hero.task != Task::none) return timed(costume(HeroAct::kneel), frame.clock);
    if (hero.hidden) return {costume(HeroAct::sneak), 0};
    switch (hero.gait) {
    case Gait::sneak: return striding(HeroAct::sneak);
    case Gait::walk: return striding(HeroAct::walk);
    case Gait::sprint: return striding(HeroAct::sprint);
    case Gait::still: break;
    }
    return timed(costume(HeroAct::idle), frame.clock);
}

float HeroSprite::opacity(const Frame& frame) const {
    if (frame.world.outcome == Outcome::won) return 1 - fraction(since_.ended, 30);
    if (frame.world.outcome != Outcome::playing || frame.world.hero.invincible == 0) return 1;
    return frame.options.flashes ? 0.7F + 0.3F * frame.wave(14) : 0.6F;
}

/// He is in shadow while he hides, and blackens if fire kills him.
Color HeroSprite::tint(const World& world) const {
    if (world.outcome == Outcome::burnt)
        return mixed(platform::white, palette::umber, fraction(since_.ended, 45));
    return world.hero.hidden ? platform::rgb(0x8c9c94) : platform::white;
}

Figure HeroSprite::figure(const Frame& frame) const {
    const Pose now = pose(frame);
    const bool gored = frame.world.outcome == Outcome::gored;
    const float flown = gored ? fraction((real(since_.ended - 1) + frame.blend) / tossed_for) : 0;
    const float leap = leap_left(frame.world);
    return {.sprite = now.costume.body,
            .feet = nearest(frame.hero + toss_ * flown) + to_feet,
            .frame = now.frame,
            .opacity = opacity(frame),
            .lift = nearest(4 * toss_height * flown * (1 - flown) +
                            4 * leap_height * leap * (1 - leap)),
            .towers = (gored && flown < 1) || leap > 0,
            .shadow = &shadow_,
            .presence = frame.world.hero.hidden ? 0.2F : 0.6F,
            .outline = palette::sand,
            // His death or his leap is seen, whoever stands over him.
            .forward = is_death(frame.world.outcome) || leap > 0 ? 3 * tile_pixels : 0,
            .tint = tint(frame.world),
            .role = Role::hero};
}

void HeroSprite::draw_glow(const Frame& frame) const {
    const float torch = frame.world.hero.hidden ? 0.3F : 1 - fraction(since_.ended, 40);
    draw_shine(frame, figure(frame), *pose(frame).costume.glow, opacity(frame), halo_,
               faded(palette::ember, torch * (0.8F + 0.15F * frame.wave(23))));
}

} // namespace asterion::render
