#include "labyrinth_text.hpp"

#include "asterion/store/labyrinth.hpp"
#include "asterion/store/text.hpp"
#include "asterion/text/utf8.hpp"
#include "asterion/world/rules.hpp"

#include <algorithm>

namespace asterion::store {
namespace {

/// Whether a line holds only symbols that these rules have.
bool is_symbols(std::string_view line, int rules) {
    return std::ranges::all_of(line, [rules](char c) {
        const char symbol = grid_symbol(c, 1);
        const std::optional<Terrain> terrain = terrain_of(symbol);
        return terrain ? terrain_traits[*terrain].since <= rules
                       : marker_symbols.find(symbol) != std::string_view::npos;
    });
}

bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

/// Everything beyond ASCII counts, so that a title may be in any script.
bool is_letter(char c) {
    return is_lower(c) || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
}

/// Many words are spelt in symbols alone ("Moss", "urns"), and a row may hold a slip of the finger.
/// So letters make a word when they stand apart, or when there are too many for a slip.
bool is_word(std::string_view letters, bool apart, int rules) {
    const auto count = text::character_count(letters);
    if (!is_symbols(letters, rules)) return count >= (apart ? 2U : 3U);
    const bool varied = letters.find_first_not_of(letters[0]) != std::string_view::npos;
    return apart && varied && (count >= 3 || is_lower(letters[0]) != is_lower(letters[1]));
}

bool has_words_under(int rules, std::string_view line) {
    for (auto token = take_word(line); !token.empty(); token = take_word(line)) {
        if (token.ends_with('.')) token.remove_suffix(1);
        const bool apart = token.find_first_of("#.") == std::string_view::npos;
        for (auto start = std::ranges::find_if(token, is_letter); start != token.end();) {
            const auto end = std::find_if_not(start, token.end(), is_letter);
            if (is_word({start, end}, apart, rules)) return true;
            start = std::find_if(end, token.end(), is_letter);
        }
    }
    return false;
}

/// Without the rules and brackets that people draw round a heading.
std::string_view bare_title(std::string_view line) {
    constexpr std::string_view trimmings = " \t#=-*_~";
    line.remove_prefix(std::min(line.find_first_not_of(trimmings), line.size()));
    return line.substr(0, line.find_last_not_of(trimmings) + 1);
}

using Row = LabyrinthText::Row;

bool has_any(std::string_view line, std::string_view symbols) {
    return std::ranges::any_of(
        line, [&](char c) { return symbols.find(plain_symbol(c)) != std::string_view::npos; });
}

bool is_rule(std::string_view line) {
    return !line.empty() && line.find_first_not_of(" #=-*_") == std::string_view::npos;
}

/// As a name is written, and no row would be: "Run", but neither "RUN" nor "run".
bool is_capitalised(std::string_view line) {
    return line.size() > 2 && is_letter(line[0]) && !is_lower(line[0]) && is_lower(line[1]);
}

/// Three different letters together, where a row of things repeats one or two.
bool could_spell_a_word(std::string_view line) {
    std::string letters;
    for (const char c : line) {
        if (!is_letter(c)) {
            letters.clear();
        } else if (letters.find(c) == std::string::npos) {
            letters += c;
        }
        if (letters.size() == 3) return true;
    }
    return false;
}

/// Sorts the lines that are not comments into a heading, the grid, and notes below it.
class Splitter {
public:
    Splitter(std::vector<Row> lines, LabyrinthText& split)
        : lines_(std::move(lines)), split_(split) {}

    /// The rows of the grid.
    std::span<const Row> run() {
        if (split_.exact) return lines_;
        do {
            while (first_ < end_ && (text(first_).empty() || is_title(text(first_)))) {
                ++first_;
            }
        } while (skip_banner() || skip_dotted_title());
        reclaim_top_rows();
        drop_notes();
        for (std::size_t i = 0; i < first_ && split_.title.empty(); ++i) {
            split_.title = bare_title(text(i));
        }
        return std::span(lines_).subspan(first_, end_ - first_);
    }

private:
    [[nodiscard]] std::string_view text(std::size_t index) const {
        return index < end_ ? lines_[index].symbols : std::string_view{};
    }

    [[nodiscard]] bool has_words(std::string_view line) const {
        return has_words_under(split_.named_rules, line);
    }

    [[nodiscard]] bool is_title(std::string_view line) const {
        return line.find_first_of("#.") == std::string_view::npos || has_words(line);
    }

    /// Whether the lines from `first` to `end` lack the hero or the goal that this one has.
    [[nodiscard]] bool completes(std::string_view line, std::size_t first, std::size_t end) const {
        const auto rows = std::span(lines_).subspan(first, end - first);
        const auto supplies = [&](std::string_view marker) {
            return has_any(line, marker) && std::ranges::none_of(rows, [&](const Row& row) {
                       return has_any(row.symbols, marker);
                   });
        };
        return supplies("@") || supplies(">");
    }

    /// A line above the grid with symbols that the file's rules lack. Release 1.0.0 took it for a
    /// heading, and so it stays one unless that release would have refused the grid anyway.
    bool is_row_of_later_symbols(std::size_t index) {
        const std::string_view line = text(index);
        if (line.size() != text(index + 1).size() || std::ranges::any_of(line, is_lower))
            return false;
        const bool later_grid =
            std::any_of(lines_.begin() + first_, lines_.end(), [this](const Row& row) {
                // Most sentences can be spelt in later symbols, but a note has no wall.
                return !is_symbols(row.symbols, 1) && is_symbols(row.symbols, newest_rules) &&
                       (!is_title(row.symbols) || row.symbols.find('#') != std::string_view::npos);
            });
        if (bare_title(line).empty() || (!later_grid && line.find('.') == std::string_view::npos))
            return false;
        if (later_grid && !could_spell_a_word(line) && !has_any(line, "@>")) return true;
        if (line.find_first_of("#.") != std::string_view::npos)
            doubt(index, msg("{line} was taken for a heading; if it is a row, add the line \"; "
                             "rules: 2\""));
        return false;
    }

