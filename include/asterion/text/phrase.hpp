#pragma once

#include "asterion/text/language.hpp"

#include <concepts>
#include <vector>

namespace asterion::text {

/// A message with its arguments, kept until it is known who will read it: the command line gets
/// it in English, and the window in the player's language.
class Phrase {
public:
    struct Part;

    /// Text that is never translated, such as a file's name.
    Phrase(std::string verbatim);
    Phrase(std::string_view verbatim);
    Phrase(const char* verbatim);
    template <std::integral Number>
    Phrase(Number number);
    Phrase(Message message);
    Phrase(Message message, std::vector<Part> parts);

    [[nodiscard]] std::string in(const Language& tr) const;
    [[nodiscard]] std::string english() const { return in({}); }

private:
    std::variant<std::int64_t, std::string, Message> value_;
    std::vector<Part> parts_;
};

struct Phrase::Part {
    std::string_view name;
    Phrase value;
};

template <std::integral Number>
Phrase::Phrase(Number number) : value_(static_cast<std::int64_t>(number)) {}

} // namespace asterion::text
