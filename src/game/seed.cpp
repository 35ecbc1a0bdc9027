#include "asterion/game/seed.hpp"

#include "asterion/core/random.hpp"

#include <charconv>
#include <chrono>

namespace asterion {
namespace {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n\f\v";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string two_digits(unsigned number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

} // namespace

Seed numbered_seed(std::uint64_t value) {
    return {value, std::to_string(value)};
}

Seed parse_seed(std::string_view text) {
    text = trimmed(text);
    const char* end = text.data() + text.size();
    std::uint64_t number = 0;
    const std::from_chars_result read = std::from_chars(text.data(), end, number);
    if (read.ec == std::errc{} && read.ptr == end) return numbered_seed(number);

    Seed seed{0, std::string(text)};
    for (char& letter : seed.text) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
        seed.value = mix(seed.value + static_cast<unsigned char>(letter) + 1);
    }
    return seed;
}

Seed daily_seed(std::int64_t unix_seconds) {
    namespace time = std::chrono;
    const time::year_month_day date{
        time::floor<time::days>(time::sys_seconds{time::seconds{unix_seconds}})};
    return parse_seed(std::to_string(static_cast<int>(date.year())) + "-" +
                      two_digits(static_cast<unsigned>(date.month())) + "-" +
                      two_digits(static_cast<unsigned>(date.day())));
}

} // namespace asterion
