#include "asterion/store/sheet.hpp"

#include "asterion/store/text.hpp"
#include "asterion/world/rules.hpp"
#include "labyrinth_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace asterion::store {
namespace {

/// What to keep of a line that starts with a semicolon; nothing, if it is an option in effect.
std::string kept_comment(std::string_view line, int rules) {
    const std::string_view words = trim(line.substr(1));
    LabyrinthText probe;
    read_comment(words, 1, probe);
    if (words.empty() || !probe.about.empty()) return std::string(line);
    const bool ignored = !probe.warnings.empty() || (rules == 1 && probe.later_option != 0);
    // A second semicolon keeps the words, and stops them from ever being read as an option.
    return ignored ? fmt::format(";{}", line) : "";
}

std::vector<Sheet::Comment> comments_in(std::string_view decoded, const LabyrinthText& text,
                                        int rules) {
    std::vector<Sheet::Comment> comments;
    std::size_t row = 0;
    bool title_to_come = !text.exact && !text.title.empty();
    for (Lines lines(decoded); lines.next();) {
        const std::string_view line = trim(lines.text());
        if (row < text.rows.size() && text.rows[row].line == lines.number()) {
            ++row;
            continue;
        }
        std::string kept;
        if (line.starts_with(';')) {
            kept = kept_comment(line, rules);
        } else if (title_to_come && line.find(text.title) != std::string_view::npos) {
            title_to_come = false;
        } else if (!line.empty() && !line.starts_with("```")) {
            kept = kept_comment(fmt::format("; {}", line), 1);
            if (kept.empty()) kept = fmt::format(";; {}", line);
        }
        if (kept.empty()) continue;
        comments.push_back({std::move(kept), row < text.rows.size() ? static_cast<int>(row)
                                                                    : Sheet::Comment::below_grid});
    }
    return comments;
}

} // namespace

Sheet read_sheet(std::string_view bytes, const std::string& file) {
    check_size(bytes.size(), labyrinth_size_limit, file);
    const std::string decoded = decode_text(bytes, file);
    LabyrinthText text = split_labyrinth(decoded, file);
    Sheet sheet{.symbols = symbols_in(text, file)};
    sheet.options.title = title_in(text, file);
    sheet.options.rules = text.rules;
    for (const char symbol : sheet.symbols.cells()) {
        const Terrain terrain = ground_under(symbol);
        sheet.options.rules = std::max(sheet.options.rules, terrain_traits[terrain].since);
    }
    apply_options(text, sheet.options);
    sheet.comments = comments_in(decoded, text, sheet.options.rules);
    return sheet;
}

Sheet sheet_of(const Labyrinth& labyrinth) {
    const Grid<Terrain>& terrain = labyrinth.level.terrain;
    Sheet sheet{.symbols = {terrain.width(), terrain.height()}, .options = labyrinth};
    auto next = sheet.symbols.cells().begin();
    for (const std::string& row : rows_of(labyrinth)) {
        next = std::ranges::copy(row, next).out;
    }
    sheet.options.level = {.place = labyrinth.level.place, .omen = labyrinth.level.omen};
    return sheet;
}

std::string format_sheet(const Sheet& sheet) {
    std::string body;
    auto comment = sheet.comments.begin();
    const auto add_comments_down_to = [&](int row) {
        for (; comment != sheet.comments.end() && comment->above_row <= row; ++comment) {
            body.append(comment->line).append("\n");
        }
    };
    add_comments_down_to(0);
    body += fmt::format("{}; rules: {}\n", format_options(sheet.options), newest_rules);
    std::vector<std::string> rows;
    for (int y = 0; y < sheet.symbols.height(); ++y) {
        add_comments_down_to(y);
        rows.emplace_back(&sheet.symbols[{0, y}], static_cast<std::size_t>(sheet.symbols.width()));
        body.append(rows.back()).append("\n");
    }
    add_comments_down_to(Sheet::Comment::below_grid);
    return under_title(sheet.options.title, body, rows);
}

} // namespace asterion::store
