#pragma once

#include "asterion/core/names.hpp"

#include <stdexcept>

namespace asterion {

/// Whether `Value` is one of its enum's enumerators. The compiler spells any other as a number.
template <auto Value>
consteval bool is_enumerator() {
#ifdef _MSC_VER
    const std::string_view spelt = __FUNCSIG__;
    const std::size_t end = spelt.rfind('>');
#else
    const std::string_view spelt = __PRETTY_FUNCTION__;
    const std::size_t end = spelt.rfind(']');
#endif
    const char first = spelt[spelt.find_last_of(":) <", end) + 1];
    return first < '0' || first > '9';
}

/// One row for each enumerator of `Key`, written in their order. A missing name, a missing row or
/// a row out of place does not compile.
template <Named Key, class Row>
class Table {
    static_assert(!is_enumerator<static_cast<Key>(count_of<Key>)>(),
                  "an enumerator is missing from names_of");

public:
    struct Entry {
        Key key;
        Row row;
    };

    template <std::size_t Count>
    consteval Table(const Entry (&entries)[Count]) {
        static_assert(Count == count_of<Key>, "each enumerator needs one row");
        for (std::size_t i = 0; i < Count; ++i) {
            if (index_of(entries[i].key) != i) throw std::logic_error("a row is out of place");
            rows_[i] = entries[i].row;
        }
    }

    constexpr const Row& operator[](Key key) const { return rows_[index_of(key)]; }
    [[nodiscard]] constexpr auto begin() const { return rows_.begin(); }
    [[nodiscard]] constexpr auto end() const { return rows_.end(); }

private:
    std::array<Row, count_of<Key>> rows_{};
};

/// Every enumerator, in order.
template <Named Enum>
inline constexpr auto every = [] {
    std::array<Enum, count_of<Enum>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<Enum>(i);
    }
    return values;
}();

} // namespace asterion
