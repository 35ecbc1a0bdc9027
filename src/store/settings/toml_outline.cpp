#include "toml_outline.hpp"

#include "asterion/store/text.hpp"
#include "asterion/text/utf8.hpp"

// toml++ 3.3 asserts on some malformed input, which it rejects properly once past the assertion.
// With NDEBUG it turns the same assertions into assumptions, so they must stay on, and do nothing.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include <algorithm>
#include <cmath>

namespace asterion::store {
namespace {

constexpr std::size_t longest_statement = 1000; // This bounds the nesting too.
constexpr std::size_t most_faults = 20;

std::size_t end_of_line(std::string_view text, std::size_t at) {
    return std::min(text.find('\n', at), text.size());
}

/// toml++ counts lines and characters from 1.
std::size_t offset_of(std::string_view text, toml::source_position position) {
    std::size_t at = 0;
    for (toml::source_index line = 1; line < position.line; ++line) {
        at = std::min(end_of_line(text, at) + 1, text.size());
    }
    return at + text::first_characters(text.substr(at), position.column - 1).size();
}

std::optional<toml::table> parse_statement(std::string_view statement) {
    // TOML has only `true`, but a player may well write `True`.
    for (const std::string& spelling : {std::string(statement), lower_case(statement)}) {
        try {
            return toml::parse(spelling + "\n");
        } catch (const toml::parse_error&) {
            continue;
        }
    }
    return {};
}

/// A word or a list of words whose quotes are missing, or curly. `movement = four-way` is not
/// TOML, but its meaning is plain.
std::optional<Outline::Entry> loose_value(std::string_view text) {
    Outline::Entry entry;
    std::string plain(text);
    for (const std::string_view mark : {"“", "”", "„", "‘", "’", "«", "»"}) {
        for (auto at = plain.find(mark); at != std::string::npos; at = plain.find(mark)) {
            plain.erase(at, mark.size());
            entry.curly = true;
        }
    }
    const bool list = plain.starts_with('[') && plain.ends_with(']');
    if (list) {
        std::erase_if(plain = plain.substr(1, plain.size() - 2),
                      [](char c) { return c == '"' || c == '\''; });
    }
    if (plain.empty() || plain.find_first_of("=[]{}\"'") != std::string::npos) return {};
    entry.value = plain;
    if (!list) return entry;

    std::ranges::replace(plain, ',', '\n');
    auto& words = entry.value.emplace<std::vector<std::string>>();
    for (Lines items(plain); items.next();) {
        if (!trim(items.text()).empty()) words.emplace_back(trim(items.text()));
    }
    return entry;
}

SettingValue value_of(const toml::node& node) {
    if (const auto* flag = node.as_boolean()) return flag->get();
    if (const auto* number = node.as_integer()) return number->get();
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* real = node.as_floating_point()) {
        const double number = real->get();
        if (std::abs(number) < 1e9 && number == std::floor(number)) {
            return static_cast<std::int64_t>(number);
        }
    }
    const auto* list = node.as_array();
    if (!list) return {};
    std::vector<std::string> texts;
    for (const toml::node& item : *list) {
        if (!item.is_string() && !item.is_integer()) return {};
        texts.push_back(item.is_string() ? item.as_string()->get()
                                         : std::to_string(item.as_integer()->get()));
    }
    return texts;
}

class Outliner {
public:
    explicit Outliner(std::string_view text) : text_(text) {}

    Outline run() && {
        while (at_ < text_.size() && outline_.faults.size() < most_faults) {
            const std::string_view statement = next_statement();
            line_ += 1 + static_cast<int>(std::ranges::count(statement, '\n'));
            at_ += statement.size() + 1;
        }
        return std::move(outline_);
    }

private:
    /// Reads the statement at `at_`, and returns as much of the text as that used.
    std::string_view next_statement() {
        const std::string_view line = text_.substr(at_, end_of_line(text_, at_) - at_);
        const std::string_view content = trim(line);
        if (content.empty() || content.front() == '#') return line;

        const bool header = content.front() == '[';

        // A list or a string may go on to any later line that could close it.
        for (std::size_t end = at_ + line.size(); end - at_ <= longest_statement;) {
            const std::string_view statement = text_.substr(at_, end - at_);
            if (const auto table = parse_statement(statement)) {
                if (header) open_table(*table);
                if (!header && section_) collect(*table, *section_, statement);
                extend_table(statement);
                return statement;
            }
            if (header || (statement == line && collect_unquoted(line))) break;
            const std::size_t closing = text_.find_first_of("]\"'", end);
            if (closing == std::string_view::npos) break;
            end = end_of_line(text_, closing);
        }
        if (!outline_.entries.empty() && outline_.entries.back().line == line_) return line;
        if (header) section_.reset(); // Its keys must not fall into the table before it.
        const Message fault = line.size() > longest_statement
                                  ? msg("cannot read {line}: the line is longer than 1000 bytes")
                                  : msg("cannot read {line}: expected [section] or name = value, "
                                        "with any text in straight quotes");
        outline_.faults.push_back({line_, {fault, {{"line", quote(content)}}}});
        return line;
    }

    bool collect_unquoted(std::string_view line) {
        const std::string_view code = trim_end(line.substr(0, line.find('#')));
        const std::size_t equals = code.find('=');
        if (!section_ || equals == std::string_view::npos) return false;
        const std::string key = lower_case(trim(code.substr(0, equals)));
        const std::string_view value = trim(code.substr(equals + 1));
        if (key.empty() ||
            key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") != std::string::npos)
            return false;
        const std::optional<Outline::Entry> loose = loose_value(value);
        if (!loose) return false;
        const std::size_t end = at_ + code.size();
        outline_.entries.push_back(
            {*section_ + key, loose->value, line_, end - value.size(), end, loose->curly});
        extend_table(line);
        return true;
    }

    void extend_table(std::string_view statement) {
        if (!section_ || outline_.tables.empty()) return;
        outline_.tables.back().end = std::min(at_ + statement.size() + 1, text_.size());
    }

    void open_table(const toml::table& root) {
        std::string path;
        for (const toml::table* table = &root; table && !table->empty();) {
            const auto first = table->begin();
            path += lower_case(first->first.str()) + ".";
            table = first->second.as_table();
        }
        section_ = path;
        outline_.tables.push_back({path.substr(0, path.size() - 1), at_});
    }

    void collect(const toml::table& table, const std::string& prefix, std::string_view statement) {
        for (const auto& [key, node] : table) {
            const std::string path = prefix + lower_case(key.str());
            if (const auto* inner = node.as_table()) {
                collect(*inner, path + ".", statement);
                continue;
            }
            outline_.entries.push_back({path, value_of(node), line_,
                                        at_ + offset_of(statement, node.source().begin),
                                        at_ + offset_of(statement, node.source().end)});
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
    int line_ = 1;
    std::optional<std::string> section_ = ""; ///< With its dot; none after a broken header.
    Outline outline_;
};

} // namespace

Outline outline_toml(std::string_view text) {
    // No-break spaces come with text pasted from a web page. Two spaces keep every offset.
    std::string plain(text);
    for (auto at = plain.find("\u00a0"); at != std::string::npos; at = plain.find("\u00a0", at)) {
        plain.replace(at, 2, "  ");
    }
    // TOML forbids control characters even in a comment, where a player cannot see them.
    std::ranges::replace_if(
        plain, [](unsigned char c) { return (c < ' ' && c != '\n') || c == '\x7f'; }, ' ');
    return Outliner(plain).run();
}

} // namespace asterion::store
