#include "minotaur_sprite.hpp"

#include "asterion/render/palette.hpp"
#include "asterion/world/collision.hpp"
#include "asterion/world/queries.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/looks/journey_views.hpp"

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
/// He gets to his feet this long before he is awake.
constexpr Ticks rises_for = seconds(3);

/// How many pixels of him a pit hides.
constexpr float pit_depth = 13;

/// In the heart he is on his feet after this long, and roars.
constexpr Ticks stands_up_for = seconds(0.6);

/// Whose sprites a temper wears. Paint is a layer over them, and brings its own eyes.
struct Guise {
    std::string_view body;
    std::string_view paint{};
    Color glare = palette::red;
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
    const std::string outermost = guise.paint.empty() ? body : std::string(guise.paint) + pose;
    Costume costume{&atlas[body], &atlas[outermost + "-glow"]};
    if (!guise.paint.empty()) costume.paint = &atlas[outermost];
    for (const Harm harm : every<Harm>) {
        costume.armour[index_of(harm)] =
            &atlas[sprite_name("minotaur-armour-", name_of(harm)) + pose];
    }
    return costume;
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

bool is_furious(MinotaurState state) {
    using enum MinotaurState;
    return state == hunt || state == wind_up || state == charge || state == rear ||
           state == wreck || state == caught || state == stunned || state == stumble ||
           state == slide || state == rise;
}

} // namespace

MinotaurSprite::MinotaurSprite(const Atlas& atlas, const Light& light, const Motion& hero)
    : atlas_(atlas), light_(light), hero_(hero), huge_shadow_(atlas["shadow-huge"]),
      halo_(atlas["halo"]), small_halo_(atlas["halo-small"]), jaws_(atlas["trap-snap"]),
      pit_(atlas["pit-open"]), net_(atlas["net-over"]) {
    for (const Temper temper : every<Temper>) {
        const auto tailor = [&](const std::string& pose) {
            return costume_named(atlas, guises[temper], pose);
        };
        costumes_[index_of(temper)] = wardrobe_of<MinotaurAct>(tailor);
        deaths_[index_of(temper)] = tailor("-death");
    }
}

void MinotaurSprite::hold_sheets(const Minotaur& him) {
    const Costume& costume = deaths_[index_of(him.temper)];
    sheets_.push_back(atlas_.hold(*costume.body));
    if (costume.paint != nullptr) sheets_.push_back(atlas_.hold(*costume.paint));
    for (const Harm harm : him.armour) {
        sheets_.push_back(atlas_.hold(*costume.armour[index_of(harm)]));
    }
}

void MinotaurSprite::reset(const World& world) {
    since_ = {};
    sunk_ = 0;
    spotlight_ = 0;
    netted_ = false;
    sheets_.clear();
    if (world.outcome != Outcome::playing) since_.ended = long_ago;
    if (const std::optional<Minotaur>& him = world.minotaur) {
        hold_sheets(*him);
        motion_ = {spot_of(him->position), spot_of(him->position)};
        facing_ = facing_of(him->heading);
        sight_ = is_in_line_of_sight(world, light_, him->position) ? 1 : 0;
        fury_ = is_furious(him->state) ? 1 : 0;
        if (him->state == MinotaurState::dead) since_.slain = long_ago;
        // A fall leaves him in the very middle of it.
        if (is_held_in_pit(world) && him->position == centre_of(tile_of(him->position))) sunk_ = 1;
        pit_place_ = motion_.now;
    }
}

void MinotaurSprite::observe(const World& world, const Events& events) {
    count_since(since_.battered, events.has(EventKind::gate_battered));
    count_since(since_.roared, events.has(EventKind::roared));
    count_since(since_.wounded, events.has(EventKind::wounded));
    count_since(since_.harmed, events.has(EventKind::harmed));
    for (const Event& event : events) {
        if (event.kind == EventKind::harmed) harm_ = harm_of(event.as<Weapon>());
    }
    netted_ = events.has(EventKind::netted) ||
              (netted_ && world.minotaur && world.minotaur->state == MinotaurState::caught);
    count_since(since_.ended, world.outcome == Outcome::playing);
    count_since(since_.slain, !world.minotaur || world.minotaur->state != MinotaurState::dead);
    follow(world);
    observe_pit(world, events.has(EventKind::fell_in_pit));
}

void MinotaurSprite::observe_pit(const World& world, bool falls) {
    if (falls) {
        // The picture stops on the blow, so he is well in by then.
        sunk_ = 0.7F;
        pit_place_ = motion_.now;
        motion_ = {pit_place_, pit_place_};
    } else if (sunk_ > 0) {
        sunk_ = approach(sunk_, is_held_in_pit(world) ? 1.0F : 0.0F, 0.1F);
    }
}

