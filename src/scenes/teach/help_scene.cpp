#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/menu.hpp"
#include "help_pages.hpp"
#include "scenes/advice.hpp"
#include "scenes/play/session.hpp"
#include "scenes/ui/idle_timer.hpp"
#include "scenes/wording.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

/// Pages of pictures with their meanings. A page that is too long scrolls, and one of
/// moving pictures shows one at a time.
class HelpScene final : public Scene {
public:
    HelpScene(Context& context, HelpPage page, SharedRules rules)
        : context_(context), rules_(std::move(rules)), page_(page) {
        text_.reserve(512);
    }

    /// One page, which is not part of Help.
    HelpScene(Context& context, Message title, std::vector<HelpEntry> entries)
        : HelpScene(context, HelpPage::relics, context.session.world().rules) {
        own_title_ = title;
        entries_ = std::move(entries);
    }

    std::string_view name() const override { return own_title_.empty() ? "help" : "holdings"; }
    std::string_view focus() const override {
        return shows_plays() ? context_.tr(entries_[chosen_].heading) : std::string_view{};
    }
    bool overlay() const override { return true; }
    bool idle() const override { return idle_timer_.run_out(); }

    void enter() override {
        if (!own_title_.empty()) return;
        entries_ = help_entries(page_, *rules_, context_.controls.using_pad());
        std::vector<std::string_view> labels;
        for (const Message title : help_titles(*rules_)) {
            labels.emplace_back(context_.tr(title));
        }
        tabs_.set({std::move(labels), static_cast<int>(page_), [this](int tab) {
                       page_ = static_cast<HelpPage>(tab);
                       scroll_ = 0;
                       choose(0);
                   }});
    }

    void tick() override {
        const MenuInput& input = context_.input;
        idle_timer_.tick(input);
        if (!idle()) ++age_;
        if (!input.active()) return;
        if (input.pressed(MenuKey::back)) {
            context_.sound.play(sound::Ui::back);
            context_.stack.pop();
            return;
        }
        if (!tabs_.empty()) tabs_.tick(context_);
        enter();
        if (shows_plays()) return steer_list();
        scroll_ += 2 * context_.ui.line() * (input.axis(MenuKey::up, MenuKey::down) - input.wheel);
        if (input.dragging && input.pointer.x > view_.right() - 8 && !view_.empty()) {
            scroll_ = (input.pointer.y - view_.y) * height_ / view_.h - view_.h / 2;
        }
        scroll_ = std::clamp(scroll_, 0, std::max(0, height_ - view_.h));
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        ui.dim();
        const PixelRect room = ui.stage_area();
        PixelSize size{std::min(room.w, 440), std::min(room.h, 21 * ui.line())};
        if (tabs_.empty()) {
            const int wanted = lay_out(size.w - 2 * Ui::padding, false) + ui.titled_frame_height();
            size.h = std::min(size.h, wanted + 4 * static_cast<int>(entries_.size()));
        }
        const PixelRect frame = centred(size, room);
        const PixelRect inside = tabs_.empty() ? ui.titled_frame(frame, context_.tr(own_title_))
                                               : tabs_.draw_frame(ui, frame);
        view_ = {inside.x - 2, inside.y - 2, inside.w + 4, inside.h + 4};
        if (shows_plays()) {
            draw_plays();
        } else {
            draw_table();
        }
        const bool moves = shows_plays() || height_ > view_.h;
        std::array<Prompt, 5> prompts{
            {{MenuKey::up, {}},
             {MenuKey::down, shows_plays() ? context_.tr("Choose") : context_.tr("Scroll")},
             {MenuKey::left, {}},
             {MenuKey::right, context_.tr("Page")},
             {MenuKey::back, context_.tr("Back")}}};
        if (tabs_.empty()) prompts[2] = prompts.back();
        ui.prompts(std::span(prompts).first(tabs_.empty() ? 3 : 5).subspan(moves ? 0 : 2));
    }

private:
    static constexpr int cost_room = 46;

    /// Past a play's fade from black, so that it never comes to rest in the dark.
    static constexpr Ticks first_frame = 14;

    int list_width() const {
        int width = 104;
        for (const HelpEntry& entry : entries_) {
            width = std::max(width, context_.ui.small_font().width(context_.tr(entry.heading)) + 8);
        }
        return width;
    }

