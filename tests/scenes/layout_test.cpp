#include "asterion/career/trials.hpp"
#include "asterion/render/journey_words.hpp"
#include "asterion/render/titles.hpp"
#include "player.hpp"
#include "prompter.hpp"
#include "proof_sheet.hpp"
#include "scenes/play/session.hpp"
#include "scenes/screens.hpp"
#include "scenes/teach/death_tips.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

/// Files of which every message must be seen whole, in each language and at each size.
const std::initializer_list<std::string_view> content_files = {
    "career/feats.cpp",   "career/tablets.cpp", "career/trials.cpp",  "career/athenians.cpp",
    "career/summary.cpp", "journey_words.cpp",  "titles.cpp",         "sentences.cpp",
    "thing_words.hpp",    "effects.hpp",        "talk.cpp",           "death_tips.cpp",
    "help_pages.cpp",     "journey_pages.cpp",  "hint_table.cpp",     "prologue.cpp",
    "card_scene.cpp",     "ending_scene.cpp",   "settings_scene.cpp", "language_scene.cpp",
    "palette.cpp",        "orders.cpp",         "details_pages.cpp",  "editor_menus.cpp",
    "inspector.cpp"};

template <class Range, class Word>
std::vector<Message> words_of_each(const Range& range, Word word) {
    std::vector<Message> messages;
    for (const auto& each : range) {
        messages.push_back(std::invoke(word, each));
    }
    return messages;
}

class Layout : public Player {
protected:
    Layout() {
        auto painter = std::make_unique<ProofSheet>();
        sheet = painter.get();
        canvas = {std::move(painter), platform::least_canvas};
    }

    ProofSheet* sheet = nullptr;
};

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

struct Edition {
    std::string language; ///< A tag, or "pseudo".
    bool large_text = false;
    platform::PixelSize size = platform::least_canvas;

    friend std::ostream& operator<<(std::ostream& out, const Edition& it) {
        return out << it.language << (it.large_text ? "_large_" : "_") << it.size.w;
    }
};

std::vector<Edition> editions() {
    std::vector<Edition> all{{"en", false, {640, 479}}, {"en", true, {640, 479}}};
    for (const std::string_view tag : text::language_tags()) {
        all.push_back({std::string(tag), false});
        all.push_back({std::string(tag), true});
    }
    return all;
}

/// Reads the whole game in one language, at one size.
class Proofreading : public Layout, public testing::WithParamInterface<Edition> {
protected:
    Proofreading() {
        settings.video.large_text = GetParam().large_text;
        settings.audio.captions = true;
        canvas.resize(GetParam().size);
        stage().set_language(text::Language(prompter));
        // As crowded as a run gets.
        start.world.level.omen = Omen::old_scars;
        start.world.hero.satchel.relics = {Relic::pulley, Relic::obol};
    }

    void pose(std::string_view name) {
        prompter.change_scene();
        context().toasts.clear();
        ASSERT_TRUE(stage().pose(posed = name, start));
    }

    void press(Button button) {
        hold(button);
        let_go(button);
        wait(1);
        settings.video.large_text = GetParam().large_text;
    }

    void complain(const std::string& fault) {
        if (complaints.insert(fault).second)
            ADD_FAILURE() << GetParam() << ", " << posed << ", " << fault;
    }

    /// Draws the screen and judges it. Returns what tells it from other screens.
    std::string read() {
        sheet->take();
        context().stack.draw(1);
        const ProofSheet::Reading reading =
            sheet->take(scene() == "help" || scene() == "holdings",
                        [this](std::string_view word) { return prompter.says(word); });
        for (const std::string& fault : reading.faults) {
            complain(fault);
        }
        prompter.tick_off(reading.words);
        return std::string(focus()) + reading.words;
    }

    /// Presses `inner` until the screen comes round again, and does so after each press of `outer`.
    void leaf_through(Button outer, Button inner = Button::none) {
        std::set<std::string> seen;
        for (std::string page = read(); seen.insert(page).second; page = read()) {
            std::set<std::string> within{page};
            for (bool fresh = inner != Button::none; fresh && within.size() < 50;) {
                press(inner);
                fresh = within.insert(read()).second;
            }
            press(outer);
            if (inner != Button::none && seen.size() > 30) break;
        }
    }

