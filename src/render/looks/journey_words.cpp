#include "asterion/render/journey_words.hpp"

#include "asterion/core/table.hpp"
#include "asterion/render/sprite.hpp"
#include "asterion/world/actors.hpp"
#include "render/hud/thing_words.hpp"

#include <algorithm>
#include <array>

namespace asterion::render {
namespace {

struct Gloss {
    Message name;
    Message sentence;
};

constexpr Table<Relic, Gloss> relic_glosses{{
    {Relic::spiral_shell,
     {msg("Spiral shell"), msg("Tie a knot that calls him and the shades to it for a while.")}},
    {Relic::ariadnes_crown,
     {msg("Ariadne's crown"), msg("While you hold the thread, you see him through walls.")}},
    {Relic::beeswax, {msg("Beeswax"), msg("The thread no longer calls the shades.")}},
    {Relic::pulley,
     {msg("Pulley"),
      msg("Tying takes no rope, and an axe or a portcullis that misses ties itself again.")}},
    {Relic::leapers_belt,
     {msg("Leaper's belt"), msg("Sprint at or across his charge, and you vault over him.")}},
    {Relic::wax_wings,
     {msg("Wax wings"), msg("You sprint quietly and glide over pits, until fire melts them.")}},
    {Relic::crane_dance,
     {msg("Crane dance"), msg("When his charge just misses you, your stamina refills.")}},
    {Relic::red_cloak,
     {msg("Red cloak"), msg("He charges farther, and never feints or holds back.")}},
    {Relic::wooden_cow,
     {msg("Wooden cow"), msg("Build a decoy that he takes for you, and charges.")}},
    {Relic::net, {msg("Net"), msg("Lay a net that holds him for a moment when he chases you.")}},
    {Relic::double_spring,
     {msg("Double spring"), msg("A jaw trap that bites flings him on into whatever is next.")}},
    {Relic::saw, {msg("Saw"), msg("Cut up amphorae and wreckage for rope and scrap.")}},
    {Relic::compass, {msg("Compass"), msg("Your map shows every weapon, altar, cell and stair.")}},
    {Relic::fennel_stalk,
     {msg("Fennel stalk"), msg("Throw an ember that starts a fire where it lands.")}},
    {Relic::leaking_lamp,
     {msg("Leaking lamp"),
      msg("Once a depth, sneaking leaves a trail of oil that ends in a wick.")}},
    {Relic::salve, {msg("Medea's salve"), msg("Fire cannot hurt you.")}},
    {Relic::naphtha, {msg("Naphtha"), msg("Water burns like oil.")}},
    {Relic::obol, {msg("Obol"), msg("The first shade to touch you on each depth takes no heart.")}},
    {Relic::snake_goddess,
     {msg("Snake goddess"), msg("While you stand still, shades shrink from you.")}},
    {Relic::libation, {msg("Libation"), msg("Shades that see him cling to him, and slow him.")}},
    {Relic::lethe_water,
     {msg("Lethe water"), msg("He forgets where he bled, so one place can wound him twice.")}},
    {Relic::earth_shaker,
     {msg("Earth-shaker"),
      msg("His crash releases tied things and dissolves shades, far around.")}},
    {Relic::glaucus_herb,
     {msg("Glaucus's herb"), msg("You survive his horns once, with one heart.")}},
    {Relic::black_sail,
     {msg("Black sail"), msg("One heart only, but shades are slow, and each altar gives two.")}},
    {Relic::tongs,
     {msg("Tongs"), msg("Armour torn off him falls as rope and scrap, and does not anger him.")}},
    {Relic::cap_of_hades,
     {msg("Cap of Hades"), msg("He never sees you arm a thing, even as he watches.")}},
    {Relic::smiths_hammer,
     {msg("Smith's hammer"), msg("Craft anywhere as at an anvil: cheaper, but loud.")}},
    {Relic::grey_mantle,
     {msg("Grey mantle"), msg("Stand still and unseen by any wall, and you are hidden.")}},
    {Relic::gut_string,
     {msg("Gut string"), msg("A bell's wire does not break when it trips him.")}},
    {Relic::ichor, {msg("Ichor"), msg("Every chain of wounds gives you a heart.")}},
}};

constexpr Table<Omen, Gloss> omen_glosses{{
    {Omen::flood, {msg("Flood"), msg("Water slows him, but it is everywhere, and you splash.")}},
    {Omen::eclipse,
     {msg("Eclipse"), msg("He sees less far, but so do you, and the braziers are cold.")}},
    {Omen::tremors,
     {msg("Tremors"), msg("Walls crack and falling stones stun him, but they can crush you.")}},
    {Omen::famine,
     {msg("Famine"), msg("One more altar offers a gift, but there is less rope and scrap.")}},
    {Omen::festival,
     {msg("Festival"), msg("Oil lies everywhere and you get a flask, but he starts near you.")}},
    {Omen::restless_dead,
     {msg("Restless dead"),
      msg("Shades leave scrap as they dissolve, but there are more of them.")}},
    {Omen::old_scars, {msg("Old scars"), msg("He starts wounded, but in all his armour.")}},
    {Omen::echoes,
     {msg("Echoes"), msg("You hear him from twice as far, but your noise carries as far.")}},
}};

} // namespace

Message relic_name(Relic relic) {
    return relic_glosses[relic].name;
}

Message relic_sentence(Relic relic) {
    return relic_glosses[relic].sentence;
}

Message omen_name(Omen omen) {
    return omen_glosses[omen].name;
}

Message omen_sentence(Omen omen) {
    return omen_glosses[omen].sentence;
}

Message weapon_name(Weapon weapon) {
    return weapon_words[weapon].title;
}

Message athenian_name(int who) {
    // Seven youths, then seven maidens.
    static constexpr std::array<Message, athenian_count> names{
        msg("Phaidimos"),  msg("Daidochos"), msg("Antiochos"),   msg("Hernippos"), msg("Prokritos"),
        msg("Menestheus"), msg("Idas"),      msg("Hippodameia"), msg("Menestho"),  msg("Koronis"),
        msg("Lysidike"),   msg("Asteria"),   msg("Eriboia"),     msg("Melanippe")};
    return names[static_cast<std::size_t>(std::clamp(who, 0, athenian_count - 1))];
}

std::string relic_icon(Relic relic) {
    return sprite_name("relic-", name_of(relic));
}

std::string omen_icon(Omen omen) {
    return sprite_name("omen-", name_of(omen));
}

std::string harm_icon(Harm harm) {
    return sprite_name("harm-", name_of(harm));
}

std::string hero_figure_name(std::optional<Kit> kit) {
    return kit ? sprite_name("kit-", name_of(*kit)) : "hero";
}

std::string athenian_figure_name(int who) {
    return "athenian-" + std::to_string(who);
}

std::string athenian_icon(int who) {
    return athenian_figure_name(who) + "-idle";
}

} // namespace asterion::render
