#include "asterion/text/language.hpp"

#include "asterion/text/catalogue.hpp"
#include "asterion/text/languages.hpp"

#include <algorithm>
#include <charconv>

namespace asterion::text {

Text& Text::operator+=(std::string_view more) {
    if (long_.empty() && size_ + more.size() <= short_.size()) {
        size_ += more.copy(short_.data() + size_, more.size());
    } else {
        if (long_.empty()) long_.assign(short_.data(), size_);
        long_ += more;
    }
    return *this;
}

Text& Text::add_number(std::int64_t number, int digits) {
    std::array<char, 20> written{};
    const char* end = std::to_chars(written.data(), written.data() + written.size(), number).ptr;
    for (auto size = end - written.data(); size < digits; ++size) {
        *this += "0";
    }
    return *this += {written.data(), end};
}

Text clock_text(std::int64_t seconds) {
    const std::int64_t hours = seconds / 3600;
    Text text;
    if (hours > 0) text.add_number(hours) += ":";
    text.add_number(seconds / 60 % 60, hours > 0 ? 2 : 1) += ":";
    return text.add_number(seconds % 60, 2);
}

std::optional<Language> Language::find(std::string_view tag) {
    const Catalogue* catalogue = built_in_catalogue(tag);
    return catalogue != nullptr ? std::optional(Language(*catalogue)) : std::nullopt;
}

std::string_view Language::form_of(Message message, std::int64_t count) const {
    const std::string_view form = catalogue_ != nullptr ? catalogue_->find(message, count) : "";
    if (!form.empty()) return form;
    return count == 1 || message.plural.empty() ? message.english : message.plural;
}

Text Language::operator()(Message message, std::span<const Argument> arguments) const {
    const auto find_argument = [&](std::string_view name) {
        const auto found = std::ranges::find(arguments, name, &Argument::name);
        return found == arguments.end() ? nullptr : &found->value;
    };
    const auto* count = std::get_if<std::int64_t>(find_argument("count"));
    std::string_view rest = form_of(message, count != nullptr ? *count : 1);

    Text text;
    for (auto close = rest.find('}'); close != rest.npos; close = rest.find('}')) {
        const std::size_t open = rest.rfind('{', close);
        const auto* value =
            open == rest.npos ? nullptr : find_argument(rest.substr(open + 1, close - open - 1));
        // Any other name is a key's, for the screen to fill in.
        text += rest.substr(0, value != nullptr ? open : close + 1);
        if (const auto* number = std::get_if<std::int64_t>(value)) text.add_number(*number);
        if (const auto* words = std::get_if<std::string_view>(value)) text += *words;
        rest.remove_prefix(close + 1);
    }
    return text += rest;
}

} // namespace asterion::text
