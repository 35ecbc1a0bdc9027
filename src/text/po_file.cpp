#include "asterion/text/po_file.hpp"

#include <algorithm>

namespace asterion::text {
namespace {

std::string_view without_blanks(std::string_view text) {
    constexpr std::string_view blanks = " \t\r";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Appends what is in a pair of quotes. Returns false if there is anything else on the line.
bool unquote(std::string_view quoted, std::string& out) {
    if (quoted.size() < 2 || quoted.front() != '"' || quoted.back() != '"') return false;
    std::string_view rest = quoted.substr(1, quoted.size() - 2);
    for (auto slash = rest.find('\\');; slash = rest.find('\\')) {
        const std::string_view plain = rest.substr(0, slash);
        if (plain.find('"') != plain.npos) return false;
        out += plain;
        if (slash == rest.npos) return true;
        constexpr std::string_view escapes = "ntr\"'\\";
        const std::size_t which =
            slash + 1 < rest.size() ? escapes.find(rest[slash + 1]) : rest.npos;
        if (which == escapes.npos) return false;
        out += std::string_view("\n  \"'\\")[which]; // The font has no tab.
        rest.remove_prefix(slash + 2);
    }
}

class PoReader {
public:
    explicit PoReader(const std::function<void(const PoEntry&)>& take) : take_(take) {}

    void read(std::string_view line, int number) {
        if (line.empty() || line.front() == '#') return comment(line);
        if (line.front() != '"') {
            const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
            field_ = open(keyword, number);
            line = without_blanks(line.substr(keyword.size()));
        }
        if (field_ != nullptr && unquote(line, *field_)) return;
        if (!broken_) fault(number);
        broken_ = true;
    }

    std::vector<PoFault> finish() {
        end_entry();
        return std::move(faults_);
    }

private:
    void fault(int line) {
        if (faults_.size() == most_faults) return;
        faults_.push_back(
            {line, msg("expected msgid or msgstr, with its text in straight quotes")});
    }

    void comment(std::string_view line) {
        // An obsolete entry takes its flags with it.
        if (!entry_.forms.empty() || broken_ || line.starts_with("#~")) end_entry();
        if (line.starts_with("#,") && line.find("fuzzy") != line.npos) entry_.fuzzy = true;
    }

    /// The string that a keyword begins, or null if it has no place here.
    std::string* open(std::string_view keyword, int number) {
        if (keyword == "msgctxt" || keyword == "msgid") {
            if (named_at_ > 0 || (broken_ && field_ != &entry_.context)) end_entry();
            if (keyword == "msgctxt") return &entry_.context;
            named_at_ = number;
            return &entry_.english;
        }
        if (named_at_ == 0) return nullptr;
        if (keyword == "msgid_plural") return &entry_.plural;
        const bool first = keyword == "msgstr" && entry_.forms.empty();
        if (!first && keyword != "msgstr[" + std::to_string(entry_.forms.size()) + "]")
            return nullptr;
        if (entry_.forms.empty()) entry_.line = number;
        return &entry_.forms.emplace_back();
    }

    void end_entry() {
        if (named_at_ > 0 && !broken_) {
            if (entry_.forms.empty()) {
                fault(named_at_);
            } else {
                take_(entry_);
            }
        }
        entry_ = {};
        field_ = nullptr;
        named_at_ = 0;
        broken_ = false;
    }

    const std::function<void(const PoEntry&)>& take_;
    PoEntry entry_;
    std::string* field_ = nullptr; ///< What a line that is only a string goes on with.
    int named_at_ = 0;             ///< The line of its `msgid`, once that has come.
    bool broken_ = false;
    std::vector<PoFault> faults_;
};

} // namespace

std::vector<PoFault> read_po(std::string_view po, const std::function<void(const PoEntry&)>& take) {
    PoReader reader(take);
    for (int number = 1; !po.empty(); ++number) {
        const std::string_view line = po.substr(0, po.find('\n'));
        po.remove_prefix(std::min(line.size() + 1, po.size()));
        reader.read(without_blanks(line), number);
    }
    return reader.finish();
}

} // namespace asterion::text
