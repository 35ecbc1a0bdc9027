#include "effects.hpp"

#include "asterion/render/palette.hpp"
#include "asterion/world/queries.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/timers.hpp"

/// The part of `Effects` that shows things, blows and armour.
namespace asterion::render {
namespace {

/// The colours of the splinters of his armour against each harm.
constexpr Table<Harm, std::array<Color, 2>> armour_colours{{
    {Harm::bite, {{palette::silver, palette::iron}}},
    {Harm::crush, {{palette::gold, palette::bronze}}},
    {Harm::blade, {{palette::amber, palette::bronze}}},
    {Harm::burn, {{palette::frost, palette::blue}}},
}};

/// The weight of each harm.
struct Impact {
    int hit_stop = 0;
    float shake = 0;
    float height = 0; ///< Of its mark on him.
    Color flash;
    Color sparks;
};
constexpr Table<Harm, Impact> impacts{{
    {Harm::bite, {8, 5, 4, palette::gold, palette::silver}},
    {Harm::crush, {13, 9, 12, palette::sand, palette::ochre}},
    {Harm::blade, {10, 4, 18, palette::frost, palette::scarlet}},
    {Harm::burn, {6, 3, 16, palette::ember, palette::amber}},
}};

} // namespace

void Effects::show_thing_event(const World& world, const Event& event) {
    const Spot place = spot_of(event.at);
    switch (event.kind) {
    case EventKind::armed: play(glint_, place, 14, true); [[fallthrough]];
    case EventKind::disarmed:
    case EventKind::gate_raised: dust(place, small_puff_, 6, 0.8F); break;
    case EventKind::released: spray(place, {8, palette::sand, palette::ochre, 1.3F, 12}); break;
    case EventKind::gate_dropped:
        dust(place + Spot{0, 5}, large_puff_, 8, 1.4F);
        spray(place, {10, palette::gold, palette::ivory, 1.6F, 1, 1, true});
        shake(world, place, 5);
        break;
    case EventKind::gate_battered:
        spray(place, {9, palette::gold, palette::ivory, 1.7F, 14, 1, true});
        dust(place, puff_, 3, 0.8F);
        shake(world, place, 4);
        break;
    case EventKind::gate_broke: shatter(world, place, palette::silver, palette::iron); break;
    case EventKind::jar_burst:
        shatter(world, place, terracotta, palette::sepia);
        spray(place, {18, palette::coal, palette::bronze, 2.2F, 8, 2});
        break;
    case EventKind::wall_burst: shatter(world, place, palette::ochre, palette::ash); break;
    case EventKind::fell_in_pit: shatter(world, place, palette::sand, palette::bronze); break;
    case EventKind::jar_rolled:
    case EventKind::axe_swept: shake(world, place, 2); break;
    case EventKind::flask_broke:
        spray(place, {8, terracotta, palette::sepia, 1.4F, 3, 2});
        spray(place, {20, palette::coal, palette::bronze, 1.7F, 2, 2});
        shake(world, place, 1.5F);
        break;
    case EventKind::ignited:
        spray(place, {14, palette::gold, palette::ember, 1.5F, 3, 1, true});
        flash(place, palette::amber.with_alpha(170));
        break;
    case EventKind::brazier_tipped:
        spray(place, {36, palette::gold, palette::ember, 2.4F, 10, 2, true});
        dust(place, puff_, 5, 1);
        flash(place, palette::amber);
        shake(world, place, 3);
        break;
    case EventKind::hid: spray(place, {4, palette::leaf, palette::moss, 0.6F, 10}); break;
    case EventKind::trampled:
        spray(place, {18, palette::leaf, palette::moss, 1.6F, 8, 2});
        shake(world, place, 3);
        break;
    case EventKind::anvil_rang:
        spray(place, {18, palette::gold, platform::white, 2.2F, 8, 1, true});
        shake(world, place, 1.5F);
        break;
    default: break;
    }
}

void Effects::show_blow_event(const World& world, const Event& event) {
    const Spot place = spot_of(event.at);
    switch (event.kind) {
    case EventKind::tripped:
    case EventKind::slid:
        dust(place, large_puff_, 4, 1);
        shake(world, place, 3);
        stop_for(2);
        break;
    case EventKind::spoilt:
        spray(place, {10, palette::silver, palette::sand, 1.6F, 6, 2});
        shake(world, place, 3);
        break;
    case EventKind::harmed: show_harm(world, harm_of(event.as<Weapon>()), place); break;
    case EventKind::wounded:
        if (world.minotaur) show_chain(world, static_cast<int>(world.minotaur->blow.size()), place);
        break;
    case EventKind::blow_ended:
        // His last wound ends the blow in the tick that it falls.
        if (!is_at_large(world)) show_chain(world, event.value, place);
        break;
    case EventKind::armour_torn: {
        const auto& colours = armour_colours[event.as<Harm>()];
        spray(place, {22, colours[0], colours[1], 2.4F, 20, 3});
        play(burst_, place, 20, true);
        flash(place, palette::silver);
        shake(world, place, 6);
        stop_for(6);
        break;
    }
    case EventKind::armoured: play(glint_, place, 28, true); break;
    case EventKind::taunted:
        spray(place, {8, palette::scarlet, palette::red, 1, 12, 1, true});
        break;
    case EventKind::knocked:
        play(burst_, place, 8, true);
        dust(place, puff_, 5, 1);
        shake(world, place, 4);
        break;
    case EventKind::hero_hurt:
        if (event.as<Outcome>() == Outcome::burnt) {
            spray(place, {20, palette::gold, palette::ember, 1.8F, 10, 1, true});
        } else {
            bleed(place, world.hero.hearts > 0 ? 2 : 7, 9);
        }
        flash(place, palette::ember);
        break;
    default: break;
    }
}

void Effects::show_harm(const World& world, Harm harm, Spot place) {
    const Impact& impact = impacts[harm];
    if (harm == Harm::burn) alight_for_ = 2 * ticks_per_second;
    mark(harm_marks_[harm], place, impact.height);
    spray(place, {16, impact.sparks, platform::white, 2.4F, impact.height, 1, true});
    flash(place, impact.flash);
    shake(world, place, impact.shake);
    stop_for(impact.hit_stop);
}

/// Each link is held longer than the last, and than any one harm.
void Effects::show_chain(const World& world, int links, Spot place) {
    if (links < 2) return;
    mark(chain_mark_, place, 16);
    spray(place, {12 * links, palette::gold, palette::ivory, 3.2F, 16, 2, true});
    flash(place, palette::gold);
    shake(world, place, 10);
    stop_for(8 + 4 * links);
}

void Effects::shatter(const World& world, Spot place, Color first, Color second) {
    play(burst_, place, 10, true);
    dust(place, large_puff_, 9, 1.6F);
    spray(place, {26, first, second, 2.2F, 10, 3});
    shake(world, place, 6);
}

void Effects::show_things_in_motion(const World& world) {
    if (world.outcome != Outcome::playing) return;
    for (const Rig& rig : world.rigs) {
        const Mechanism mechanism = weapon_traits[rig.weapon].mechanism;
        const bool raises_dust = mechanism == Mechanism::rolls || mechanism == Mechanism::drops;
        if (rig.loosed > 0 && raises_dust && world.tick % 3 == 0) {
            dust(spot_of(rig.position) + Spot{0, 4}, puff_, 1, 0.6F);
        }
    }
    count_down(alight_for_);
    if (!world.minotaur || world.minotaur->state == MinotaurState::gone) return;
    const Minotaur& him = *world.minotaur;
    const Spot place = spot_of(him.position) + Spot{0, 3};
    if (him.state == MinotaurState::stumble && world.tick % 2 == 0)
        dust(place, large_puff_, 1, 0.7F);
    if (him.state == MinotaurState::slide)
        spray(place, {2, palette::coal, palette::ochre, 1.4F, 1, 2});
    if (alight_for_ > 0 && world.tick % 5 == 0) {
        particles_.add({.place = place + dice_.any_way(9),
                        .height = dice_.any(4, 22),
                        .rise = 0.35F,
                        .life = 16,
                        .color = faded(platform::white, fraction(alight_for_, 40)),
                        .sprite = &flamelets_,
                        .glows = true});
    }
    const bool drips = std::ranges::find(him.armour, Harm::burn) != him.armour.end();
    if (drips && is_at_large(world) && world.tick % 13 == 0) {
        spray(place + dice_.any_way(8), {1, palette::sky, palette::sky, 0.2F, 16});
    }
}

} // namespace asterion::render
