#include "race.hpp"

#include "asterion/store/save.hpp"
#include "scenes/play/session.hpp"
#include "scenes/screens.hpp"
#include "scenes/ui/notices.hpp"
#include "scenes/wording.hpp"

#include <algorithm>
#include <cstdlib>

namespace asterion::scenes {
namespace {

constexpr Ticks split_shown_for = seconds(4);

/// The records keep one best Flight, but a seed that is played again has its own in the history.
const store::HistoryEntry* best_flight(const store::Records& records, const Run& run) {
    const store::HistoryEntry* best = nullptr;
    for (const auto* entries : {&records.best, &records.history}) {
        for (const store::HistoryEntry& entry : *entries) {
            const bool same = entry.mode == run.mode && entry.seed == run.seed.text &&
                              entry.difficulty == run.difficulty() &&
                              entry.rules == run.rules().version;
            if (!same || entry.outcome != Outcome::won || entry.replay.empty()) continue;
            if (best == nullptr || entry.ticks < best->ticks) best = &entry;
        }
    }
    return best;
}

const store::HistoryEntry* best_entry(const store::Records& records, const Run& run) {
    const int rules = run.rules().version;
    switch (run.mode) {
    case Mode::custom:
        return store::best_in_labyrinth(records, layout_digest(run.top), run.difficulty(), rules);
    case Mode::daily: return store::daily_result(records, run.seed.text, run.difficulty(), rules);
    case Mode::flight: return best_flight(records, run);
    case Mode::hunt: break;
    }
    return nullptr;
}

const render::Sprite& ghost_sprite(const render::Atlas& atlas, const Ghost::Pose& pose) {
    const std::string_view act = pose.kneels                ? "kneel"
                                 : pose.gait == Gait::still ? "idle"
                                                            : name_of(pose.gait);
    // Spelt on the stack, since a frame allocates nothing.
    std::array<char, 32> name{};
    auto end = name.begin();
    for (const std::string_view part : names("hero-", act, "-", name_of(pose.facing))) {
        end = std::ranges::copy(part, end).out;
    }
    return atlas[std::string_view(name.begin(), end)];
}

} // namespace

Rival authors_rival(const store::Replay& replay) {
    Rival rival{.medals = replay.medals};
    if (replay.time_to_beat > 0) rival.time = {replay.time_to_beat, replay.difficulty};
    return rival;
}

Rival rival_in_file(Context& context, const std::string& path, text::Message name) {
    try {
        return {std::make_shared<store::Replay>(store::load_replay(path)), name};
    } catch (const FileError& error) {
        warn_of(context, error, path);
        return {};
    }
}

void race_replay(Context& context, store::Replay replay) {
    std::optional<Run> opening = store::opening_of(replay);
    if (!opening || !can_be_raced(replay)) {
        context.toasts.warn(context.tr("Only a replay that shows its run's start can be raced."));
        return;
    }
    Rival rival = authors_rival(replay);
    rival.replay = std::make_shared<store::Replay>(std::move(replay));
    offer_run(context, std::move(*opening), Opening::brief, std::move(rival));
}

void race_record(Context& context, const store::HistoryEntry& entry) {
    open_record(context, entry,
                [](Context& game, store::Replay& replay) { race_replay(game, std::move(replay)); });
}

void add_best_flight_row(Context& context, std::vector<Row>& rows) {
    const store::HistoryEntry* best = store::best_run(context.data.records(), Mode::flight,
                                                      preferred_difficulty(context), newest_rules);
    if (best == nullptr || best->replay.empty()) return;
    rows.push_back(button_row(
        context.tr("Race your best"), [&context, entry = *best] { race_record(context, entry); },
        context.tr("On its seed, with its ghost beside you.")));
}

Errand<std::shared_ptr<const store::Replay>>
fetch_best_replay(Errands& errands, store::DataFolder& data, const Run& run) {
    const store::HistoryEntry* best = best_entry(data.records(), run);
    if (best == nullptr || best->replay.empty() || data.path().empty()) return {};
    return errands.start([&data, path = data.replay_path(best->replay)](
                             const Unwanted& /*unwanted*/) -> std::shared_ptr<const store::Replay> {
        data.flush();
        try {
            return std::make_shared<store::Replay>(store::load_replay(path));
        } catch (const FileError&) {
            return nullptr; // Nobody asked for it, so its loss is no news.
        }
    });
}

void draw_ghost(const Context& context, float blend) {
    const Ghost* ghost = context.session.ghost();
    const Run& run = context.session.run();
    const auto pose = ghost != nullptr ? ghost->pose(run) : std::nullopt;
    // Seen against the dark, it would give away where the floor is.
    if (!pose || run.world.visited[tile_of(pose->position)] == 0) return;

    const auto before = ghost->pose(run, 1);
    const Vec step = before ? pose->position - before->position : Vec{};
    const auto back = [blend](Length length) {
        return static_cast<Length>(static_cast<float>(length) * (blend - 1));
    };
    const PixelPoint at =
        context.session.display().view.on_canvas(pose->position + Vec{back(step.x), back(step.y)});

    const render::Sprite& sprite = ghost_sprite(context.atlas, *pose);
    const Length cycle = std::max(1, 2 * run.rules().hero.step_length);
    const bool strides = !pose->kneels && pose->gait != Gait::still;
    const int frame =
        strides ? pose->stride % cycle * sprite.period() / cycle : sprite.frame_at(run.ticks);
    // It thins as it nears the hero, whom it must never hide.
    const Length apart = std::min(tile_length, distance(pose->position, run.world.hero.position));
    const int strength = 40 + 215 * apart / tile_length;
    context.atlas.draw(context.canvas, sprite, at, frame,
                       {.tint = palette::gold.with_alpha(strength / 2)});
    context.atlas.draw(
        context.canvas, sprite, at, frame,
        {.tint = palette::sand.with_alpha(strength * 2 / 3), .blend = platform::Blend::add});
    context.ui.arrow(at - PixelPoint{0, sprite.anchor.y + 4}, {0, 1},
                     palette::gold.with_alpha(strength * 3 / 4));
}

void draw_split(const Context& context, PixelRect area) {
    const Ghost* ghost = context.session.ghost();
    if (ghost == nullptr) return;
    const std::optional<Ghost::Split>& split = ghost->split();
    if (!split) return;
    const Ticks left = split->at + split_shown_for - context.session.run().ticks;
    if (left <= 0) return;

    const Ui& ui = context.ui;
    const int alpha = std::min(255, left * 12);
    const Color color = split->lost <= 0 ? palette::leaf : palette::scarlet;
    const std::string_view name = context.tr(context.session.ghost_name());
    const std::string time = split_text(split->lost, context.tr);
    const int width = ui.font().width(name) + ui.title_font().width(time) + 17;
    const int height = ui.title_font().line_height() + 5;
    const PixelRect plate{middle(area).x - width / 2, area.bottom() - height, width, height};
    ui.plate(plate, alpha, color);
    ui.text(name, {plate.x + 6, middle(plate).y - ui.line() / 2},
            {palette::silver.with_alpha(alpha)});
    ui.title_font().draw(ui.canvas(), time, {plate.right() - 6, plate.y + 2},
                         {color.with_alpha(alpha), Align::right});
}

std::string split_text(Ticks lost, const text::Language& tr) {
    std::string time = fine_time_text(tr, std::abs(lost));
    if (time.starts_with("0:")) time.erase(0, time.starts_with("0:0") ? 3 : 2);
    return (lost < 0 ? "-" : "+") + time;
}

std::string race_verdict(const Context& context) {
    const Session& session = context.session;
    const Run& run = session.run();
    const auto verdict = [&](text::Message name, Ticks lost) {
        return std::string(context.tr(
            lost < 0   ? msg("{rival}: beaten by *{time}*.")
            : lost > 0 ? msg("{rival}: missed by *{time}*.")
                       : msg("{rival}: a dead heat."),
            {{"rival", context.tr(name)}, {"time", fine_time_text(context.tr, std::abs(lost))}}));
    };
    std::string words;
    if (const Ghost* ghost = session.ghost()) {
        if (const auto lost = ghost->lost_in_all(run)) words = verdict(session.ghost_name(), *lost);
    }
    const std::optional<store::TimeToBeat>& time = session.rival().time;
    if (!time) return words;
    return verdict(msg("The author's time"), run.ticks - time->ticks) + (words.empty() ? "" : " ") +
           words;
}

} // namespace asterion::scenes
