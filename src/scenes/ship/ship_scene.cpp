#include "asterion/render/journey_words.hpp"
#include "scenes/screens.hpp"
#include "scenes/wording.hpp"
#include "seascape.hpp"
#include "ship.hpp"
#include "talk.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

/// From stern to bow.
constexpr std::array<int, athenian_count + 1> berths{10, 4, 12, 3, 8, 2, 13,         6,
                                                     11, 1, 9,  5, 7, 0, the_captain};
constexpr int berth_width = 16;

/// Those who have been saved, what they have to say, and the way to all that runs have earned.
class ShipScene final : public Scene {
public:
    ShipScene(Context& context, Logbook book) : context_(context), book_(std::move(book)) {
        for (const int who : berths) {
            if (who == the_captain || career::is_saved(book_.progress, who)) crew_.push_back(who);
        }
        // After each run another speaks first.
        const auto runs = static_cast<std::size_t>(career::figures_of(book_.progress).runs);
        turn_to(newcomer().value_or(crew_[runs % crew_.size()]));
    }

    std::string_view name() const override { return "ship"; }
    std::string_view focus() const override { return menu_.label(); }
    bool idle() const override { return resting_; }
    void interrupt() override { resting_ = true; }

    void enter() override {
        context_.sound.play(sound::Music::ship);
        menu_.set_rows(rows());
    }

    void tick() override {
        const MenuInput& input = context_.input;
        if (input.active()) resting_ = false;
        if (!resting_) ++age_;
        if (input.pressed(MenuKey::back)) {
            context_.sound.play(sound::Ui::back);
            context_.stack.go(make_title_scene(context_));
        } else if (!follow_talk()) {
            menu_.tick(context_);
        }
    }

    void draw_backdrop() override {
        const int saved = static_cast<int>(crew_.size()) - 1;
        const Seascape view = seascape();
        view.draw_behind(saved == 0                                   ? Sail::black
                         : saved == athenian_count || book_.sail_dyed ? Sail::scarlet
                                                                      : Sail::white);
        for (const int who : crew_) {
            draw_sailor(who);
        }
        view.draw_in_front();
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        draw_backdrop();
        const PixelRect room = ui.stage_area();
        const PixelRect list{room.x + 2, room.y + 2, std::max(8 * ui.line() + 12, menu_.width(ui)),
                             menu_.height(ui)};
        ui.plate(inset(list, -2), 215);
        menu_.draw(ui, list);
        ui.text(context_.tr("{saved} of {all} aboard",
                            {{"saved", std::ssize(crew_) - 1}, {"all", athenian_count}}),
                {room.right(), room.y}, {palette::sky, Align::right, render::Relief::outline});
        draw_speech();
        const std::array<Prompt, 5> prompts{{{MenuKey::confirm, context_.tr(select_label)},
                                             {MenuKey::back, context_.tr("Menu")},
                                             {MenuKey::alternate, context_.tr("Listen")},
                                             {MenuKey::left, {}},
                                             {MenuKey::right, context_.tr("Someone else")}}};
        ui.prompts(std::span(prompts).first(crew_.size() > 1 ? 5 : 3));
    }

private:
    Seascape seascape() const { return {context_.canvas, context_.atlas, age_}; }

    /// Someone who came aboard in the latest run.
    std::optional<int> newcomer() const {
        if (book_.progress.credits.empty()) return {};
        const std::vector<std::string>& opened = book_.progress.credits.front().opened;
        for (const int who : crew_) {
            if (who != the_captain &&
                std::ranges::count(opened, career::key_of({career::Prize::athenian, who})) > 0)
                return who;
        }
        return {};
    }

    Row page_row(std::string label, ScenePtr (*make)(Context&, const Logbook&),
                 std::string value = {}) {
        return {.label = std::move(label), .value = std::move(value), .choose = [this, make] {
                    context_.stack.push(make(context_, book_));
                }};
    }

    std::vector<Row> rows() {
        const Language& tr = context_.tr;
        const std::vector<career::Opening> open = career::openings_of(book_.progress);
        const auto part = [&](career::Prize prize, std::size_t all) {
            return std::to_string(std::ranges::count(open, prize, &career::Opening::prize)) + "/" +
                   std::to_string(all);
        };
        std::vector<Row> rows{page_row(tr("New run"), make_new_run_scene)};
        if (book_.has_kits()) rows.push_back(page_row(tr("Kits"), make_kits_scene));
        if (book_.years() > 0) rows.push_back(page_row(tr("Years"), make_years_scene));
        rows.push_back(
            page_row(tr("Feats"), make_feats_scene, part(career::Prize::feat, career::feat_count)));
        rows.push_back(page_row(tr("Tablets"), make_tablets_scene,
                                part(career::Prize::tablet, career::tablets().size())));
        rows.push_back(page_row(tr("Figures"), make_figures_scene));
        rows.push_back(button_row(tr("Records"),
                                  [this] { context_.stack.push(make_records_scene(context_)); }));
        return rows;
    }

