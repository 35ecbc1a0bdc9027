#pragma once

#include "player.hpp"
#include "prompter.hpp"
#include "proof_sheet.hpp"

#include <functional>
#include <ostream>
#include <set>

namespace asterion::test {

/// A player whose canvas notes every word.
class Layout : public Player {
protected:
    Layout() {
        auto painter = std::make_unique<ProofSheet>();
        sheet = painter.get();
        canvas = {std::move(painter), platform::least_canvas};
    }

    ProofSheet* sheet = nullptr;
};

struct Edition {
    std::string language; ///< A tag, or "pseudo".
    bool large_text = false;
    platform::PixelSize size = platform::least_canvas;

    friend std::ostream& operator<<(std::ostream& out, const Edition& it) {
        return out << it.language << (it.large_text ? "_large_" : "_") << it.size.w;
    }
};

/// Judges screens in one language, at one size.
class Proofreader : public Layout, public testing::WithParamInterface<Edition> {
protected:
    Proofreader() {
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
        // What lies behind an overlay is only scenery, and most of the cost.
        top().draw(1);
        return judge();
    }

    /// Of what has been drawn since the sheet was last taken.
    std::string judge() {
        const ProofSheet::Reading reading =
            sheet->take(scene() == "help" || scene() == "holdings",
                        [this](std::string_view word) { return prompter.says(word); });
        for (const std::string& fault : reading.faults) {
            complain(prompter.respelt(fault));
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
        prompter.cast(part);
        for (const Message message : part) {
            if (message.empty()) continue;
            prompter.send_on(message);
            if (again) again();
            read();
            if (!prompter.was_seen(message)) complain("not whole: " + words(message));
        }
        prompter.cast({});
    }

    void audition(std::string_view name, const std::vector<Message>& part) {
        pose(name);
        audition(part, [this] { top().enter(); });
    }

    scenes::Scene& top() { return const_cast<scenes::Scene&>(context().stack.top()); }

    std::string words(Message message) const {
        return std::string(language(message)) + " (" + std::string(message.english) + ")";
    }

    text::Language language =
        GetParam().language == "pseudo"
            ? text::Language::pseudo()
            : text::Language::find(GetParam().language).value_or(text::Language{});
    Prompter prompter{language, *sheet};
    asterion::Run start = start_run(rules_of(newest_rules), numbered_seed(1));
    std::string_view posed;
    std::set<std::string> complaints;
};

} // namespace asterion::test
