#pragma once

#include <array>
#include <fmt/format.h>
#include <string_view>

namespace asterion::render {

/// A short formatted line that lives on the stack, so that a frame allocates nothing.
class Text {
public:
    Text() = default;

    template <class... Values>
    explicit Text(fmt::format_string<Values...> format, Values&&... values) {
        const auto written =
            fmt::format_to_n(letters_.data(), capacity, format, std::forward<Values>(values)...);
        size_ = std::min(capacity, written.size);
    }

    operator std::string_view() const { return {letters_.data(), size_}; }

private:
    static constexpr std::size_t capacity = 96;

    std::array<char, capacity> letters_{};
    std::size_t size_ = 0;
};

} // namespace asterion::render
