#include "effects.hpp"

#include "asterion/render/palette.hpp"
#include "render/figures/props.hpp"

namespace asterion::render {

void Effects::reset() {
    particles_.clear();
    dice_ = {};
    hit_stop_ = 0;
    alight_for_ = 0;
    pain_ = 0;
    flash_ = platform::transparent;
    landing_in_ = 0;
}

void Effects::observe(const World& world, const Events& events) {
    particles_.tick();
    pain_ = approach(pain_, 0.0F, 0.025F);
    flash_ = flash_.with_alpha(flash_.a - 14);
    for (const Event& event : events) {
        show_hero_event(world, event, events.has(EventKind::hero_hurt));
        show_minotaur_event(world, event);
        show_wreckage(world, event);
        show_thing_event(world, event);
        show_blow_event(world, event);
        show_rite(world, event);
        show_upheaval(world, event);
    }
    if (landing_in_ > 0 && --landing_in_ == 0) {
        dust(landing_, large_puff_, 12, 1.8F);
        spray(landing_, {18, palette::ochre, palette::bronze, 2, 4, 2});
        if (world.level.walkable(tile_under(landing_))) {
            particles_.stain(rubble_[world.level.place], 0, landing_);
        }
        shake(world, landing_, 6);
    }
    if (world.minotaur && world.outcome == Outcome::playing) {
        show_minotaur_state(world, *world.minotaur);
    }
    show_work(world);
    show_things_in_motion(world);
}

void Effects::show_hero_event(const World& world, const Event& event, bool by_a_thing) {
    const Spot place = spot_of(event.at);
    switch (event.kind) {
    case EventKind::footstep:
        step_on(event.as<Terrain>(), place,
                world.hero.gait == Gait::sprint ? &small_puff_ : nullptr);
        break;
    case EventKind::winded: spray(place, {5, palette::frost, palette::sky, 0.7F, 18}); break;
    case EventKind::picked_up:
    case EventKind::crafted:
        spray(place, {8, palette::gold, palette::ivory, 0.9F, 6, 1, true});
        play(glint_, place, 10, true);
        break;
    case EventKind::set:
    case EventKind::took_back: dust(place, small_puff_, 6, 0.8F); break;
    case EventKind::rattled:
    case EventKind::bell_rang:
        spray(place, {6, palette::gold, palette::amber, 1, 5, 1, true});
        break;
    case EventKind::shade_dissolved: play(dissolve_, place + Spot{0, 4}, 0, true); break;
    case EventKind::hero_hit:
        if (!by_a_thing) {
            spray(place, {16, palette::frost, palette::sky, 1.8F, 10, 1, true});
            flash(place, palette::sky);
        }
        shake(world, place, 4);
        pain_ = 1;
        stop_for(5);
        break;
    case EventKind::hero_died:
        if (event.as<Outcome>() == Outcome::gored) {
            bleed(place, 9, 14);
            mark(gore_mark_, place, 10);
            flash(place, palette::scarlet);
            stop_for(20);
        } else {
            play(burst_, place, 8, true);
            stop_for(10);
        }
        shake(world, place, 8);
        pain_ = 1.6F;
        break;
    default: break;
    }
}

void Effects::show_minotaur_event(const World& world, const Event& event) {
    const Spot place = spot_of(event.at);
    const Spot ahead = world.minotaur ? unit(spot_of(world.minotaur->heading)) : Spot{};
    switch (event.kind) {
    case EventKind::hoofbeat:
        step_on(event.as<Terrain>(), place, &puff_);
        shake(world, place,
              world.minotaur && world.minotaur->state == MinotaurState::charge ? 2.5F : 0.9F);
        break;
    case EventKind::snorted:
    case EventKind::sniffed:
        for (const float side : {-0.3F, 0.3F}) {
            particles_.add({.place = place + ahead * 12,
                            .drift = ahead * 0.6F + Spot{side, 0},
                            .height = 18,
                            .rise = -0.15F,
                            .life = 26,
                            .color = palette::ivory.with_alpha(170),
                            .sprite = &small_puff_});
        }
        break;
    case EventKind::roared: shake(world, place, 3); break;
    case EventKind::charged: dust(place - ahead * 8, large_puff_, 5, 1); break;
    case EventKind::crashed:
        play(burst_, place - ahead * 4, 16, true);
        dust(place - ahead * 4, large_puff_, 6, 1.3F);
        spray(place - ahead * 4, {12, palette::ochre, palette::ash, 1.6F, 16, 2});
        shake(world, place, 7);
        stop_for(3);
        break;
    case EventKind::wounded:
        bleed(place, 6 * event.value, 13);
        stop_for(5);
        if (world.rules->switches.things) break; // Its harm has a look of its own.
        play(burst_, place, 2, true);
        flash(place, palette::gold);
        shake(world, place, 7);
        stop_for(7);
        break;
    case EventKind::minotaur_died:
        bleed(place, 14, 18);
        stop_for(18);
        break;
    default: break;
    }
}

void Effects::show_wreckage(const World& world, const Event& event) {
    const Spot place = spot_of(event.at);
    switch (event.kind) {
    case EventKind::trap_sprung:
        if (is_trodden(event.as<DeviceKind>())) {
            particles_.add({.place = place, .life = 14, .sprite = &snap_, .glows = true});
        }
        spray(place, {16, palette::gold, platform::white, 2.4F, 3, 1, true});
        break;
    case EventKind::trap_wrecked:
        spray(place, {10, palette::silver, palette::iron, 1.8F, 2, 2});
        spray(place, {10, palette::gold, palette::ember, 2, 2, 1, true});
        dust(place, puff_, 5, 1);
        shake(world, place, 4);
        break;
    case EventKind::amphora_broke:
        spray(place, {18, terracotta, palette::sepia, 1.5F, 8, 2});
        dust(place, puff_, 4, 0.7F);
        shake(world, place, 1.5F);
        break;
    case EventKind::column_fell: topple(world, spot_of(feet_on(tile_of(event.at)))); break;
    case EventKind::goal_opened:
        dust(place, large_puff_, 10, 1.6F);
        spray(place, {24, palette::gold, palette::ivory, 2, 4, 1, true});
        camera_.shake(4);
        break;
    default: break;
    }
}

void Effects::topple(const World& world, Spot place) {
    const Sprite& column = falling_column_[world.level.place];
    // It is struck at the foot, and so falls back over him.
    const bool leftward = world.minotaur && spot_of(world.minotaur->position).x < place.x;
    particles_.add(
        {.place = place, .life = column.duration(), .sprite = &column, .flipped = leftward});
    landing_ = place + Spot{leftward ? -16.0F : 16.0F, -4};
    landing_in_ = column.duration();
}

void Effects::show_minotaur_state(const World& world, const Minotaur& him) {
    const Spot place = spot_of(him.position) + Spot{0, 3};
    const Spot ahead = unit(spot_of(him.heading));
    const auto every = [&](int ticks) { return world.tick % ticks == 0; };
    const bool bleeds = state_traits[him.state].limping || him.on_guard > 0;
    if (state_traits[him.state].over) return;
    if (bleeds && every(him.state == MinotaurState::flee ? 5 : 11)) {
        const int shape = dice_.random.below(blood_.period());
        particles_.stain(blood_, shape, place + dice_.any_way(4));
    }
    if (him.state == MinotaurState::charge && every(2)) {
        dust(place - ahead * 10, large_puff_, 1, 0.5F);
    }
    if (him.state == MinotaurState::wind_up && every(6)) {
        particles_.add({.place = place - ahead * 6,
                        .drift = dice_.any_way(0.4F) - ahead * 1.3F,
                        .rise = 0.25F,
                        .life = 24,
                        .color = palette::sand.with_alpha(170),
                        .sprite = &puff_});
    }
    if (him.state == MinotaurState::caught && every(14)) {
        spray(place, {3, palette::red, palette::blood, 1, 5});
    }
}

void Effects::show_work(const World& world) {
    const Hero& hero = world.hero;
    if (hero.task == Task::none || world.outcome != Outcome::playing || world.tick % 9 != 0) return;
    const Tile way = step_of(hero.facing);
    spray(spot_of(hero.position) + Spot{real(way.x * 6), real(way.y * 4)},
          {2, palette::gold, palette::ivory, 0.8F, 2, 1, true});
}

void Effects::step_on(Terrain ground, Spot place, const Sprite* dust_raised) {
    const Spot foot = place + Spot{0, 3};
    const Footing footing = terrain_traits[ground].footing;
    if (footing == Footing::water) {
        particles_.add(
            {.place = foot, .life = splash_.duration(), .sprite = &splash_, .flat = true});
        spray(foot, {5, palette::frost, palette::sky, 0.8F, 1});
    } else if (footing == Footing::bones) {
        spray(foot, {5, palette::ivory, palette::sand, 0.9F, 1});
    } else if (terrain_traits[ground].slick) {
        spray(foot, {3, palette::coal, palette::bronze, 0.6F, 1});
    } else if (dust_raised != nullptr) {
        dust(foot, *dust_raised, 2, 0.4F);
    }
}

void Effects::bleed(Spot place, int drops, float spread) {
    spray(place, {3 * drops, palette::red, palette::blood, 2, 10, 2});
    for (int i = 0; i < drops; ++i) {
        const int shape = dice_.random.below(blood_.period());
        particles_.stain(blood_, shape, place + dice_.any_way(spread));
    }
}

void Effects::spray(Spot place, const Spray& spray) {
    for (int i = 0; i < spray.count; ++i) {
        particles_.add({.place = place,
                        .drift = dice_.any_way(spray.speed),
                        .height = spray.height,
                        .rise = dice_.any(0.4F, 1.1F) * spray.speed,
                        .gravity = 0.11F,
                        .life = dice_.random.between(20, 44),
                        .color = i % 2 == 0 ? spray.first : spray.second,
                        .side = i % 3 == 0 ? 1 : spray.side,
                        .glows = spray.glows});
    }
}

void Effects::dust(Spot place, const Sprite& puff, int count, float speed) {
    for (int i = 0; i < count; ++i) {
        const Spot drift = dice_.any_way(speed);
        particles_.add({.place = place + drift * 3,
                        .drift = {drift.x, drift.y / 2},
                        .rise = dice_.any(0.05F, 0.25F),
                        .life = dice_.random.between(20, 26) + puff.size.w,
                        .color = palette::sand.with_alpha(120),
                        .sprite = &puff,
                        .flat = true});
    }
}

void Effects::play(const Sprite& sprite, Spot place, float height, bool glows) {
    particles_.add({.place = place,
                    .height = height,
                    .life = sprite.duration(),
                    .sprite = &sprite,
                    .glows = glows});
}

void Effects::mark(const Sprite& sprite, Spot place, float height) {
    particles_.add({.place = place,
                    .height = height,
                    .life = sprite.duration(),
                    .sprite = &sprite,
                    .glows = true,
                    .bold = true});
}

void Effects::shake(const World& world, Spot place, float pixels) {
    const float tiles_away = length(place - spot_of(world.hero.position)) / tile_pixels;
    camera_.shake(pixels * fraction((14 - tiles_away) / 10));
}

void Effects::flash(Spot place, Color color) {
    flash_place_ = place;
    flash_ = color;
}

void Effects::add_lights(const Frame& frame, Light& light) const {
    if (!frame.options.flashes) return;
    if (flash_.a > 0) light.add(frame, flash_place_, flash_, 8);
    light.add_alarm(fraction(pain_));
}

} // namespace asterion::render
