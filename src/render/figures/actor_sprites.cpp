#include "actor_sprites.hpp"

#include "asterion/render/journey_words.hpp"
#include "asterion/render/palette.hpp"
#include "asterion/world/collision.hpp"
#include "asterion/world/queries.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/journey_views.hpp"

#include <type_traits>

namespace asterion::render {
namespace {

/// His armour from the skin outward.
constexpr std::array armour_order{Harm::burn, Harm::bite, Harm::blade, Harm::crush};
/// How he takes each harm, and for how long.
struct Flinch {
    MinotaurAct act = MinotaurAct::caught;
    Ticks lasts = 0;
};
constexpr Table<Harm, Flinch> flinches{{
    {Harm::bite, {MinotaurAct::caught, seconds(0.4)}},
    {Harm::crush, {MinotaurAct::crushed, seconds(0.5)}},
    {Harm::blade, {MinotaurAct::cut, seconds(0.45)}},
    {Harm::burn, {MinotaurAct::burning, seconds(1)}},
}};
/// A blow shows him wherever he is, for this long and then while it holds him.
constexpr Ticks wound_shows_for = seconds(1);
/// A gored hero is in the air this long, and rises this many pixels.
constexpr Ticks tossed_for = seconds(0.6);
constexpr float toss_height = 44;
/// He gets to his feet this long before he is awake.
constexpr Ticks rises_for = seconds(3);

/// How many pixels of him a pit hides.
constexpr float pit_depth = 13;

/// In the heart he is on his feet after this long, and roars.
constexpr Ticks stands_up_for = seconds(0.6);
constexpr float leap_height = 26;

/// Whose sprites a temper wears. Paint is a layer over them, and brings its own eyes.
struct Guise {
    std::string_view body;
    std::string_view paint{};
    Color glare = palette::red;
    std::string_view glow{}; ///< Whose glow it borrows, if it has none of its own.
};
constexpr Table<Temper, Guise> guises{{
    {Temper::proud, {"minotaur-proud"}},
    {Temper::wary, {"minotaur-wary"}},
    {Temper::raging, {"minotaur-raging"}},
    {Temper::cunning, {"minotaur-wary", "minotaur-ashen", palette::moss}},
}};

/// `pose` is the end of a sprite's name, such as "-walk-left".
Costume costume_named(const Atlas& atlas, const Guise& guise, const std::string& pose) {
    const std::string body = std::string(guise.body) + pose;
    if (!guise.glow.empty())
        return {&atlas[body], &atlas[std::string(guise.glow) + pose + "-glow"]};
    if (guise.paint.empty()) return {&atlas[body], &atlas[body + "-glow"]};
    const std::string paint = std::string(guise.paint) + pose;
    return {.body = &atlas[body], .glow = &atlas[paint + "-glow"], .paint = &atlas[paint]};
}

void fit_armour(const Atlas& atlas, Costume& costume, const std::string& pose) {
    for (const Harm harm : every<Harm>) {
        costume.armour[index_of(harm)] =
            &atlas[sprite_name("minotaur-armour-", name_of(harm)) + pose];
    }
}

template <class Act>
auto wardrobe_of(const Atlas& atlas, const Guise& guise) {
    std::array<std::array<Costume, count_of<Facing>>, count_of<Act>> wardrobe;
    for (std::size_t act = 0; act < count_of<Act>; ++act) {
        for (std::size_t facing = 0; facing < count_of<Facing>; ++facing) {
            std::string pose = "-";
            pose.append(all_names<Act>[act]).append("-").append(all_names<Facing>[facing]);
            wardrobe[act][facing] = costume_named(atlas, guise, pose);
            if (std::is_same_v<Act, MinotaurAct>) fit_armour(atlas, wardrobe[act][facing], pose);
        }
    }
    return wardrobe;
}

std::size_t outfit_of(std::optional<Kit> kit) {
    return kit ? index_of(*kit) + 1 : 0;
}

/// Frames follow the distance walked, so that feet land with the sound of each step.
int frame_of_stride(const Sprite& sprite, Length stride, Length step_length) {
    return stride % (2 * step_length) * sprite.period() / (2 * step_length);
}

/// He is wide, so he shows when any side of him does.
bool is_in_line_of_sight(const World& world, const Light& light, Position him) {
    const int reach = shortened_sight(world).value_or(torch_reach);
    if (!within(him, world.hero.position, reach * tile_length)) return false;
    return light.sight(tile_of(him)) > 0.99F || in_view(world, tile_of(him)) ||
           std::ranges::any_of(four_ways, [&](Tile way) {
               const Vec side{way.x * tiles(0.4), way.y * tiles(0.4)};
               return has_line_of_sight(world, world.hero.position, him + side);
           });
}

bool is_held_in_pit(const World& world) {
    return world.minotaur && state_traits[world.minotaur->state].held &&
           world.level.at(tile_of(world.minotaur->position)) == weapon_traits[Weapon::pit].broken;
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

bool is_furious(MinotaurState state) {
    using enum MinotaurState;
    return state == hunt || state == wind_up || state == charge || state == rear ||
           state == wreck || state == caught || state == stunned || state == stumble ||
           state == slide || state == rise;
}

/// From 1 as the hero leaves the floor to 0 once he is back on it.
float leap_left(const World& world) {
    const bool leaps = world.hero.airborne > 0 && world.outcome == Outcome::playing;
    return leaps ? fraction(world.hero.airborne, world.rules->journey.leap_for) : 0;
}

} // namespace

ActorSprites::ActorSprites(const Atlas& atlas, const Light& light)
    : light_(light), small_shadow_(atlas["shadow"]), huge_shadow_(atlas["shadow-huge"]),
      halo_(atlas["halo"]), small_halo_(atlas["halo-small"]), jaws_(atlas["trap-snap"]),
      pit_(atlas["pit-open"]), net_(atlas["net-over"]) {
    const auto dress = [&](std::optional<Kit> kit) {
        const std::string body = hero_figure_name(kit);
        const Guise guise{.body = body, .glow = "hero"};
        hero_costumes_[outfit_of(kit)] = wardrobe_of<HeroAct>(atlas, guise);
        hero_deaths_[outfit_of(kit)] = costume_named(atlas, guise, "-death");
    };
    dress({});
    std::ranges::for_each(every<Kit>, dress);
    for (const Temper temper : every<Temper>) {
        minotaur_costumes_[index_of(temper)] = wardrobe_of<MinotaurAct>(atlas, guises[temper]);
        minotaur_deaths_[index_of(temper)] = costume_named(atlas, guises[temper], "-death");
        fit_armour(atlas, minotaur_deaths_[index_of(temper)], "-death");
    }
}

void ActorSprites::reset(const World& world) {
    since_ = {};
    sunk_ = 0;
    spotlight_ = 0;
    netted_ = false;
    glide_ = {};
    toss_ = toss_of(world);
    hero_ = {spot_of(world.hero.position), spot_of(world.hero.position)};
    if (world.outcome != Outcome::playing) since_.ended = Since::long_ago;
    if (const std::optional<Minotaur>& him = world.minotaur) {
        minotaur_ = {spot_of(him->position), spot_of(him->position)};
        minotaur_facing_ = facing_of(him->heading);
        minotaur_sight_ = is_in_line_of_sight(world, light_, him->position) ? 1 : 0;
        fury_ = is_furious(him->state) ? 1 : 0;
        if (him->state == MinotaurState::dead) since_.slain = Since::long_ago;
        // A fall leaves him in the very middle of it.
        if (is_held_in_pit(world) && him->position == centre_of(tile_of(him->position))) sunk_ = 1;
        pit_place_ = minotaur_.now;
    }
}

void ActorSprites::observe(const World& world, const Events& events) {
    const auto count = [](int& since, bool restarts) {
        since = restarts ? 0 : std::min(since + 1, Since::long_ago);
    };
    count(since_.thrown, events.has(EventKind::threw));
    count(since_.hurt, events.has(EventKind::hero_hit) || events.has(EventKind::knocked));
    count(since_.battered, events.has(EventKind::gate_battered));
    count(since_.roared, events.has(EventKind::roared));
    count(since_.wounded, events.has(EventKind::wounded));
    count(since_.harmed, events.has(EventKind::harmed));
    for (const Event& event : events) {
        if (event.kind == EventKind::harmed) harm_ = harm_of(event.as<Weapon>());
        if (event.kind == EventKind::hero_died) toss_ = toss_of(world);
        if (event.kind == EventKind::leapt)
            glide_ = spot_of(world.hero.leapt_from - world.hero.position);
    }
    netted_ = events.has(EventKind::netted) ||
              (netted_ && world.minotaur && world.minotaur->state == MinotaurState::caught);
    count(since_.ended, world.outcome == Outcome::playing);
    count(since_.slain, !world.minotaur || world.minotaur->state != MinotaurState::dead);
    hero_.move_to(spot_of(world.hero.position) + glide_ * leap_left(world));
    observe_minotaur(world);
    observe_pit(world, events.has(EventKind::fell_in_pit));
}

void ActorSprites::observe_pit(const World& world, bool falls) {
    if (falls) {
        // The picture stops on the blow, so he is well in by then.
        sunk_ = 0.7F;
        pit_place_ = minotaur_.now;
        minotaur_ = {pit_place_, pit_place_};
    } else if (sunk_ > 0) {
        sunk_ = approach(sunk_, is_held_in_pit(world) ? 1.0F : 0.0F, 0.1F);
    }
}

void ActorSprites::observe_minotaur(const World& world) {
    if (!world.minotaur) return;
    const Minotaur& him = *world.minotaur;
    minotaur_.move_to(spot_of(him.position));
    // He keeps his facing a little past the diagonal, or he would flicker while walking along it.
    const Tile faced = step_of(minotaur_facing_);
    if (him.heading.x * faced.x + him.heading.y * faced.y < tiles(0.58)) {
        minotaur_facing_ = facing_of(him.heading);
    }
    const bool struck = std::min(since_.wounded, since_.harmed) < wound_shows_for ||
                        (spotlight_ > 0 && state_traits[him.state].held);
    spotlight_ = struck ? 1 : approach(spotlight_, 0.0F, 0.04F);
    const bool seen = him.state != MinotaurState::gone &&
                      (struck || is_in_line_of_sight(world, light_, him.position));
    minotaur_sight_ = approach(minotaur_sight_, seen ? 1.0F : 0.0F, seen ? 0.2F : 0.08F);
    fury_ = approach(fury_, is_furious(him.state) ? 1.0F : 0.0F, 0.05F);
}

ActorSprites::Pose ActorSprites::hero_pose(const Frame& frame) const {
    const Hero& hero = frame.world.hero;
    const std::size_t outfit = outfit_of(frame.world.rules->journey.kit);
    const Costume& death = hero_deaths_[outfit];
    const auto costume = [&](HeroAct act) {
        return hero_costumes_[outfit][index_of(act)][index_of(hero.facing)];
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

MinotaurAct ActorSprites::minotaur_act(const World& world) const {
    if (world.outcome == Outcome::gored) {
        return since_.ended < tossed_for ? MinotaurAct::gore : MinotaurAct::roar;
    }
    // A wind-up is a warning, and nothing may stand in for it.
    if (since_.harmed < flinches[harm_].lasts && !state_traits[world.minotaur->state].aiming) {
        return flinches[harm_].act;
    }
    const bool stands = length(minotaur_.step()) == 0;
    if (is_battering(*world.minotaur)) return MinotaurAct::batter;
    switch (world.minotaur->state) {
    case MinotaurState::stumble:
    case MinotaurState::slide: return MinotaurAct::stumble;
    case MinotaurState::waking:
        return world.minotaur->state_ticks <
                       std::max(world.rules->things.wakes_for - rises_for, rises_for)
                   ? MinotaurAct::sleep
                   : MinotaurAct::idle;
    case MinotaurState::wind_up: return MinotaurAct::wind_up;
    case MinotaurState::charge: return MinotaurAct::charge;
    case MinotaurState::stunned: return MinotaurAct::stunned;
    case MinotaurState::caught: return MinotaurAct::caught;
    case MinotaurState::wreck: return MinotaurAct::wreck;
    case MinotaurState::rear: return MinotaurAct::roar;
    case MinotaurState::kneel: return MinotaurAct::kneel;
    case MinotaurState::rise:
        return world.minotaur->state_ticks < stands_up_for ? MinotaurAct::rise : MinotaurAct::roar;
    case MinotaurState::retire:
    case MinotaurState::withdraw: return stands ? MinotaurAct::idle : MinotaurAct::limp;
    case MinotaurState::investigate:
    case MinotaurState::search: return stands ? MinotaurAct::sniff : MinotaurAct::walk;
    case MinotaurState::hunt:
    case MinotaurState::flee:
        if (!stands) return MinotaurAct::run;
        return since_.roared < ticks_per_second ? MinotaurAct::roar : MinotaurAct::idle;
    default: return stands ? MinotaurAct::idle : MinotaurAct::walk;
    }
}

ActorSprites::Pose ActorSprites::minotaur_pose(const Frame& frame) const {
    const Minotaur& him = *frame.world.minotaur;
    if (him.state == MinotaurState::dead) {
        const Costume death = minotaur_deaths_[index_of(him.temper)];
        return {death, death.body->frame_at(since_.slain)};
    }
    const MinotaurAct act = minotaur_act(frame.world);
    const Costume costume =
        minotaur_costumes_[index_of(him.temper)][index_of(act)][index_of(minotaur_facing_)];
    const Sprite& body = *costume.body;
    switch (act) {
    case MinotaurAct::walk:
    case MinotaurAct::run:
    case MinotaurAct::limp:
    case MinotaurAct::charge:
        return {costume,
                frame_of_stride(body, him.stride, frame.world.rules->minotaur.step_length)};
    case MinotaurAct::rise: return {costume, body.frame_at(him.state_ticks)};
    case MinotaurAct::roar:
        if (him.state == MinotaurState::rise) {
            return {costume, body.frame_at(std::max(him.state_ticks - stands_up_for, 0))};
        }
        return {costume,
                body.frame_at(since_.ended > 0 ? since_.ended - tossed_for : since_.roared)};
    case MinotaurAct::gore: return {costume, body.frame_at(since_.ended)};
    case MinotaurAct::batter: return {costume, body.frame_at(since_.battered)};
    case MinotaurAct::stumble:
        // On oil his legs are locked.
        return {costume, him.state == MinotaurState::slide ? 1 : body.frame_at(frame.clock)};
    case MinotaurAct::wreck:
        return {costume, him.state_ticks * body.period() / frame.world.rules->minotaur.wreck_for};
    default: return {costume, body.frame_at(frame.clock)};
    }
}

Figure ActorSprites::minotaur_figure(const Frame& frame) const {
    const Pose pose = minotaur_pose(frame);
    Figure figure{.sprite = pose.costume.body,
                  .feet = nearest(minotaur_.at(frame.blend)) + to_feet,
                  .frame = pose.frame,
                  .shadow = &huge_shadow_,
                  .girth = 9,
                  .presence = 0.25F + 0.45F * fury_,
                  .outline = frame.world.minotaur->marked > 0 ? palette::gold : palette::scarlet,
                  .rim = faded(platform::rgb(0xffc88c), 0.4F + 0.3F * fury_),
                  .role = Role::minotaur};
    if (is_battering(*frame.world.minotaur)) {
        // He stands back from a gate, or his head would go through it.
        figure.feet.x -= 7 * step_of(minotaur_facing_).x;
    }
    if (sunk_ > 0) {
        figure.sunk = true;
        figure.lift = -nearest(pit_depth * sunk_);
        figure.shadow = nullptr;
        figure.girth = 0;
    }
    const std::vector<Harm>& worn = frame.world.minotaur->armour;
    figure.layers[0] = pose.costume.paint;
    std::ranges::transform(armour_order, figure.layers.begin() + 1, [&](Harm harm) {
        return std::ranges::find(worn, harm) != worn.end() ? pose.costume.armour[index_of(harm)]
                                                           : nullptr;
    });
    return figure;
}

float ActorSprites::hero_opacity(const Frame& frame) const {
    if (frame.world.outcome == Outcome::won) return 1 - fraction(since_.ended, 30);
    if (frame.world.outcome != Outcome::playing || frame.world.hero.invincible == 0) return 1;
    return frame.options.flashes ? 0.7F + 0.3F * frame.wave(14) : 0.6F;
}

/// He is in shadow while he hides, and blackens if fire kills him.
Color ActorSprites::hero_tint(const World& world) const {
    if (world.outcome == Outcome::burnt)
        return mixed(platform::white, palette::umber, fraction(since_.ended, 45));
    return world.hero.hidden ? platform::rgb(0x8c9c94) : platform::white;
}

void ActorSprites::add_lights(const Frame& frame, Light& light) const {
    if (frame.world.minotaur && fury_ > 0) {
        light.add(frame, minotaur_.at(frame.blend),
                  faded(platform::rgb(0xe83820), fury_ * minotaur_sight(frame) * 0.6F), 4.5F);
    }
}

Figure ActorSprites::hero_figure(const Frame& frame) const {
    const Pose pose = hero_pose(frame);
    const bool gored = frame.world.outcome == Outcome::gored;
    const float flown = gored ? fraction((real(since_.ended - 1) + frame.blend) / tossed_for) : 0;
    const float leap = leap_left(frame.world);
    return {.sprite = pose.costume.body,
            .feet = nearest(frame.hero + toss_ * flown) + to_feet,
            .frame = pose.frame,
            .opacity = hero_opacity(frame),
            .lift = nearest(4 * toss_height * flown * (1 - flown) +
                            4 * leap_height * leap * (1 - leap)),
            .towers = (gored && flown < 1) || leap > 0,
            .shadow = &small_shadow_,
            .presence = frame.world.hero.hidden ? 0.2F : 0.6F,
            .outline = palette::sand,
            // His death or his leap is seen, whoever stands over him.
            .forward = is_death(frame.world.outcome) || leap > 0 ? 3 * tile_pixels : 0,
            .tint = hero_tint(frame.world),
            .role = Role::hero};
}

void ActorSprites::line_up(const Frame& frame, DepthSort& figures) const {
    figures.add(hero_figure(frame));
    if (!frame.world.minotaur || frame.world.minotaur->state == MinotaurState::gone) return;
    Figure him = minotaur_figure(frame);
    // Far from any light there is nothing of him but his eyes.
    const float lit = fraction((light_.fire(tile_under(him.feet - to_feet)) - 0.2F) * 10);
    const float near = fraction(10.5F - length(minotaur_.now - hero_.now) / tile_pixels);
    him.opacity =
        frame.options.lift_fog ? 1 : minotaur_sight(frame) * std::max({near, lit, spotlight_});
    figures.add(him);
    // He is wider than the pit, and breaks its sides as he falls.
    for (const int side : {-10, 10, 0}) {
        figures.add({.sprite = &pit_,
                     .feet = nearest(pit_place_) + PixelPoint{side, side == 0 ? 3 : 1},
                     .opacity = fraction(2 * sunk_) * light_.knowledge(tile_under(pit_place_)),
                     .flat = true});
    }
    if (frame.world.minotaur->state != MinotaurState::caught || sunk_ > 0) return;
    if (netted_) {
        return figures.add({.sprite = &net_,
                            .feet = him.feet,
                            .frame = net_.frame_at(frame.clock),
                            .opacity = him.opacity,
                            .presence = 0.75F});
    }
    figures.add({.sprite = &jaws_,
                 .feet = him.feet + PixelPoint{frame.clock / 4 % 2, 0},
                 .frame = jaws_.period() - 1,
                 .opacity = him.opacity,
                 .presence = 0.75F});
}

void ActorSprites::draw_glows(const Frame& frame) const {
    const auto draw_glow = [&](const Pose& pose, Spot body, float opacity, const Sprite& halo,
                               Color halo_color) {
        const Sprite& glow = *pose.costume.glow;
        const PixelPoint feet = nearest(body) + to_feet;
        const PixelRect area = glow.area(feet);
        frame.draw(halo, {area.x + area.w / 2, area.y + area.h / 2}, 0,
                   {.tint = faded(halo_color, opacity), .blend = Blend::add});
        frame.draw(glow, feet, pose.frame, {.tint = faded(platform::white, opacity)});
    };
    const World& world = frame.world;
    const float torch = world.hero.hidden ? 0.3F : 1 - fraction(since_.ended, 40);
    const Figure hero = hero_figure(frame);
    draw_glow(hero_pose(frame), spot_of(hero.feet - to_feet - PixelPoint{0, hero.lift}),
              hero_opacity(frame), small_halo_,
              faded(palette::ember, torch * (0.8F + 0.15F * frame.wave(23))));
    if (world.minotaur && world.minotaur->state != MinotaurState::gone) {
        const bool flares = world.hero.exposed > 0 && is_at_large(world);
        const bool eyes_shut = since_.slain > 0 || minotaur_act(world) == MinotaurAct::sleep ||
                               world.minotaur->state == MinotaurState::kneel;
        const float glare = minotaur_facing_ == Facing::up || eyes_shut ? 0 : 0.5F + 0.5F * fury_;
        const Figure him = minotaur_figure(frame);
        draw_glow(minotaur_pose(frame), spot_of(him.feet - to_feet - PixelPoint{0, him.lift}),
                  minotaur_sight(frame), flares ? halo_ : small_halo_,
                  faded(guises[world.minotaur->temper].glare, glare));
        if (frame.options.flashes) draw_sting(frame);
    }
}

/// A wound makes him glow, but not so white that the mark of its harm is lost on him.
void ActorSprites::draw_sting(const Frame& frame) const {
    constexpr int lasts = 20;
    if (since_.wounded >= lasts) return;
    Figure him = minotaur_figure(frame);
    him.layers = {};
    const float age = fraction(since_.wounded, lasts);
    const Color color = faded(mixed(palette::ember, palette::red, fraction(3 * age)),
                              (1 - age) * minotaur_sight(frame));
    for (int coat = 0; coat < 2; ++coat) {
        him.draw(frame, DrawStyle{.tint = color, .blend = Blend::add});
    }
}

} // namespace asterion::render