    bool shows_plays() const { return !entries_.empty() && entries_.front().play != nullptr; }

    void choose(std::size_t entry) {
        chosen_ = entry;
        age_ = first_frame;
    }

    PixelRect list_row(std::size_t entry) const {
        const int pitch = std::min(view_.h / static_cast<int>(entries_.size()), 22);
        return {view_.x, view_.y + pitch * static_cast<int>(entry), list_width(), pitch};
    }

    void steer_list() {
        const MenuInput& input = context_.input;
        const int step = std::clamp(input.axis(MenuKey::up, MenuKey::down) - input.wheel, -1, 1);
        std::size_t wanted = cycled(chosen_, step, entries_.size());
        for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
            if ((input.pointer_moved || input.click) && list_row(entry).contains(input.pointer))
                wanted = entry;
        }
        if (wanted == chosen_) return;
        context_.sound.play(sound::Ui::move);
        choose(wanted);
    }

    /// A list of headings, and the chosen one's play over its words.
    void draw_plays() {
        const Ui& ui = context_.ui;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            const PixelRect row = list_row(i);
            if (i == chosen_) ui.highlight(row);
            ui.text(context_.tr(entries_[i].heading), {row.x + 6, row.y + (row.h - ui.line()) / 2},
                    {i == chosen_ ? palette::gold : palette::ivory}, row.w - 8);
        }
        const HelpEntry& entry = entries_[chosen_];
        const PixelRect room{view_.x + list_width() + 8, view_.y, view_.w - list_width() - 10,
                             view_.h};
        const PixelRect stage = placed({room.x + (room.w - puppet_theatre_size.w) / 2, room.y + 2},
                                       puppet_theatre_size);
        draw_puppet_play(context_, *entry.play, {stage.x, stage.y}, age_);
        draw_cost(entry.cost, {stage.right() + 18, middle(stage).y});
        name_keys({entry.text, entry.count}, context_, text_);
        const SmallPrint crowded(ui, stage.bottom() + ui.measure(text_, room.w).h > view_.bottom());
        const PixelSize size = ui.balance(text_, room.w);
        ui.paragraph(text_, placed({room.x + (room.w - size.w) / 2, stage.bottom() + 4}, size),
                     {.align = Align::centre});
    }

    void draw_table() {
        height_ = lay_out(view_.w, false);
        const bool scrolls = height_ > view_.h;
        if (scrolls) height_ = lay_out(view_.w - 8, false);
        scroll_ = std::clamp(scroll_, 0, std::max(0, height_ - view_.h));
        {
            const platform::ClipScope within(context_.canvas, view_);
            lay_out(view_.w - (scrolls ? 8 : 0), true);
        }
        if (scrolls) context_.ui.scroll_bar(view_, scroll_, view_.h, height_);
    }

    int columns() const {
        const bool narrow = page_ == HelpPage::controls || page_ == HelpPage::signs;
        return narrow && !context_.settings.video.large_text ? 2 : 1;
    }

    int picture_room() const {
        int widest = 24;
        for (const HelpEntry& entry : entries_) {
            widest = std::max(widest, context_.atlas[entry.sprite].size.w);
        }
        return widest + 8;
    }

    PixelRect text_area(const HelpEntry& entry, PixelRect cell) {
        name_keys({entry.text, entry.count}, context_, text_);
        if (!entry.name.empty()) {
            const text::Language& tr = context_.tr;
            text_ =
                tr(entry.spent ? msg("*{name},* spent. {sentence}") : msg("*{name}.* {sentence}"),
                   {{"name", tr(entry.name, {})}, {"sentence", text_}});
        }
        if (!entry.heading.empty()) text_.insert(0, 1, '\n').insert(0, context_.tr(entry.heading));
        const int left = picture_room();
        const int width = cell.w - left - (entry.cost.scrap + entry.cost.rope > 0 ? cost_room : 6);
        // Balancing is slow, and changes no height, so it waits until the cell has one.
        const Ui& ui = context_.ui;
        const PixelSize size = cell.h > 0 ? ui.balance(text_, width) : ui.measure(text_, width);
        return placed({cell.x + left, cell.y + (cell.h - size.h) / 2 - 1}, size);
    }

    /// Returns the page's height. Spare room is shared among the rows as they are drawn.
    int lay_out(int width, bool drawing) {
        const auto per_row = static_cast<std::size_t>(columns());
        const auto rows = static_cast<int>((entries_.size() + per_row - 1) / per_row);
        const int spare = drawing ? std::max(0, view_.h - height_) / rows : 0;
        const int top = view_.y - scroll_;
        int y = top;
        if (page_ == HelpPage::controls) {
            if (drawing) draw_controls_picture(context_, {view_.x + width / 2, y + 2});
            y += controls_picture_height + 2;
        }
        for (std::size_t first = 0; first < entries_.size(); first += per_row) {
            const auto row =
                std::span(entries_).subspan(first, std::min(per_row, entries_.size() - first));
            PixelRect cell{view_.x, y, width / columns(), 0};
            for (const HelpEntry& entry : row) {
                cell.h = std::max(
                    {cell.h, text_area(entry, cell).h + 4, context_.atlas[entry.sprite].size.h});
            }
            cell.h += spare;
            for (const HelpEntry& entry : row) {
                if (drawing && cell.bottom() > view_.y && cell.y < view_.bottom())
                    draw_entry(entry, cell);
                cell.x += cell.w;
            }
            y += cell.h;
        }
        return y - top;
    }

    void draw_marked_floor(const HelpEntry& entry, PixelRect ground) {
        Canvas& canvas = context_.canvas;
        const PixelRect patch{ground.x + 2, middle(ground).y - 10, ground.w - 4, 20};
        canvas.fill(patch, palette::umber);
        canvas.fill(patch, entry.fill);
        for (int x = patch.x + 1; x + 3 <= patch.right(); x += 6) {
            canvas.fill({x, patch.y, 3, 1}, entry.edge);
            canvas.fill({x, patch.bottom() - 1, 3, 1}, entry.edge);
        }
    }

    void draw_entry(const HelpEntry& entry, PixelRect cell) {
        const render::Atlas& atlas = context_.atlas;
        Canvas& canvas = context_.canvas;
        // Sprites are outlined in black, so they need a lighter ground than the frame's.
        const PixelRect ground{cell.x, cell.y + 1, picture_room() - 6, cell.h - 2};
        context_.ui.rounded(ground, palette::bronze);
        const auto draw = [&](const render::Sprite& sprite, PixelPoint centre) {
            atlas.draw_centred(canvas, sprite, centre, sprite.frame_at(age_),
                               {.tint = entry.spent ? palette::ash : platform::white});
        };
        if (entry.edge.a > 0) draw_marked_floor(entry, ground);
        draw(atlas[entry.sprite], middle(ground));
        if (!entry.overlay.empty()) draw(atlas[entry.overlay], middle(ground));
        if (!entry.sign.empty()) draw(atlas[entry.sign], {ground.x + 9, ground.y + 8});
        const PixelRect text = text_area(entry, cell);
        context_.ui.paragraph(text_, text, {entry.spent ? palette::silver : palette::ivory});
        draw_cost(entry.cost, {cell.right() - 8, middle(cell).y});
    }

    /// A picture for each piece, leftward from `at`.
    void draw_cost(Materials cost, PixelPoint at) const {
        const auto pieces = [&](std::string_view sprite, int count, int y) {
            for (int i = 0; i < count; ++i) {
                context_.atlas.draw_centred(context_.canvas, context_.atlas[sprite],
                                            {at.x - 13 * i, y});
            }
        };
        pieces("scrap", cost.scrap, at.y - (cost.rope > 0 ? 6 : 0));
        pieces("rope", cost.rope, at.y + (cost.scrap > 0 ? 6 : 0));
    }

    Context& context_;
    SharedRules rules_;
    HelpPage page_;
    Message own_title_{};
    TabBar tabs_;
    std::vector<HelpEntry> entries_;
    std::string text_; ///< The entry last measured, with its keys named.
    PixelRect view_;
    int height_ = 0;
    int scroll_ = 0;
    std::size_t chosen_ = 0;
    Ticks age_ = first_frame;
    IdleTimer idle_timer_;
};

} // namespace

ScenePtr make_help_scene(Context& context, HelpPage page, const SharedRules& rules) {
    return std::make_unique<HelpScene>(context, page, rules);
}

ScenePtr make_holdings_scene(Context& context) {
    return std::make_unique<HelpScene>(context, msg("Relics and omen"),
                                       holdings_of(context.session.world()));
}

} // namespace asterion::scenes
