#include "asterion/scenes/menu.hpp"
#include "asterion/sound/soundscape.hpp"

#include <algorithm>
#include <utility>

namespace asterion::scenes {
namespace {

constexpr int section_gap = 6;
constexpr int scroll_room = 8;
/// A frame may reach this far into the margins.
constexpr int frame_slack = 8;
/// In rows, frame and all, for a page that fills the height.
constexpr int tallest_page = 16;

class QuestionScene final : public MenuScene {
public:
    QuestionScene(Context& context, Page page, std::string yes, std::function<void()> on_yes)
        : MenuScene(context), question_(std::move(page)) {
        question_.rows.push_back(
            button_row(context.tr("Cancel"), [&context] { context.stack.pop(); }));
        question_.rows.push_back(button_row(std::move(yes), [&context, act = std::move(on_yes)] {
            context.stack.pop();
            act();
        }));
    }

    std::string_view name() const override { return "question"; }

private:
    Page page() override { return question_; }

    Page question_;
};

/// Room for the longest note, so that the frame keeps its size as the highlight moves.
int notes_height(const Ui& ui, const Menu& menu, int width) {
    int height = 0;
    for (const Row& row : menu.rows()) {
        height = std::max(height, ui.measure(row.note, width).h);
    }
    return height;
}

} // namespace

void MenuScene::refresh() {
    page_ = page();
    // The labels are public as plain text, so their English defaults are known by value.
    if (page_.confirm_label == select_label.english)
        page_.confirm_label = context_.tr(select_label);
    if (page_.back_label == leave_label.english) page_.back_label = context_.tr(leave_label);
    menu_.set_rows(std::exchange(page_.rows, {}));
    tabs_.set(page_.tabs);
    if (!tabs_.empty()) {
        page_.prompts.insert(page_.prompts.end(),
                             {{MenuKey::left, {}}, {MenuKey::right, context_.tr("Page")}});
    }
    const Row* row = menu_.rows().empty() ? nullptr : &menu_.rows()[menu_.selected()];
    if (row != nullptr && !row->choose && row->selectable()) {
        page_.prompts.insert(page_.prompts.begin(),
                             {{MenuKey::left, {}}, {MenuKey::right, context_.tr("Change")}});
    } else if (row != nullptr && row->choose) {
        page_.prompts.insert(page_.prompts.begin(), {MenuKey::confirm, page_.confirm_label});
    }
    page_.prompts.push_back({MenuKey::back, page_.back_label});
}

void MenuScene::back() {
    context_.sound.play(sound::Ui::back);
    context_.stack.pop();
}

void MenuScene::tick() {
    if (!context_.input.active()) return;
    if (context_.input.pressed(MenuKey::back)) {
        back();
    } else if (tabs_.tick(context_)) {
        menu_ = {};
    } else {
        menu_.tick(context_);
    }
    refresh();
}

int MenuScene::least_width() const {
    const Ui& ui = context_.ui;
    const int aside = page_.aside.w > 0 ? page_.aside.w + section_gap : 0;
    const int words =
        std::max(menu_.width(ui) + scroll_room + aside, ui.small_font().width(page_.title));
    return words + 2 * Ui::padding;
}

MenuScene::Plan MenuScene::plan_at(int width) const {
    const Ui& ui = context_.ui;
    const int height = ui.stage_area().h;
    const int wrap = width - 2 * Ui::padding - 4;
    const int lines = std::max(ui.measure(page_.text, wrap).h, page_.text_lines * ui.line());
    Plan plan{.width = width,
              .text = lines > 0 ? lines + section_gap : 0,
              .note = notes_height(ui, menu_, wrap)};
    plan.fixed =
        ui.titled_frame_height() + plan.text + (plan.note > 0 ? plan.note + section_gap : 0);
    const int row = Menu::row_height(ui);
    const int most = std::max(row, height - plan.fixed);
    const int wanted = std::max(page_.aside.h, std::min(menu_.height(ui), most / row * row));
    plan.list = page_.fills_height ? std::min(most, tallest_page * row - plan.fixed) : wanted;
    plan.fits = plan.fixed + plan.list <= height + frame_slack &&
                plan.list >= std::max(page_.aside.h, std::min(menu_.height(ui), 3 * row));
    return plan;
}

MenuScene::Plan MenuScene::plan() const {
    const Ui& ui = context_.ui;
    const int room = ui.stage_area().w;
    const int own = page_.width * ui.line() / ui.small_font().line_height();
    const Plan narrow = plan_at(std::min(room, std::max(own, least_width())));
    return narrow.fits ? narrow : plan_at(room);
}

void MenuScene::draw(float /*alpha*/) {
    Ui& ui = context_.ui;
    const SmallPrint crowded(ui, !plan().fits || least_width() > ui.stage_area().w + scroll_room);
    const auto [width, text, note, fixed, list, fits] = plan();
    const int inner = width - 2 * Ui::padding;

    ui.dim(135);
    const PixelRect frame = centred({width, fixed + list}, ui.stage_area());
    context_.toasts.keep_off(frame, ui.stage_area().bottom());
    const PixelRect inside =
        tabs_.empty() ? ui.titled_frame(frame, page_.title) : tabs_.draw_frame(ui, frame);
    ui.paragraph(page_.text, {inside.x + 2, inside.y, inner - 4, text}, {.align = page_.align});
    PixelRect rows{inside.x, inside.y + text, inner, list};
    if (menu_.rows().empty()) {
        draw_aside(rows);
    } else if (page_.aside.w > 0) {
        draw_aside({rows.right() - page_.aside.w, rows.y, page_.aside.w, rows.h});
        rows.w -= page_.aside.w + section_gap;
    }
    menu_.draw(ui, rows, page_.align);
    if (note > 0) {
        const int top = inside.y + text + list + section_gap;
        ui.canvas().fill({inside.x, top - 3, inner, 1}, palette::slate);
        ui.paragraph(menu_.note(), {inside.x + 2, top, inner - 4, note},
                     {palette::silver, page_.align});
    }
    ui.prompts(page_.prompts);
}

ScenePtr make_question(Context& context, std::string title, std::string text, std::string yes,
                       std::function<void()> on_yes) {
    Page page{.title = std::move(title), .text = std::move(text), .align = Align::centre};
    return std::make_unique<QuestionScene>(context, std::move(page), std::move(yes),
                                           std::move(on_yes));
}

} // namespace asterion::scenes
