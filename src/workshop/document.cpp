#include "asterion/workshop/document.hpp"

#include "asterion/workshop/palette.hpp"
#include "asterion/world/rules.hpp"

#include <tuple>

namespace asterion::workshop {
namespace {

auto play_options(const Labyrinth& it) {
    return std::tie(it.level.place, it.level.omen, it.temper, it.wounds, it.materials, it.relics);
}

auto other_options(const Labyrinth& it) {
    return std::tie(it.title, it.author, it.medals);
}

} // namespace

Document::Document(store::Sheet sheet)
    : sheet_(std::move(sheet)), original_(store::format_sheet(sheet_)) {
    sheet_.options.rules = newest_rules;
    find_uniques();
}

Document::Document(std::string bytes, const std::string& file)
    : sheet_(store::read_sheet(bytes, file)), original_(std::move(bytes)) {
    find_uniques();
}

void Document::find_uniques() {
    uniques_.clear();
    sheet_.symbols.each_tile([&](Tile tile) {
        if (is_unique(sheet_.symbols[tile])) uniques_.push_back(tile);
    });
}

std::vector<Tile> Document::find(char unique) const {
    std::vector<Tile> found;
    for (const Tile tile : uniques_) {
        if (at(tile) == unique) found.push_back(tile);
    }
    return found;
}

std::string Document::text() const {
    return done_ == 0 && open_.dabs.empty() ? original_ : store::format_sheet(sheet_);
}

int Document::rules() const {
    return done_ == 0 ? options().rules : newest_rules;
}

Labyrinth Document::labyrinth() const {
    Labyrinth labyrinth = store::parse_labyrinth(text(), options().title);
    labyrinth.title = options().title;
    return labyrinth;
}

void Document::paint(Tile tile, char ink) {
    const char written = ink == symbol::second_goal ? symbol::goal : ink;
    if (!bounds().contains(tile) || at(tile) == written) return;
    if (is_unique(ink)) {
        const std::vector<Tile> others = find(written);
        if (ink == symbol::second_goal && others.size() > 1) dab(others.back(), symbol::floor);
        if (ink != symbol::second_goal && !others.empty()) dab(others.front(), symbol::floor);
    }
    dab(tile, written);
}

void Document::dab(Tile tile, char symbol) {
    open_.dabs.push_back({tile, symbol});
    exchange(open_.dabs.back());
}

void Document::exchange(Dab& dab) {
    std::swap(sheet_.symbols[dab.tile], dab.symbol);
    if (is_unique(dab.symbol)) std::erase(uniques_, dab.tile);
    if (is_unique(at(dab.tile))) uniques_.push_back(dab.tile);
    ++play_revision_;
    note_change(dab.tile);
}

void Document::note_change(Tile tile) {
    constexpr int near = 4;
    constexpr std::size_t most_areas = 32;
    std::vector<Rect>& areas = changes_.areas;
    if (!areas.empty()) {
        Rect& last = areas.back();
        const Rect round{last.x - near, last.y - near, last.w + 2 * near, last.h + 2 * near};
        if (round.contains(tile) || areas.size() == most_areas) {
            last = spanning(
                {std::min(last.x, tile.x), std::min(last.y, tile.y)},
                {std::max(last.x + last.w - 1, tile.x), std::max(last.y + last.h - 1, tile.y)});
            return;
        }
    }
    areas.push_back(spanning(tile, tile));
}

void Document::exchange(Step& step) {
    // The last dab is the first to go, and is then the last to come back.
    std::ranges::reverse(step.dabs);
    for (Dab& each : step.dabs) {
        exchange(each);
    }
    if (step.symbols) {
        std::swap(sheet_.symbols, *step.symbols);
        find_uniques();
        changes_.everything = true;
        ++play_revision_;
    }
    if (step.options) {
        std::swap(sheet_.options, *step.options);
        if (options().level.place != step.options->level.place) changes_.everything = true;
        if (play_options(options()) != play_options(*step.options)) ++play_revision_;
    }
}

void Document::record(Step step) {
    step.version = ++versions_;
    steps_.resize(done_++);
    steps_.push_back(std::move(step));
}

void Document::commit() {
    if (!open_.dabs.empty()) record(std::exchange(open_, {}));
}

void Document::roll_back() {
    exchange(open_);
    open_ = {};
}

void Document::set_options(Labyrinth options) {
    if (play_options(options) == play_options(sheet_.options) &&
        other_options(options) == other_options(sheet_.options))
        return;
    commit();
    Step step{.options = std::move(options)};
    exchange(step);
    record(std::move(step));
}

bool Document::reframe(Rect area) {
    if (std::min(area.w, area.h) < least_side || std::max(area.w, area.h) > store::longest_side)
        return false;
    if (area == bounds()) return true;
    commit();
    Grid<char> symbols(area.w, area.h);
    symbols.each_tile([&](Tile tile) { symbols[tile] = at(tile + Tile{area.x, area.y}); });
    Step step{.symbols = std::move(symbols)};
    exchange(step);
    record(std::move(step));
    return true;
}

bool Document::undo() {
    commit();
    if (!can_undo()) return false;
    exchange(steps_[--done_]);
    return true;
}

bool Document::redo() {
    commit();
    if (!can_redo()) return false;
    exchange(steps_[done_++]);
    return true;
}

store::Sheet blank_sheet(int width, int height) {
    // At least two rows of rock give the north wall its full height.
    const Tile size{std::min(width - 2, 22), std::min(height - 3, 8)};
    const Rect room{(width - size.x) / 2, (height - size.y + 1) / 2, size.x, size.y};
    store::Sheet sheet{.symbols = {width, height, symbol::rock}};
    each_tile_of(room, [&](Tile tile) { sheet.symbols[tile] = symbol::floor; });
    sheet.symbols[{room.x + 1, room.middle().y}] = symbol::hero;
    sheet.symbols[{room.x + room.w - 2, room.middle().y}] = symbol::goal;
    return sheet;
}

} // namespace asterion::workshop
