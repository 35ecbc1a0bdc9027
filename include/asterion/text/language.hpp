#pragma once

#include "asterion/text/message.hpp"

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <variant>

namespace asterion::text {

/// Words from a catalogue, which last as long as the program.
struct Words : std::string_view {
    operator std::string() const { return {data(), size()}; }
};

/// A line that is built on the stack, so that a frame allocates nothing. A long one moves to the
/// heap; none is ever cut.
class Text {
public:
    Text() = default;
    Text& operator+=(std::string_view more);
    /// With leading zeros up to `digits`.
    Text& add_number(std::int64_t number, int digits = 1);

    operator std::string_view() const {
        return long_.empty() ? std::string_view{short_.data(), size_} : long_;
    }
    operator std::string() const { return std::string(operator std::string_view()); }

private:
    std::array<char, 200> short_{};
    std::size_t size_ = 0;
    std::string long_;
};

/// "6:05" or "1:06:05".
Text clock_text(std::int64_t seconds);

/// What "{name}" stands for. The one called "count" also chooses among plural forms. A value is
/// never searched for braces, so a player's own text stays as it is.
struct Argument {
    std::string_view name;
    std::variant<std::int64_t, std::string_view> value;
};

class Catalogue;

/// Puts messages into one language. Whatever its catalogue lacks stays in English.
/// Call an instance `tr`, which marks a literal that it is given as a message.
class Language {
public:
    /// English.
    Language() = default;
    /// The catalogue must outlive it.
    explicit Language(const Catalogue& catalogue) : catalogue_(&catalogue) {}

    /// The language of a catalogue in po/, by its file's name.
    static std::optional<Language> find(std::string_view tag);
    /// English, accented and 40% longer: it shows what is not translated, and what would not fit.
    static Language pseudo();

    Words operator()(Message message) const { return {form_of(message, 1)}; }
    Text operator()(Message message, std::span<const Argument> arguments) const;
    Text operator()(Message message, std::initializer_list<Argument> arguments) const {
        return (*this)(message, std::span(arguments));
    }

    /// A message written where it is used.
    struct Literal {
        template <std::size_t Size>
        constexpr Literal(const char (&literal)[Size]) : english(literal) {}
        std::string_view english;
    };
    Words operator()(Literal literal) const { return (*this)(Message{literal.english}); }
    Text operator()(Literal literal, std::initializer_list<Argument> arguments) const {
        return (*this)(Message{literal.english}, arguments);
    }

private:
    [[nodiscard]] std::string_view form_of(Message message, std::int64_t count) const;

    const Catalogue* catalogue_ = nullptr;
};

} // namespace asterion::text