    void doubt(std::size_t index, Message how_it_was_taken) {
        split_.warnings.push_back(
            {lines_[index].line, {how_it_was_taken, {{"line", quote(text(index))}}}});
    }

    /// Words between two equal rules.
    bool skip_banner() {
        std::size_t last = first_ + 1;
        while (has_words(text(last)) && !has_any(text(last), "@>")) {
            ++last;
        }
        const bool boxed = last > first_ + 1 && is_rule(text(first_)) && text(last) == text(first_);
        if (boxed) first_ = last + 1;
        return boxed;
    }

    /// "Run..." is also a rope, an amphora, an anvil and some floor.
    bool skip_dotted_title() {
        const std::string_view line = text(first_);
        const std::string_view words = line.substr(0, line.find_last_not_of('.') + 1);
        if (has_any(words, ".@>") || words.find('#') != std::string_view::npos || !has_words(words))
            return false;
        if (is_capitalised(words)) {
            ++first_;
            return true;
        }
        doubt(first_, msg("{line} was taken for a row; if it is the title, leave out its dots"));
        return false;
    }

    /// A row needs no wall and no bare floor, though that makes it look like a heading.
    void reclaim_top_rows() {
        for (; first_ > 0; --first_) {
            const std::string_view line = text(first_ - 1);
            if (line.empty() || !is_symbols(line, newest_rules)) return;
            if (completes(line, first_, end_)) continue;
            if (!is_symbols(line, split_.named_rules)) {
                if (is_row_of_later_symbols(first_ - 1)) continue;
                return;
            }
            if (line.size() != text(first_).size() || is_capitalised(line)) return;
            if (has_words(line) || has_any(line, "@>") || bare_title(line).empty()) {
                return doubt(
                    first_ - 1,
                    msg("{line} was taken for a heading; if it is a row, put a # at its end"));
            }
        }
    }

    /// A signature, or any other words at the end.
    void drop_notes() {
        for (; end_ > first_ + 1; --end_) {
            const std::string_view line = text(end_ - 1);
            const std::string_view above = text(end_ - 2);
            if (line.empty()) continue;
            if (!has_words(line) || line.find('#') != std::string_view::npos) return;
            const bool could_be_a_row =
                is_symbols(line, split_.named_rules) && !is_capitalised(line);
            if (!is_symbols(line, 1) && is_symbols(line, newest_rules) &&
                completes(line, first_, end_ - 1))
                return;
            if (could_be_a_row && has_any(line, "@>")) return;
            if (above.empty() ||
                (!could_be_a_row && (line.size() != above.size() || is_capitalised(line))))
                continue;
            if (could_be_a_row)
                doubt(
                    end_ - 1,
                    msg("{line} was taken for a row; if it is a note, start it with a semicolon"));
            return;
        }
    }

    std::vector<Row> lines_;
    LabyrinthText& split_;
    std::size_t first_ = 0;
    std::size_t end_ = lines_.size();
};

} // namespace

char plain_symbol(char symbol) {
    if (symbol == ' ') return '#';
    return is_lower(symbol) ? static_cast<char>(symbol - 'a' + 'A') : symbol;
}

char grid_symbol(char symbol, int named_rules) {
    if (named_rules > 1 && terrain_of(symbol)) return symbol;
    const char plain = plain_symbol(symbol);
    if (plain < 'A' || plain > 'Z' || terrain_of(plain)) return plain;
    const auto lower = static_cast<char>(plain - 'A' + 'a');
    return terrain_of(lower) ? lower : plain;
}

LabyrinthText split_labyrinth(std::string_view text, const std::string& file) {
    constexpr std::size_t most_lines = 4 * longest_side; // Room for any heading and notes.
    const text::Phrase too_tall{msg("more rows than the limit of {count}"),
                                {{"count", longest_side}}};
    LabyrinthText split;
    std::vector<Row> kept;
    for (Lines lines(text); lines.next();) {
        const std::string_view line = trim_end(lines.text());
        if (trim(line).starts_with(';')) {
            read_comment(trim(trim(line).substr(1)), lines.number(), split);
        } else if (kept.size() >= most_lines && !line.empty()) {
            throw FileFault(file, kept[longest_side].line, too_tall);
        } else if (!trim(line).starts_with("```") && kept.size() < most_lines &&
                   !(line.empty() && kept.empty())) {
            // The fence is what chat puts round a grid.
            kept.push_back({line, lines.number()});
        }
    }

    while (split.exact && !kept.empty() && kept.back().symbols.empty()) {
        kept.pop_back();
    }
    split.named_rules = split.rules;
    Splitter splitter(std::move(kept), split);
    const std::span<const Row> rows = splitter.run();
    if (rows.empty())
        throw FileFault(file, msg("there is no grid in it: draw rock as # and floor as ."));
    if (rows.size() > longest_side) throw FileFault(file, rows[longest_side].line, too_tall);
    split.rows.assign(rows.begin(), rows.end());
    check_walls(split, file);
    return split;
}

} // namespace asterion::store