void MinotaurSprite::follow(const World& world) {
    if (!world.minotaur) return;
    const Minotaur& him = *world.minotaur;
    motion_.move_to(spot_of(him.position));
    // He keeps his facing a little past the diagonal, or he would flicker while walking along it.
    const Tile faced = step_of(facing_);
    if (him.heading.x * faced.x + him.heading.y * faced.y < tiles(0.58)) {
        facing_ = facing_of(him.heading);
    }
    const bool struck = std::min(since_.wounded, since_.harmed) < wound_shows_for ||
                        (spotlight_ > 0 && state_traits[him.state].held);
    spotlight_ = struck ? 1 : approach(spotlight_, 0.0F, 0.04F);
    const bool seen = him.state != MinotaurState::gone &&
                      (struck || is_in_line_of_sight(world, light_, him.position));
    sight_ = approach(sight_, seen ? 1.0F : 0.0F, seen ? 0.2F : 0.08F);
    fury_ = approach(fury_, is_furious(him.state) ? 1.0F : 0.0F, 0.05F);
}

MinotaurAct MinotaurSprite::act_in(const World& world) const {
    if (world.outcome == Outcome::gored) {
        return since_.ended < tossed_for ? MinotaurAct::gore : MinotaurAct::roar;
    }
    // A wind-up is a warning, and nothing may stand in for it.
    if (since_.harmed < flinches[harm_].lasts && !state_traits[world.minotaur->state].aiming) {
        return flinches[harm_].act;
    }
    const bool stands = length(motion_.step()) == 0;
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

Pose MinotaurSprite::pose_in(const Frame& frame) const {
    const Minotaur& him = *frame.world.minotaur;
    if (him.state == MinotaurState::dead) {
        const Costume death = deaths_[index_of(him.temper)];
        return {death, death.body->frame_at(since_.slain)};
    }
    const MinotaurAct act = act_in(frame.world);
    const Costume costume = costumes_[index_of(him.temper)][index_of(act)][index_of(facing_)];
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

Figure MinotaurSprite::figure(const Frame& frame) const {
    const Pose pose = pose_in(frame);
    Figure him{.sprite = pose.costume.body,
               .feet = nearest(motion_.at(frame.blend)) + to_feet,
               .frame = pose.frame,
               .shadow = &huge_shadow_,
               .girth = 9,
               .presence = 0.25F + 0.45F * fury_,
               .outline = frame.world.minotaur->marked > 0 ? palette::gold : palette::scarlet,
               .rim = faded(platform::rgb(0xffc88c), 0.4F + 0.3F * fury_),
               .role = Role::minotaur};
    if (is_battering(*frame.world.minotaur)) {
        // He stands back from a gate, or his head would go through it.
        him.feet.x -= 7 * step_of(facing_).x;
    }
    if (sunk_ > 0) {
        him.sunk = true;
        him.lift = -nearest(pit_depth * sunk_);
        him.shadow = nullptr;
        him.girth = 0;
    }
    const std::vector<Harm>& worn = frame.world.minotaur->armour;
    him.layers[0] = pose.costume.paint;
    std::ranges::transform(armour_order, him.layers.begin() + 1, [&](Harm harm) {
        return std::ranges::find(worn, harm) != worn.end() ? pose.costume.armour[index_of(harm)]
                                                           : nullptr;
    });
    return him;
}

void MinotaurSprite::add_lights(const Frame& frame, Light& light) const {
    if (frame.world.minotaur && fury_ > 0) {
        light.add(frame, motion_.at(frame.blend),
                  faded(platform::rgb(0xe83820), fury_ * sight(frame) * 0.6F), 4.5F);
    }
}

void MinotaurSprite::line_up(const Frame& frame, DepthSort& figures) const {
    if (!frame.world.minotaur || frame.world.minotaur->state == MinotaurState::gone) return;
    Figure him = figure(frame);
    // Far from any light there is nothing of him but his eyes.
    const float lit = fraction((light_.fire(tile_under(him.feet - to_feet)) - 0.2F) * 10);
    const float near = fraction(10.5F - distance_to_hero());
    him.opacity = frame.options.lift_fog ? 1 : sight(frame) * std::max({near, lit, spotlight_});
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

void MinotaurSprite::draw_glow(const Frame& frame) const {
    const World& world = frame.world;
    if (!world.minotaur || world.minotaur->state == MinotaurState::gone) return;
    const bool flares = world.hero.exposed > 0 && is_at_large(world);
    const bool eyes_shut = since_.slain > 0 || act_in(world) == MinotaurAct::sleep ||
                           world.minotaur->state == MinotaurState::kneel;
    const float glare = facing_ == Facing::up || eyes_shut ? 0 : 0.5F + 0.5F * fury_;
    draw_shine(frame, figure(frame), *pose_in(frame).costume.glow, sight(frame),
               flares ? halo_ : small_halo_, faded(guises[world.minotaur->temper].glare, glare));
    if (frame.options.flashes) draw_sting(frame);
}

/// A wound makes him glow, but not so white that the mark of its harm is lost on him.
void MinotaurSprite::draw_sting(const Frame& frame) const {
    constexpr int lasts = 20;
    if (since_.wounded >= lasts) return;
    Figure him = figure(frame);
    him.layers = {};
    const float age = fraction(since_.wounded, lasts);
    const Color color =
        faded(mixed(palette::ember, palette::red, fraction(3 * age)), (1 - age) * sight(frame));
    for (int coat = 0; coat < 2; ++coat) {
        him.draw(frame, DrawStyle{.tint = color, .blend = Blend::add});
    }
}

} // namespace asterion::render
