#include "asterion/career/feats.hpp"
#include "asterion/career/trials.hpp"
#include "asterion/render/journey_words.hpp"
#include "asterion/render/parchment.hpp"
#include "asterion/render/titles.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/store/replay.hpp"
#include "proofreader.hpp"
#include "scenes/play/session.hpp"
#include "scenes/screens.hpp"
#include "scenes/teach/death_tips.hpp"
#include "scenes/wording.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

/// Files of which every message must be seen whole, in each language and at each size.
const std::initializer_list<std::string_view> content_files = {
    "career/feats.cpp",   "career/tablets.cpp", "career/trials.cpp",  "career/labels.cpp",
    "career/summary.cpp", "journey_words.cpp",  "titles.cpp",         "sentences.cpp",
    "thing_words.hpp",    "effects.hpp",        "talk.cpp",           "death_tips.cpp",
    "help_pages.cpp",     "journey_pages.cpp",  "hint_table.cpp",     "prologue.cpp",
    "card_scene.cpp",     "ending_scene.cpp",   "settings_scene.cpp", "language_scene.cpp",
    "palette.cpp",        "orders.cpp",         "details_pages.cpp",  "editor_menus.cpp",
    "inspector.cpp",      "device_looks.hpp",   "device_words.cpp",   "desk.cpp",
    "flow.cpp",           "workshop_scene.cpp", "src/store/"};

/// Where a long name has no room the HUD uses the temper alone.
bool has_a_short_form(Message message) {
    return std::ranges::any_of(
        every<Temper>, [&](Temper temper) { return render::words_for(temper).name == message; });
}

template <class Range, class Word>
std::vector<Message> words_of_each(const Range& range, Word word) {
    std::vector<Message> messages;
    messages.reserve(std::size(range));
    for (const auto& each : range) {
        messages.push_back(std::invoke(word, each));
    }
    return messages;
}

TEST_F(Layout, TheProofSheetFindsEachKindOfFault) {
    const scenes::Ui& ui = context().ui;
    const auto finds = [&](const char* fault) {
        EXPECT_THAT(sheet->take().faults, testing::Contains(testing::StartsWith(fault)));
    };
    ui.text("Жук Minotaur", {0, 0}, {}, 20);
    finds("ellipsis: Ж");
    ui.text("M", {canvas.width() - 2, 0});
    finds("cut off");
    ui.text("M", {0, 0});
    ui.text("W", {2, 0});
    finds("overlaps");
    ui.text("M", {10, 10});
    ui.frame({0, 0, 50, 50});
    finds("covered");
    ui.frame({0, 0, 50, 50});
    ui.text("MMMMMMMMMM", {10, 10});
    finds("across an edge");
}

TEST_F(Layout, ThePrompterMissesWhatIsAskedForAndNotDrawnWhole) {
    Prompter prompter({}, *sheet);
    const text::Language tr(prompter);
    context().ui.text(tr(msg("Copy seed")), {0, 0});
    context().ui.text(tr(msg("Give up")).substr(0, 4), {0, 20});
    prompter.tick_off(sheet->take().words);
    EXPECT_TRUE(prompter.was_seen(msg("Copy seed")));
    EXPECT_FALSE(prompter.was_seen(msg("Give up")));
}

std::vector<Edition> shipped_editions() {
    std::vector<Edition> all;
    for (const std::string_view tag : text::language_tags()) {
        all.push_back({std::string(tag), false});
        all.push_back({std::string(tag), true});
    }
    return all;
}

/// Reads the whole game.
class Proofreading : public Proofreader {
protected:
    void read_every_scene();
    void read_every_list();
    void read_every_dialog();
    void read_the_story();
    void read_the_hud();
    void read_the_cards();
    void read_the_first_rules();
    void read_the_notices();
    void read_the_records();
    void read_the_maps();
};

void Proofreading::read_every_scene() {
    for (const std::string_view name : scenes::Stage::scene_names()) {
        pose(name);
        const bool is_list = !focus().empty() && name != "altar" && name != "toolbox";
        if (is_list || scene() == "help" || scene() == "holdings") {
            leaf_through(Button::down);
        } else {
            read();
        }
    }
}

void Proofreading::read_every_list() {
    for (const std::string_view name : {"tablets", "trials", "records"}) {
        pose(name);
        leaf_through(Button::right, Button::down);
    }
    for (const std::string_view name : {"settings-game", "settings-picture", "settings-controls",
                                        "new-run-kit", "editor-details"}) {
        pose(name);
        for (int row = 0; row < (name == "editor-details" ? 14 : 8); ++row) {
            for (int turn = 0; turn < (name.starts_with("settings") ? 1 : 9); ++turn) {
                press(Button::right);
                read();
            }
            press(Button::down);
        }
        settings = {.audio = settings.audio, .video = {.large_text = GetParam().large_text}};
    }
    pose("ship-full");
    leaf_through(Button::right);
    pose("toolbox");
    leaf_through(Button::right);
    pose("altar");
    audition(words_of_each(every<Relic>, render::relic_name));
    audition(words_of_each(every<Relic>, render::relic_sentence));
}

