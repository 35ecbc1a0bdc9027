#include "asterion/text/catalogue.hpp"

#include <algorithm>
#include <tuple>

namespace asterion::text {
namespace {

constexpr std::uint64_t most_forms = 6; // As Arabic has.
constexpr std::size_t longest_form = 2000;

/// Each "{name}" in it, once and in order of name. A stray brace is listed too.
std::vector<std::string_view> placeholders_in(std::string_view text) {
    std::vector<std::string_view> found;
    while (text.find('{') != text.npos || text.find('}') != text.npos) {
        text.remove_prefix(text.find_first_of("{}"));
        const std::size_t end = text.find_first_of("{}", 1);
        const bool whole = text[0] == '{' && end != text.npos && text[end] == '}';
        found.push_back(text.substr(0, whole ? end + 1 : 1));
        text.remove_prefix(found.back().size());
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

std::optional<Phrase> fault_in(const std::string& form, const PoEntry& entry) {
    if (form.size() > longest_form) {
        return Phrase{msg("the translation is longer than {size} bytes"), {{"size", longest_form}}};
    }
    auto wanted = placeholders_in(entry.plural.empty() ? entry.english : entry.plural);
    auto given = placeholders_in(form);
    // A form may spell its number out.
    if (!entry.plural.empty()) {
        std::erase(wanted, "{count}");
        std::erase(given, "{count}");
    }
    for (const std::string_view name : given) {
        if (std::erase(wanted, name) == 0)
            return Phrase{msg("{name} is not in the English"), {{"name", name}}};
    }
    if (wanted.empty()) return std::nullopt;
    return Phrase{msg("the translation lacks {name}"), {{"name", wanted.front()}}};
}

/// What lies between "name=" and ";" in a Plural-Forms line that has no spaces.
std::string_view clause(std::string_view line, std::string_view name) {
    const std::size_t at = line.find(name);
    if (at == line.npos) return {};
    line.remove_prefix(at + name.size());
    return line.substr(0, line.find(';'));
}

} // namespace

PoCatalogue::PoCatalogue(std::string_view po, const Catalogue* beneath) : beneath_(beneath) {
    // What is kept is shorter than the file, so the views stay good. Spare pages are never touched.
    strings_.reserve(po.size());
    const auto keep = [this](std::string_view text) {
        strings_ += text;
        return std::string_view(strings_).substr(strings_.size() - text.size());
    };
    const std::vector<PoFault> unread = read_po(po, [&](const PoEntry& entry) {
        if (entry.english.empty() && entry.context.empty()) return take_rule(entry);
        if (entry.fuzzy || !is_sound(entry)) return;
        std::string forms;
        for (const std::string& form : entry.forms) {
            forms.append(form).push_back('\0');
        }
        rows_.push_back({keep(entry.english), keep(entry.context), keep(forms)});
    });
    // Of two entries for one message the later wins, since a correction is often added at the end.
    std::ranges::reverse(rows_);
    std::ranges::stable_sort(rows_, {},
                             [](const Row& row) { return std::tie(row.english, row.context); });
    faults_.insert(faults_.end(), unread.begin(), unread.end());
    std::ranges::stable_sort(faults_, {}, &PoFault::line);
    if (faults_.size() > most_faults) faults_.erase(faults_.begin() + most_faults, faults_.end());
}

void PoCatalogue::take_rule(const PoEntry& header) {
    const std::string& fields = header.forms.front();
    const std::size_t at = fields.find("Plural-Forms:");
    if (at == fields.npos) return;
    std::string line = fields.substr(at, fields.find('\n', at) - at);
    std::erase(line, ' ');
    rule_ = clause(line, "plural=");
    form_count_ = 0;
    if (rule_ == "EXPRESSION")
        return; // As in the template. It matters once a plural is translated.

    const std::uint64_t count = plural_form(clause(line, "nplurals="), 0).value_or(0);
    bool holds = count <= most_forms;
    for (std::uint64_t n = 0; holds && n <= 120; ++n) {
        holds = plural_form(rule_, n).value_or(count) < count;
    }
    if (holds) form_count_ = count;
}

bool PoCatalogue::is_sound(const PoEntry& entry) {
    if (std::ranges::all_of(entry.forms, &std::string::empty)) return false;
    const std::size_t wanted = entry.plural.empty() ? 1 : form_count_;
    std::optional<Phrase> fault;
    if (wanted == 0) {
        fault = msg("a plural needs a valid Plural-Forms in the header");
    } else if (entry.forms.size() != wanted) {
        fault = Phrase{msg("forms given: {given}; forms needed: {needed}"),
                       {{"given", entry.forms.size()}, {"needed", wanted}}};
    }
    for (const std::string& form : entry.forms) {
        if (!fault && !form.empty()) fault = fault_in(form, entry);
    }
    if (fault && faults_.size() < most_faults) faults_.push_back({entry.line, *fault});
    return !fault;
}

std::string_view PoCatalogue::find(Message message, std::int64_t count) const {
    const auto key_of = [](const Row& row) { return std::pair(row.english, row.context); };
    const std::pair key(message.english, message.context);
    const auto row = std::ranges::lower_bound(rows_, key, {}, key_of);
    std::string_view forms = row != rows_.end() && key_of(*row) == key ? row->forms : "";
    if (!message.plural.empty()) {
        std::uint64_t skipped = plural_form(rule_, static_cast<std::uint64_t>(count)).value_or(0);
        for (; skipped > 0 && !forms.empty(); --skipped) {
            forms.remove_prefix(forms.find('\0') + 1);
        }
    }
    const std::string_view form = forms.substr(0, forms.find('\0'));
    return form.empty() && beneath_ != nullptr ? beneath_->find(message, count) : form;
}

} // namespace asterion::text
