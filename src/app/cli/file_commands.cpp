#include "asterion/career/athenians.hpp"
#include "asterion/store/code.hpp"
#include "asterion/store/progress.hpp"
#include "asterion/store/records.hpp"
#include "asterion/store/text.hpp"
#include "commands.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <ostream>

namespace asterion::app {
namespace {

std::string divergence_words(const store::Divergence& divergence) {
    return fmt::format("it first differs from its recording at tick {} (the whole state was last "
                       "checked at tick {})",
                       divergence.tick, divergence.last_digest);
}

/// A replay that fails its checksum may still show where the damage is.
store::Replay read_replay(const std::string& file) {
    const std::string bytes = store::read_file(file, store::json_size_limit);
    try {
        return store::parse_replay(bytes, file);
    } catch (const store::ChecksumError& error) {
        const store::Replay damaged = store::parse_replay(bytes, file, store::Checksum::ignored);
        const auto divergence = damaged.playable() ? store::verify(damaged) : std::nullopt;
        if (!divergence) throw;
        throw std::runtime_error(
            fmt::format("{}; {}", error.what(), divergence_words(*divergence)));
    }
}

Line recording_fields(const store::Replay& replay) {
    Line line = result_fields(replay.seed, replay.result);
    line["mode"] = name_of(replay.mode);
    line["difficulty"] = name_of(replay.difficulty);
    line["retries"] = replay.result.retries;
    line["speed"] = replay.speed;
    line["rules"] = replay.segments.back().rules;
    line["release"] = replay.segments.back().release;
    return line;
}

Line labyrinth_summary(const store::LoadedLabyrinth& loaded) {
    const Labyrinth& labyrinth = loaded.labyrinth;
    DistanceField field(mask_of(labyrinth.level.terrain, is_passable));
    field.flood(labyrinth.hero);
    const auto rope = std::ranges::count(labyrinth.pickups, Material::rope, &Pickup::material);
    Line line{{"title", labyrinth.title},
              {"width", labyrinth.level.terrain.width()},
              {"height", labyrinth.level.terrain.height()},
              {"steps_to_goal", field.at(labyrinth.level.goal) - 1},
              {"minotaur", labyrinth.minotaur.has_value()},
              {"shades", labyrinth.shades.size()},
              {"rope", rope},
              {"scrap", std::ssize(labyrinth.pickups) - rope},
              {"traps", labyrinth.traps.size()}};
    line["place"] = name_of(labyrinth.level.place);
    line["rules"] = labyrinth.rules;
    if (!labyrinth.author.empty()) line["author"] = labyrinth.author;
    if (labyrinth.level.omen) line["omen"] = name_of(*labyrinth.level.omen);
    if (labyrinth.temper) line["temper"] = name_of(*labyrinth.temper);
    if (labyrinth.wounds > 0) line["wounds"] = labyrinth.wounds;
    if (labyrinth.materials.rope > 0) line["first_rope"] = labyrinth.materials.rope;
    if (labyrinth.materials.scrap > 0) line["first_scrap"] = labyrinth.materials.scrap;
    if (!labyrinth.relics.empty()) line["relics"] = names_in(labyrinth.relics);
    if (!labyrinth.medals.empty()) line["medals"] = labyrinth.medals;
    if (!loaded.warnings.empty()) line["warning"] = loaded.warnings.front().cause.english();
    return line;
}

Line summary_of(store::FileKind kind, std::string_view bytes, const std::string& file,
                Console console) {
    switch (kind) {
    case store::FileKind::save: {
        const store::Save save = store::parse_save(bytes, file);
        return recording_fields(save.recorder.replay(save.run));
    }
    case store::FileKind::replay: return recording_fields(store::parse_replay(bytes, file));
    case store::FileKind::records: {
        const store::Records records = store::parse_records(bytes, file);
        return {{"best", records.best.size()},
                {"dailies", records.dailies.size()},
                {"history", records.history.size()}};
    }
    case store::FileKind::progress: {
        const career::Progress progress = store::parse_progress(bytes, file);
        const career::Figures figures = career::figures_of(progress);
        return {{"runs", figures.runs},
                {"wins", figures.wins},
                {"saved", career::saved_count(progress)},
                {"years", career::years_open(progress)}};
    }
    case store::FileKind::labyrinth: break;
    }
    const store::LoadedLabyrinth loaded = store::read_labyrinth_or_code(bytes, file);
    warn_of_each(store::located_warnings(loaded, file), console);
    Line line = labyrinth_summary(loaded);
    if (!store::holds_code(bytes)) return line;
    line["code"] = true;
    if (const std::optional<store::TimeToBeat> time = store::decode_code(bytes, file).time) {
        line["time_to_beat"] = time->ticks;
        line["difficulty"] = name_of(time->difficulty);
    }
    return line;
}

} // namespace

void replay_command(const Options& options, Console console) {
    const std::string file = options.file.value_or("");
    const store::Replay replay = read_replay(file);
    if (replay.playable()) {
        if (const auto divergence = store::verify(replay))
            throw FileError(file, divergence_words(*divergence));
    }
    for (const store::Segment& segment : replay.segments) {
        if (&segment == replay.playable()) continue;
        warn(fmt::format("{}: ticks {} to {} are not checked: {}", file, segment.first_tick,
                         segment.first_tick + segment.length(), store::other_rules_note(segment)),
             console);
    }
    const bool verified = replay.playable() && replay.segments.size() == 1;
    if (options.format == Format::json) {
        Line line = recording_fields(replay);
        line["verified"] = verified;
        print_json(line, console);
    } else {
        console.out << result_words(replay.seed, replay.result)
                    << (verified ? ", verified\n" : ", as recorded\n");
    }
}

void inspect_command(const Options& options, Console console) {
    const std::string file = options.file.value_or("");
    const std::string bytes = store::read_file(file, store::json_size_limit);
    const auto [kind, format] = store::identify(bytes, file);
    Line line{{"kind", name_of(kind)}, {"format", format}};
    line.update(summary_of(kind, bytes, file, console));
    if (options.format == Format::json) {
        print_json(line, console);
        return;
    }
    for (const auto& field : line.items()) {
        const Line& value = field.value();
        const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
        console.out << fmt::format("{:<15}{}\n", field.key(), store::printable(text, 200));
    }
}

void settings_command(const Options& options, Console console) {
    std::optional<std::string> file = options.file;
    if (!file) {
        const std::string folder = data_folder_of(options);
        if (!folder.empty() && store::file_exists(folder + "/settings.toml"))
            file = folder + "/settings.toml";
    }
    const store::LoadedSettings loaded =
        file ? read_settings(*file, console) : store::LoadedSettings{};
    console.out << store::format_settings(loaded.settings);
    if (!loaded.parsed) {
        throw FileError(file.value_or(""),
                        "it cannot be parsed, so the game will not write to it until it is mended");
    }
}

} // namespace asterion::app