void Proofreading::read_every_dialog() {
    const std::pair<std::string_view, Message> doors[] = {
        {"settings", msg("Restore defaults")}, {"bindings", msg("Sprint")},
        {"bindings", msg("Restore defaults")}, {"pause", msg("Give up")},
        {"editor-details", msg("Author")},     {"settings-controls", msg("Change pad buttons...")}};
    for (const auto& [name, row] : doors) {
        pose(name);
        for (int tries = 0; tries < 30 && focus() != language(row); ++tries) {
            press(Button::down);
        }
        const std::string_view before = scene();
        press(Button::enter);
        if (scene() == before) complain("no dialog: " + words(row));
        read();
    }

    // The rest are questions alike but for their words.
    const auto ask = [this](Message title, Message text, Message yes) {
        pose("menu");
        const text::Language& tr = context().tr;
        const std::string summary = scenes::run_summary(tr, start);
        context().stack.push(scenes::make_question(
            context(), tr(title), tr(text, {{"run", summary}, {"file", "the-long-way-round.txt"}}),
            tr(yes), [] {}));
        context().stack.settle();
        read();
    };
    ask(msg("Discard changes?"), msg("All that is not saved will be lost."), msg("Discard"));
    for (const Message message : Script::of({"flow.cpp", "desk.cpp", "workshop_scene.cpp"})) {
        // Titles and answers are the short ones.
        const bool is_text = message.english.size() > 24 || message.english.ends_with('}');
        ask(is_text ? msg("Not saved") : message, is_text ? message : Message{},
            is_text ? msg("Discard") : message);
    }

    const std::string flawed = folder.write("flawed.txt", "#####\n#@..#\n#####\n");
    stage().edit(flawed);
    posed = "editor";
    wait(seconds(1));
    audition(Script::of({"inspector.cpp"}));
    audition({msg("Menu")}); // The last of the keys along its foot.
}

void Proofreading::read_the_story() {
    pose("ship-full");
    audition(Script::of({"talk.cpp"}), [this] { press(Button::r); });
    const std::vector<Message> tips =
        words_of_each(scenes::all_death_tips(), &scenes::DeathTip::text);
    audition("game-over", tips);
    std::vector<Message> causes = Script::of({"death_tips.cpp"});
    std::erase_if(causes, [&](Message each) { return std::ranges::count(tips, each) > 0; });
    audition(causes);
    audition("game-over", {msg("A retry sets no record.")});
    audition("victory", words_of_each(career::feats(), &career::Feat::sentence));
    pose("trial-card");
    audition(words_of_each(career::trials(), &career::Trial::title));
    audition(words_of_each(career::trials(), &career::Trial::brief));
    audition("medal", words_of_each(career::trials(), &career::Trial::title));
    pose("tally");
    audition(Script::of({"career/summary.cpp"}));
    pose("ending-white");
    std::vector<Message> ending = Script::of({"ending_scene.cpp"});
    std::erase(ending, msg("Go on"));
    audition(ending);
}

void Proofreading::read_the_cards() {
    const asterion::Run first = start;
    for (std::size_t i = 0; i < count_of<Omen> * count_of<Temper>; ++i) {
        start.depth = 1 + static_cast<int>(i % 4);
        start.world.level.place = every<Place>[i % count_of<Place>];
        start.world.level.omen = every<Omen>[i / count_of<Temper>];
        start.world.minotaur.value().temper = every<Temper>[i % count_of<Temper>];
        pose("depth");
        read();
        if (i >= count_of<Place>) continue;
        for (const std::string_view name : {"pause", "play"}) {
            pose(name);
            read();
        }
    }
    start = start_run(rules_of(newest_rules), numbered_seed(1), Mode::flight);
    for (const std::string_view name : {"depth", "play", "victory", "holdings"}) {
        pose(name);
        read();
    }
    start = first;
}

void Proofreading::read_the_records() {
    for (const Outcome outcome : {Outcome::won, Outcome::haunted, Outcome::gored}) {
        asterion::Run ended = start;
        ended.mode = outcome == Outcome::gored ? Mode::daily : Mode::hunt;
        ended.seed = daily_seed(0);
        const store::Recorder recorder(ended, static_cast<std::int64_t>(outcome));
        ended.world.outcome = outcome;
        ended.ticks = seconds(4000);
        data().finish_run(ended, recorder);
    }
    for (const std::string_view name : {"menu", "records"}) {
        pose(name);
        leaf_through(Button::down);
        press(Button::enter);
        leaf_through(Button::down);
    }
    pose("records");
    leaf_through(Button::right);
    pose("replay");
    for (const Button key : {Button::r, Button::tab, Button::enter}) {
        press(key);
        read();
    }
}