    /// Shows each of `part` in turn wherever the scene would show one of them. `again` is for a
    /// scene that words itself once, as it opens.
    void audition(const std::vector<Message>& part, const std::function<void()>& again = {}) {
        for (const Message message : part) {
            if (message.empty()) continue;
            prompter.cast(part, message);
            if (again) again();
            read();
            if (!prompter.was_seen(message)) complain("not whole: " + words(message));
        }
        prompter.cast({}, {});
    }

    void audition(std::string_view name, const std::vector<Message>& part) {
        audition(part, [&] { pose(name); });
    }

    std::string words(Message message) const {
        return std::string(language(message)) + " (" + std::string(message.english) + ")";
    }

    void read_every_scene();
    void read_every_list();
    void read_every_dialog();
    void read_the_story();
    void read_the_hud();

    text::Language language = text::Language::find(GetParam().language).value_or(text::Language{});
    Prompter prompter{language, *sheet};
    asterion::Run start = start_run(rules_of(newest_rules), numbered_seed(1));
    std::string_view posed;
    std::set<std::string> complaints;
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
    pose("toolbox");
    leaf_through(Button::right);
    pose("altar");
    audition(words_of_each(every<Relic>, render::relic_name));
    audition(words_of_each(every<Relic>, render::relic_sentence));
}

void Proofreading::read_every_dialog() {
    const std::pair<std::string_view, Message> doors[] = {
        {"settings", msg("Restore defaults")},
        {"bindings", msg("Sprint")},
        {"bindings", msg("Restore defaults")},
        {"pause", msg("Give up")},
        {"editor-menu", msg("Discard changes")},
        {"editor-details", msg("Author")},
        {"settings-controls", msg("Change pad buttons...")}};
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
}

void Proofreading::read_the_story() {
    audition("ship-full", Script::of({"talk.cpp"}));
    const std::vector<Message> tips =
        words_of_each(scenes::all_death_tips(), &scenes::DeathTip::text);
    audition("game-over", tips);
    std::vector<Message> causes = Script::of({"death_tips.cpp"});
    std::erase_if(causes, [&](Message each) { return std::ranges::count(tips, each) > 0; });
    audition(causes);
    pose("trial-card");
    audition(words_of_each(career::trials(), &career::Trial::title));
    audition(words_of_each(career::trials(), &career::Trial::brief));
    audition("medal", words_of_each(career::trials(), &career::Trial::title));
    audition("tally", Script::of({"career/summary.cpp"}));
    pose("ending-white");
    audition(Script::of({"ending_scene.cpp"}));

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
    for (const std::string_view name : {"depth", "play", "victory"}) {
        pose(name);
        read();
    }
    start = first;
}

void Proofreading::read_the_hud() {
    pose("play");
    audition(Script::of({"sentences.cpp", "thing_words.hpp"}));
    pose("prologue");
    audition(Script::of({"hint_table.cpp", "prologue.cpp"}));
}

TEST_P(Proofreading, NoWordIsCutDroppedOrOverlapped) {
    auto t = std::chrono::steady_clock::now();
    auto lap = [&](const char* n) {
        auto u = std::chrono::steady_clock::now();
        if (getenv("LAP")) std::cerr << n << (u - t).count() / 1000000 << "\n";
        t = u;
    }; // DEBUG
    read_every_scene();
    lap("scene"); // DEBUG
    read_every_list();
    lap("list"); // DEBUG
    read_every_dialog();
    read_the_story();
    lap("story"); // DEBUG
    read_the_hud();
    lap("hud"); // DEBUG
    posed = "no scene";
    if (getenv("LAP"))
        for (auto& l : Script::lines())
            if (!prompter.was_seen(l.message))
                std::cerr << "UNSEEN " << l.sources.substr(l.sources.rfind('/') + 1) << " "
                          << l.message.english.substr(0, 50) << "\n"; // DEBUG
    for (const Message message : Script::of(content_files)) {
        if (!prompter.was_seen(message)) complain("never whole: " + words(message));
    }
}

INSTANTIATE_TEST_SUITE_P(Layout, Proofreading, testing::ValuesIn(editions()),
                         testing::PrintToStringParamName());

} // namespace
} // namespace asterion::test
