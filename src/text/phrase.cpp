#include "asterion/text/phrase.hpp"

namespace asterion::text {

Phrase::Phrase(std::string verbatim) : value_(std::move(verbatim)) {}

Phrase::Phrase(std::string_view verbatim) : value_(std::string(verbatim)) {}

Phrase::Phrase(const char* verbatim) : value_(std::string(verbatim)) {}

Phrase::Phrase(Message message) : value_(message) {}

Phrase::Phrase(Message message, std::vector<Part> parts)
    : value_(message), parts_(std::move(parts)) {}

std::string Phrase::in(const Language& tr) const {
    if (const auto* verbatim = std::get_if<std::string>(&value_)) return *verbatim;
    if (const auto* number = std::get_if<std::int64_t>(&value_)) return std::to_string(*number);
    std::vector<std::string> texts;
    texts.reserve(parts_.size());
    std::vector<Argument> arguments;
    for (const Part& part : parts_) {
        if (const auto* number = std::get_if<std::int64_t>(&part.value.value_)) {
            arguments.push_back({part.name, *number});
        } else {
            arguments.push_back({part.name, texts.emplace_back(part.value.in(tr))});
        }
    }
    return tr(std::get<Message>(value_), arguments);
}

} // namespace asterion::text
