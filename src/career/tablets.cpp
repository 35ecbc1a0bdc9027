#include "asterion/career/tablets.hpp"

#include "judging.hpp"
#include "keys.hpp"

namespace asterion::career {
namespace {

struct Inscription {
    Message title;
    Message fact;
    Message remark;
};

struct ThingTablet {
    Terrain terrain;
    Inscription words;
};

constexpr ThingTablet thing_tablets[] = {
    {Terrain::column,
     {msg("Column"), msg("Rigged, it crushes him when he hurtles into it."),
      msg("I made them narrow at the foot. The king thought it was a style.")}},
    {Terrain::horns,
     {msg("Horns"), msg("Tipped with scrap, they cut him when he hurtles into them."),
      msg("They were carved in his honour. Nobody told him.")}},
    {Terrain::oil,
     {msg("Oil"), msg("He slides on it. Oil that you paid for burns him."),
      msg("It was meant for lamps. He has never asked for light.")}},
    {Terrain::pit,
     {msg("Stake pit"), msg("Covered, it bites him when he runs over it."),
      msg("These were grain pits. The stakes were the king's idea.")}},
    {Terrain::gate,
     {msg("Portcullis"), msg("Tied, it crushes him when you let it go. Shut, it delays him."),
      msg("I hung every one to be opened from the outside.")}},
    {Terrain::great_jar,
     {msg("Great jar"), msg("Tied, it rolls at him when you let it go."),
      msg("A boy once drowned in one, in honey. They kept the jar.")}},
    {Terrain::axe,
     {msg("Hung axe"), msg("Tied, it sweeps the doorway when you let it go."),
      msg("The house is named for it. It cuts both ways.")}},
    {Terrain::molten,
     {msg("Molten bronze"), msg("Stoked, it burns him when he hurtles into it."),
      msg("I left in a hurry, and nobody put the furnace out.")}},
    {Terrain::plinth,
     {msg("Talos"), msg("Loosen his nail, and he falls on whoever runs into him."),
      msg("I told him to walk until I came back.")}},
    {Terrain::reeds,
     {msg("Reeds"), msg("Stand still in them, unseen, and you are hidden."),
      msg("I did not plant them. Something down here wanted to live.")}},
    {Terrain::hedge,
     {msg("Hedge"), msg("A wall that burns away."),
      msg("His mother asked that he should have a garden.")}},
    {Terrain::brazier,
     {msg("Brazier"), msg("He sees you further in its light. Tip it to throw coals."),
      msg("Someone still feeds them. I think it is him.")}},
    {Terrain::cracked_wall,
     {msg("Cracked wall"), msg("It bursts when he hurtles into it, and may hide materials."),
      msg("He has tried every wall. These are the ones that gave him hope.")}},
    {Terrain::anvil,
     {msg("Anvil"), msg("Crafting beside it is instant and cheaper, but loud."),
      msg("As a calf he came running at the sound. He still does.")}},
    {Terrain::altar,
     {msg("Altar"), msg("It gives one relic, until the depth's last wound seals it."),
      msg("Each of these things was somebody's luck.")}},
    {Terrain::cell,
     {msg("Cell"), msg("Open it, then hold the thread to lead the captive out."),
      msg("I was told that they were storerooms. I did not ask for what.")}},
};

constexpr Table<DeviceKind, Message> device_remarks{{
    {DeviceKind::jaw_trap, msg("I took the pattern from a dog. I liked the dog.")},
    {DeviceKind::bell, msg("He wore one as a child, so that the nurses could run.")},
    {DeviceKind::rattle, msg("The first toy I made him. He always comes for it.")},
    {DeviceKind::deadfall, msg("Whoever knows how a roof stays up knows the other thing too.")},
    {DeviceKind::flask, msg("Thin clay. It is the only pot I ever made to break.")},
    {DeviceKind::knot, msg("It hums as the thread does, and nobody is holding it.")},
    {DeviceKind::cow, msg("My second. Do not ask about the first.")},
    {DeviceKind::net, msg("Mostly holes, like the house.")},
    {DeviceKind::ember, msg("A god was chained for less.")},
}};

constexpr Table<Relic, Message> relic_remarks{{
    {Relic::spiral_shell, msg("I threaded it with an ant, and so the king found me.")},
    {Relic::ariadnes_crown, msg("She always knew where her brother was.")},
    {Relic::beeswax, msg("Good for quieting a thread. I trusted it with more.")},
    {Relic::pulley, msg("The same weight, carried further. That is all I ever invented.")},
    {Relic::leapers_belt, msg("She wore it for nine summers. It is hardly torn.")},
    {Relic::wax_wings, msg("The smaller pair.")},
    {Relic::crane_dance, msg("I laid out her dancing floor first. The house is the same steps.")},
    {Relic::red_cloak, msg("It is not the colour. It is that somebody waved.")},
    {Relic::wooden_cow, msg("He runs to it. I have tried not to wonder why.")},
    {Relic::net, msg("A girl leapt from a cliff into this, to escape the king.")},
    {Relic::double_spring, msg("Once I could not leave a thing alone that worked.")},
    {Relic::saw, msg("My nephew thought of it. I was standing behind him on the roof.")},
    {Relic::compass, msg("His too. He was twelve.")},
    {Relic::fennel_stalk, msg("Fire sleeps in the pith, and wakes hungry.")},
    {Relic::leaking_lamp, msg("I kept meaning to mend it.")},
    {Relic::salve, msg("It lasts a day, she said. There are no days here.")},
    {Relic::naphtha, msg("I no longer trust anything to stay what it is.")},
    {Relic::obol, msg("They only want the fare.")},
    {Relic::snake_goddess, msg("She was here before the house, and is waiting for it to go.")},
    {Relic::libation, msg("Honey, milk and wine. Then they remember who did it.")},
    {Relic::lethe_water, msg("It is the only kindness on these tablets.")},
    {Relic::earth_shaker, msg("The sea lent a bull, and is still knocking.")},
    {Relic::glaucus_herb, msg("It woke the king's son. I looked for more, afterwards.")},
    {Relic::black_sail, msg("Remember to change it.")},
    {Relic::tongs, msg("I fitted that armour. I know where the pins are.")},
    {Relic::cap_of_hades, msg("Nobody looks at a workman anyway.")},
    {Relic::smiths_hammer, msg("The handle is worn to a lame man's grip.")},
    {Relic::grey_mantle, msg("I wore it at court.")},
    {Relic::gut_string, msg("From a lyre. It still gives one note.")},
    {Relic::ichor, msg("What runs in Talos. It is warmer than I expected.")},
}};

constexpr Table<Omen, Message> omen_remarks{{
    {Omen::flood, msg("The drains were my best work.")},
    {Omen::eclipse, msg("Even down here, they know when the sun is gone.")},
    {Omen::tremors, msg("I allowed for his weight, but not for the god's.")},
    {Omen::famine, msg("The less there is, the more they pray.")},
    {Omen::festival, msg("He can hear the music through the roof.")},
    {Omen::restless_dead, msg("They cannot find the way out either.")},
    {Omen::old_scars, msg("You are not the first to have been clever.")},
    {Omen::echoes, msg("He used to call, and think that he was answered.")},
}};

struct MeetingRow {
    EventKind event = EventKind::footstep;
    Inscription words;
    std::optional<EventKind> just_after;
};

constexpr Table<Meeting, MeetingRow> meeting_rows{{
    {Meeting::wire_and_hoof,
     {EventKind::tripped,
      {msg("Wire and hoof"), msg("Running into a bell's wire, he stumbles three tiles on."),
       msg("He never learnt to look down. Nothing was ever below him.")}}},
    {Meeting::oil_and_hoof,
     {EventKind::slid,
      {msg("Oil and hoof"), msg("Running onto oil, he slides to its far edge and beyond."),
       msg("For a moment he weighs nothing. I wonder if he likes it.")}}},
    {Meeting::pit_and_hoof,
     {EventKind::fell_in_pit,
      {msg("Pit and hoof"), msg("Even an open pit stuns him, if he hurtles into it."),
       msg("He climbs out of everything but the house.")}}},
    {Meeting::reeds_and_hoof,
     {EventKind::trampled,
      {msg("Reeds and hoof"), msg("What he tramples hides nobody again."),
       msg("His sister taught him this game. She always let him win.")}}},
    {Meeting::wall_and_horn,
     {EventKind::wall_burst,
      {msg("Wall and horn"), msg("His charge opens a cracked wall for good."),
       msg("Behind it there is more house.")}}},
    {Meeting::column_and_horn,
     {EventKind::column_fell,
      {msg("Column and horn"), msg("His charge brings a column down."),
       msg("I put in twice as many as the roof needs.")}}},
    {Meeting::gate_and_horn,
     {EventKind::gate_broke,
      {msg("Gate and horn"), msg("A shut portcullis holds him for three seconds."),
       msg("He knocks first.")}}},
    {Meeting::brazier_and_floor,
     {EventKind::brazier_tipped,
      {msg("Brazier and floor"), msg("Its coals light whatever will burn, two tiles on."),
       msg("One bright moment, and then a darker room.")}}},
    {Meeting::jar_and_wall,
     {EventKind::jar_burst,
      {msg("Jar and wall"), msg("A great jar that misses him bursts into a pool of oil."),
       msg("Build so that a failure is the start of something else.")}}},
    {Meeting::wire_and_cord,
     {EventKind::released,
      {msg("Wire and cord"), msg("A tripwire lets go of all that is tied near it."),
       msg("The best machine is one whose maker has left.")},
      EventKind::bell_rang}},
    {Meeting::harm_and_armour,
     {EventKind::armour_torn,
      {msg("Harm and armour"), msg("A harm that meets its armour tears it off, and angers him."),
       msg("He learns. I wrote to the king that he could be taught.")}}},
    {Meeting::bronze_and_bull,
     {EventKind::talos_fell,
      {msg("Bronze and bull"), msg("With his nail loose, Talos falls when the two meet."),
       msg("They were each the only one of their kind.")}}},
}};

template <Named Enum>
Tablet tablet_of(TabletKind kind, Enum subject, const Inscription& words) {
    return {kind,
            static_cast<int>(subject),
            keys::joined(name_of(kind), name_of(subject)),
            words.title,
            words.fact,
            words.remark};
}

template <Named Enum>
void add_remarks(std::vector<Tablet>& all, TabletKind kind, const Table<Enum, Message>& remarks) {
    for (const Enum subject : every<Enum>) {
        all.push_back(tablet_of(kind, subject, {.remark = remarks[subject]}));
    }
}

std::vector<Tablet> make_tablets() {
    std::vector<Tablet> all;
    for (const ThingTablet& thing : thing_tablets) {
        all.push_back(tablet_of(TabletKind::thing, thing.terrain, thing.words));
    }
    add_remarks(all, TabletKind::device, device_remarks);
    add_remarks(all, TabletKind::relic, relic_remarks);
    add_remarks(all, TabletKind::omen, omen_remarks);
    for (const Meeting meeting : every<Meeting>) {
        all.push_back(tablet_of(TabletKind::meeting, meeting, meeting_rows[meeting].words));
    }
    return all;
}

} // namespace

std::span<const Tablet> tablets() {
    static const std::vector<Tablet> all = make_tablets();
    return all;
}

bool is_seen(const Progress& progress, const Tablet& tablet) {
    return count_in(progress.highs, keys::of(tablet)) > 0;
}

bool is_meeting(Meeting meeting, const Run& run, const Notes& notes, const Event& event) {
    const MeetingRow& row = meeting_rows[meeting];
    return row.event == event.kind &&
           (!row.just_after || happened_within(1, *row.just_after, run, notes));
}

} // namespace asterion::career