    void turn_to(int who) {
        said_ = who == speaker_ ? said_ + 1 : 0;
        speaker_ = who;
        spoke_at_ = age_;
        const std::vector<Message> talk = talk_of(who, book_);
        words_ = context_.tr(talk[said_ % talk.size()]);
    }

    /// Returns whether someone spoke.
    bool follow_talk() {
        const MenuInput& input = context_.input;
        std::optional<int> next;
        if (input.pressed(MenuKey::alternate)) next = speaker_;
        if (const int step = input.axis(MenuKey::left, MenuKey::right); step != 0) {
            const auto place = static_cast<int>(std::ranges::find(crew_, speaker_) - crew_.begin());
            next = crew_[cycled(place, step, crew_.size())];
        }
        for (const int who : crew_) {
            const PixelPoint feet = feet_of(who);
            const PixelRect body{feet.x - berth_width / 2, feet.y - 24, berth_width, 28};
            if (input.click && body.contains(input.pointer)) next = who;
        }
        if (!next) return false;
        context_.sound.play(sound::Ui::move);
        turn_to(*next);
        return true;
    }

    PixelPoint feet_of(int who) const {
        const auto berth = static_cast<int>(std::ranges::find(berths, who) - berths.begin());
        // The mast stands between the seventh and the eighth.
        return seascape().deck() + PixelPoint{(berth - 7) * berth_width + (berth < 7 ? 4 : 10), 2};
    }

    /// Each turns now and then to look at the island, and waves on being spoken to.
    void draw_sailor(int who) const {
        const bool gazes = who != speaker_ && (age_ + who * 397) % 1300 < 220;
        const bool waves = who == speaker_ && age_ - spoke_at_ < seconds(0.8);
        const char* act = gazes ? "-walk-up" : waves ? "-call" : "-idle";
        const render::Sprite& sprite =
            who == the_captain
                ? context_.atlas[who == speaker_ ? "hero-idle-down" : "hero-idle-right"]
                : context_.atlas[render::athenian_figure_name(who) + act];
        const bool stands = gazes && who != the_captain;
        context_.atlas.draw(context_.canvas, sprite, feet_of(who),
                            stands ? 1 : sprite.frame_at(age_));
    }

    /// The speaker's name, and what saving them opened.
    std::string billing() const {
        const Language& tr = context_.tr;
        if (speaker_ == the_captain) return tr(hero_name({}));
        const std::optional<Kit> kit = career::athenians()[speaker_].kit;
        return listed({tr(render::athenian_name(speaker_)), loadout_text(tr, kit, 0)});
    }

    void draw_gifts(PixelPoint right) const {
        if (speaker_ == the_captain) return;
        const career::Athenian& giver = career::athenians()[speaker_];
        const auto draw_gift = [&](const std::string& icon) {
            context_.atlas.draw_centred(context_.canvas, context_.atlas[icon], right);
            right.x -= 17;
        };
        if (giver.omen) draw_gift(render::omen_icon(*giver.omen));
        for (const Relic relic : giver.relics) {
            draw_gift(render::relic_icon(relic));
        }
    }

    void draw_speech() const {
        Ui& ui = context_.ui;
        const PixelRect room = ui.stage_area();
        const int width = std::min(room.w, 420);
        const int height = ui.line() + ui.measure(words_, width - 14).h + 7;
        const int top = std::min(seascape().waterline() + 10, room.bottom() + 2 - height);
        const PixelRect plate{middle(room).x - width / 2, top, width, height};
        ui.plate(plate, 225);
        ui.button(plate, MenuKey::alternate);
        ui.text(billing(), {plate.x + 7, top + 2}, {palette::gold});
        draw_gifts({plate.right() - 14, top + 5});
        ui.paragraph(words_, {plate.x + 7, top + 2 + ui.line(), width - 14, 0});
        const PixelPoint over = feet_of(speaker_) - PixelPoint{0, 28 + age_ / 30 % 2};
        ui.arrow(over + PixelPoint{0, 1}, {0, 1}, palette::night);
        ui.arrow(over, {0, 1}, palette::gold);
    }

    Context& context_;
    Logbook book_;
    Menu menu_;
    std::vector<int> crew_; ///< In the order of their berths; the captain is always among them.
    std::string words_;
    int speaker_ = -1;
    std::size_t said_ = 0;
    int spoke_at_ = 0;
    int age_ = 0;
    bool resting_ = false;
};

} // namespace

ScenePtr make_ship_scene(Context& context, const Logbook& book) {
    return std::make_unique<ShipScene>(context, book);
}

} // namespace asterion::scenes