/// A scene inks its map on a canvas of its own, which the proof sheet never sees.
void Proofreading::read_the_maps() {
    World world = start.world;
    std::ranges::fill(world.visited.cells(), 1);
    const auto read_map = [&](platform::PixelSize size, const render::Chart& chart) {
        canvas.resize(size);
        sheet->take();
        render::Parchment::ink(real_atlas(), world, chart, canvas);
        const ProofSheet::Reading reading = sheet->take();
        EXPECT_THAT(reading.words, testing::HasSubstr(sheet->as_read(language(msg("You")))));
        EXPECT_THAT(reading.faults, testing::IsEmpty());
    };
    sheet->inked = true;
    read_map(render::Parchment::size_for(GetParam().size),
             {.large_text = GetParam().large_text,
              .title = language(render::place_name(world.level.place)),
              .tr = language});
    // So low that the labyrinth is shrunk, and fills all the room that the key leaves.
    const std::array trail{tile_of(world.hero.position)};
    read_map({100, 70}, {.whole = true, .hero_trail = trail, .tr = language});
    read_map({250, 130},
             {.whole = true, .hero_trail = trail, .minotaur_trail = trail, .tr = language});
    sheet->inked = false;
    canvas.resize(GetParam().size);
}

/// Old saves and labyrinths are still played under them.
void Proofreading::read_the_first_rules() {
    start = start_run(numbered_seed(1));
    start.world.minotaur.value().temper = Temper::raging;
    for (const std::string_view name : {"depth", "play", "game-over"}) {
        pose(name);
        read();
    }
    for (const std::string_view name : {"help", "help-controls", "help-devices", "help-signs"}) {
        pose(name);
        leaf_through(Button::down);
    }
}

void Proofreading::read_the_notices() {
    pose("help-controls");
    const std::string top_row = std::string(language(msg_in("key", "Esc"))) + " 1 2";
    EXPECT_THAT(read(), testing::HasSubstr(sheet->as_read(top_row)));
    leaf_through(Button::pad_down);
    pose("generate");
    std::vector<Message> notices = Script::of({"src/store/"});
    notices.insert(notices.end(),
                   {msg("Copied {path}"), msg("Every hint will show again."),
                    msg("Your time is gold."), msg("Write a time as 1:07.50"),
                    msg("A side has from {least} to {most} tiles."), msg("First select a part."),
                    msg("Undone: a change in Details.")});
    for (const Message message : notices) {
        context().toasts.clear();
        context().toasts.warn(context().tr(message));
        sheet->take();
        context().toasts.draw(context().ui);
        judge();
    }
}

void Proofreading::read_the_hud() {
    std::vector<Message> lines =
        Script::of({"sentences.cpp", "thing_words.hpp", "device_looks.hpp", "voice.cpp"});
    std::erase_if(lines, [](Message each) { return each.english.starts_with('*'); }); // Help's.
    for (const Temper temper : every<Temper>) {
        lines.insert(lines.end(), {render::words_for(temper).lure, render::words_for(temper).news});
    }
    pose("play");
    audition(lines);
    Events chain;
    for (const Weapon link : {Weapon::molten, Weapon::gate, Weapon::great_jar}) {
        chain.add(EventKind::harmed, {}, link);
    }
    context().session.display().hud.observe(start.world, chain);
    read();

    // By the stairs, with one Athenian saved and another on the way.
    World& world = context().session.staged_world();
    const Position entrance = std::exchange(world.hero.position, centre_of(world.level.goal));
    world.captives = {{.position = entrance, .plight = Plight::freed}};
    world.hero.satchel.rescued = {1};
    rebuild(world);
    context().session.display().reset(world);
    audition(words_of_each(every<Omen>, render::omen_name));
    audition(words_of_each(every<Omen>, render::omen_sentence));
    audition(words_of_each(every<Place>, render::place_name));
    context().stack.push(scenes::make_holdings_scene(context()));
    context().stack.settle();
    leaf_through(Button::down);

    pose("play");
    hold(Button::f);
    wait(5);
    let_go(Button::f);
    audition(Script::of({"effects.hpp", "soundscape.cpp"}));
    settings.audio.captions = false;

    pose("prologue");
    audition(Script::of({"hint_table.cpp", "prologue.cpp"}));
}

TEST_P(Proofreading, NoWordIsCutDroppedOrOverlapped) {
    read_every_scene();
    read_every_list();
    read_every_dialog();
    read_the_story();
    read_the_cards();
    read_the_hud();
    read_the_records();
    read_the_maps();
    read_the_first_rules();
    read_the_notices();
    posed = "no scene";
    for (const Message message : Script::of(content_files)) {
        if (!prompter.was_seen(message) && !has_a_short_form(message))
            complain("never whole: " + words(message));
    }
}

INSTANTIATE_TEST_SUITE_P(Layout, Proofreading, testing::ValuesIn(shipped_editions()),
                         testing::PrintToStringParamName());

/// Only as each scene opens: in a larger window, and in a language two fifths longer than English.
class Skimming : public Proofreading {};

TEST_P(Skimming, NoWordIsCutOrOverlapped) {
    for (const std::string_view name : scenes::Stage::scene_names()) {
        pose(name);
        read();
    }
    read_the_cards();
}

INSTANTIATE_TEST_SUITE_P(Layout, Skimming,
                         testing::Values(Edition{"pseudo"}, Edition{"en", false, {640, 479}},
                                         Edition{"en", true, {640, 479}}),
                         testing::PrintToStringParamName());

} // namespace
} // namespace asterion::test
