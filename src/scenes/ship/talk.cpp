#include "talk.hpp"

#include "asterion/career/daily.hpp"

namespace asterion::scenes {
namespace {

/// What must be so for a line to be said.
namespace said_if {

bool always(const Logbook& /*book*/) {
    return true;
}

template <Outcome End>
bool ended(const Logbook& book) {
    return book.last_run && book.last_run->outcome == End;
}

template <Weapon Source, int Times = 1>
bool wounded_by(const Logbook& book) {
    return career::figures_of(book.progress).wounds[index_of(Source)] >= Times;
}

template <int Least, int Most = athenian_count>
bool aboard(const Logbook& book) {
    const int saved = career::saved_count(book.progress);
    return saved >= Least && saved <= Most;
}

template <int Who>
bool saved(const Logbook& book) {
    return career::is_saved(book.progress, Who);
}

template <int Who>
bool missing(const Logbook& book) {
    return !saved<Who>(book);
}

template <int Number>
bool year(const Logbook& book) {
    return career::years_open(book.progress) >= Number;
}

template <Kit Worn>
bool won_as(const Logbook& book) {
    return career::has_won_as(book.progress, Worn);
}

template <Kit Worn>
bool fell_as(const Logbook& book) {
    return book.last_run && book.last_run->kit == Worn && is_death(book.last_run->outcome);
}

bool fled(const Logbook& book) {
    return ended<Outcome::won>(book) && book.last_run && book.last_run->mode == Mode::flight;
}

bool slew(const Logbook& book) {
    return ended<Outcome::won>(book) && !fled(book);
}

bool chained(const Logbook& book) {
    return career::figures_of(book.progress).best_chain >= 3;
}

bool many_runs(const Logbook& book) {
    return career::figures_of(book.progress).runs >= 20;
}

bool daily_habit(const Logbook& book) {
    return career::longest_streak(book.progress) >= 3;
}

} // namespace said_if

/// As `Captive::who` counts them.
enum DeckSpeaker : std::uint8_t {
    phaidimos,
    daidochos,
    antiochos,
    hernippos,
    prokritos,
    menestheus,
    idas,
    hippodameia,
    menestho,
    koronis,
    lysidike,
    asteria,
    eriboia,
    melanippe
};

struct DeckLine {
    int who = 0;
    bool (*is_due)(const Logbook&) = nullptr;
    Message words;
};

/// For each speaker, news comes before what is always true.
constexpr DeckLine deck_lines[] = {
    {the_captain, said_if::aboard<0, 0>,
     msg("Fourteen came over on these benches. It is very quiet.")},
    {the_captain, said_if::aboard<athenian_count>,
     msg("You count them twice. There is one prisoner left on Crete.")},
    {the_captain, said_if::slew, msg("You wash your hands over the side. It takes a long time.")},
    {the_captain, said_if::aboard<1, athenian_count - 1>,
     msg("Nobody has asked you to raise the anchor. They know who is missing.")},
    {the_captain, said_if::always, msg("When the wind is off the land, you can hear him walking.")},

    {phaidimos, said_if::ended<Outcome::gored>,
     msg("He looks where he will run. Step aside late, and he cannot change his mind.")},
    {phaidimos, said_if::missing<hippodameia>,
     msg("My sister is still in there. She will be standing very straight.")},
    {phaidimos, said_if::saved<hippodameia>, msg("My sister says she was not afraid. I let her.")},
    {phaidimos, said_if::always,
     msg("I was the fastest boy in Athens. The cell was three steps long.")},

    {daidochos, said_if::fell_as<Kit::lamp_bearer>, msg("I know. But I could not put it out.")},
    {daidochos, said_if::won_as<Kit::lamp_bearer>,
     msg("I held the lamp up to him, at the end. He had eyelashes.")},
    {daidochos, said_if::ended<Outcome::burnt>, msg("Fire does not know whose side it is on.")},
    {daidochos, said_if::always,
     msg("I had one wick. I lit it once a day, to see that I had hands.")},
    {daidochos, said_if::always,
     msg("He came to look at the light. He never came close enough to blow it out.")},

    {antiochos, said_if::slew,
     msg("They will make a song of it. They will leave out the noise he made.")},
    {antiochos, said_if::wounded_by<Weapon::jaw_trap, 10>,
     msg("My father set jaws for wolves. He made me go round them in the morning.")},
    {antiochos, said_if::always,
     msg("I herded cattle. That is not how a bull cries. That is how a boy does.")},
    {antiochos, said_if::always,
     msg("He has scars older than I am. Who was he fighting, before us?")},

    {hernippos, said_if::fell_as<Kit::smith>,
     msg("I have never done anything quietly. I am sorry.")},
    {hernippos, said_if::won_as<Kit::smith>,
     msg("It was good work. I do not want to see it again.")},
    {hernippos, said_if::wounded_by<Weapon::talos>,
     msg("One nail, in all that bronze. Somebody wanted him to be able to stop.")},
    {hernippos, said_if::always,
     msg("The ring in his nose was put in when he was small. It has not been let out.")},
    {hernippos, said_if::always,
     msg("Bring me scrap. My hands shake unless there is something in them.")},

    {prokritos, said_if::ended<Outcome::crushed>,
     msg("Dust falls first, and then the stone. Watch the floor.")},
    {prokritos, said_if::wounded_by<Weapon::deadfall>,
     msg("You dropped a column on him. It was the only house he had.")},
    {prokritos, said_if::always,
     msg("I am a mason's son. Those walls were not built to keep anyone out.")},
    {prokritos, said_if::always, msg("The deck moves. I keep thinking that it is his step.")},

    {menestheus, said_if::aboard<athenian_count>, msg("Fourteen. I have nothing left to count.")},
    {menestheus, said_if::year<2>, msg("Every year the king sends for more. Every year it is us.")},
    {menestheus, said_if::daily_habit, msg("You go in every dawn, like a man going to his field.")},
    {menestheus, said_if::always, msg("We drew lots from a helmet. My father was holding it.")},
    {menestheus, said_if::always, msg("Remember the sail. Your father will be on the cliff.")},

    {idas, said_if::chained,
     msg("Three harms in one breath. I heard it from here, like a dropped tray.")},
    {idas, said_if::ended<Outcome::cut>,
     msg("What you tie up comes down. Stand where it does not.")},
    {idas, said_if::always,
     msg("I sang, to keep my mind. When I stopped, he knocked on the wall.")},
    {idas, said_if::always,
     msg("He only liked the one song. It is the one for putting children to bed.")},

    {hippodameia, said_if::fell_as<Kit::leaper>,
     msg("Run at him. It is only the running away that kills.")},
    {hippodameia, said_if::won_as<Kit::leaper>,
     msg("I put my hands on his head as I went over. He leaned into them.")},
    {hippodameia, said_if::missing<phaidimos>,
     msg("If you hear a boy boasting in the dark, that is my brother.")},
    {hippodameia, said_if::always,
     msg("They taught us to leap bulls, and then they shut the door.")},
    {hippodameia, said_if::always,
     msg("I practised in my cell. Through the wall, someone was copying the steps.")},

    {menestho, said_if::fell_as<Kit::weaver>,
     msg("I sat at a loom all my life. Nobody said there would be running.")},
    {menestho, said_if::won_as<Kit::weaver>,
     msg("Every knot held. I had half hoped that one would not.")},
    {menestho, said_if::always,
     msg("That thread is from a child's blanket. She must have kept it for years.")},
    {menestho, said_if::always,
     msg("Why do you think he comes when you draw it? It smells of his sister.")},

    {koronis, said_if::fell_as<Kit::thief>, msg("One mistake. It was the same in the market.")},
    {koronis, said_if::won_as<Kit::thief>, msg("He never knew I was there. It seemed rude.")},
    {koronis, said_if::always,
     msg("I went through his bed while he was out. Straw, and a wooden top.")},
    {koronis, said_if::always, msg("I put it back.")},

    {lysidike, said_if::ended<Outcome::haunted>,
     msg("They did not mean it. They only wanted to be warm.")},
    {lysidike, said_if::many_runs, msg("The dead ask after you. They say that you visit often.")},
    {lysidike, said_if::always,
     msg("The shades came on the last ship. One of them has my aunt's walk.")},
    {lysidike, said_if::always,
     msg("I pour for them every night. Lately I pour a little more, for him.")},

    {asteria, said_if::year<1>,
     msg("There are new stars over the island. I cannot stop looking at them.")},
    {asteria, said_if::always,
     msg("We have nearly the same name. When they called him, I answered.")},
    {asteria, said_if::always,
     msg("I told him through the door what stars are. I do not think he believed me.")},

    {eriboia, said_if::wounded_by<Weapon::fire>,
     msg("I smelt it from the deck. I have not eaten since.")},
    {eriboia, said_if::fled,
     msg("You ran, and he lived. I would not tell them that in Athens, but I am glad.")},
    {eriboia, said_if::always,
     msg("Someone pushed figs under my door. They were bruised, as if by a big hand.")},
    {eriboia, said_if::always, msg("I keep the fire in. It is something to be angry with.")},

    {melanippe, said_if::year<last_year>,
     msg("Nine years. He has been in there for all of them, and before.")},
    {melanippe, said_if::slew,
     msg("He did not look angry, did he? He looked as if someone had come at last.")},
    {melanippe, said_if::always, msg("My hair was black when we landed.")},
    {melanippe, said_if::always,
     msg("I have water that makes you forget. I am keeping it for whoever needs it most.")},
};

} // namespace

std::vector<Message> talk_of(int who, const Logbook& book) {
    std::vector<Message> talk;
    for (const DeckLine& line : deck_lines) {
        if (line.who == who && line.is_due(book)) talk.push_back(line.words);
    }
    return talk;
}

} // namespace asterion::scenes
