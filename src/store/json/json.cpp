#include "json.hpp"

#include "asterion/store/text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace asterion::store {
namespace {

template <class Cell, class Symbol>
Json write_rows(const Grid<Cell>& grid, Symbol symbol) {
    Json rows = Json::array();
    std::string row(static_cast<std::size_t>(grid.width()), ' ');
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            row[static_cast<std::size_t>(x)] = symbol(grid[{x, y}]);
        }
        rows.push_back(row);
    }
    return rows;
}

template <class Cell, class Meaning>
void read_rows(const Json& json, Grid<Cell>& grid, Meaning meaning) {
    std::vector<std::string> rows;
    read_value(json, rows);
    const std::size_t width = rows.empty() ? 0 : rows[0].size();
    if (width == 0 || width > longest_side || rows.size() > longest_side) {
        throw Mismatch(fmt::format("must be from 1x1 to {0}x{0} tiles", longest_side));
    }
    grid = Grid<Cell>(static_cast<int>(width), static_cast<int>(rows.size()));
    auto cell = grid.cells().begin();
    for (const std::string& row : rows) {
        if (row.size() != width) throw Mismatch("has rows of different lengths");
        for (const char symbol : row) {
            const std::optional<Cell> value = meaning(symbol);
            if (!value) throw Mismatch("has the unknown symbol " + quote({&symbol, 1}));
            *cell++ = *value;
        }
    }
}

} // namespace

Json write_value(const Grid<Terrain>& terrain) {
    return write_rows(terrain, symbol_of);
}

void read_value(const Json& json, Grid<Terrain>& terrain) {
    read_rows(json, terrain, terrain_of);
}

Json write_value(const Mask& mask) {
    return write_rows(mask, [](std::uint8_t cell) { return cell != 0 ? '1' : '0'; });
}

void read_value(const Json& json, Mask& mask) {
    read_rows(json, mask, [](char symbol) -> std::optional<std::uint8_t> {
        if (symbol != '0' && symbol != '1') return {};
        return symbol == '1';
    });
}

Json write_value(const SharedRules& rules) {
    return write_value(*rules);
}

void read_value(const Json& json, SharedRules& rules) {
    Rules read;
    read_value(json, read);
    rules = SharedRules(std::move(read));
}

void read_value(const Json& json, std::string& text) {
    if (!json.is_string()) throw Mismatch("must be text");
    text = json.get_ref<const std::string&>();
}

void read_value(const Json& json, bool& flag) {
    if (!json.is_boolean()) throw Mismatch("must be true or false");
    flag = json.get<bool>();
}

void read_value(const Json& json, std::uint64_t& bits) {
    const std::string text = json.is_string() ? json.get<std::string>() : "";
    const char* end = text.data() + text.size();
    if (text.size() != 16 || std::from_chars(text.data(), end, bits, 16).ptr != end) {
        throw Mismatch("must be 16 hexadecimal digits");
    }
}

std::int64_t read_integer(const Json& json, std::int64_t least, std::int64_t most) {
    const bool huge =
        json.is_number_unsigned() && json.get<std::uint64_t>() > static_cast<std::uint64_t>(most);
    if (!json.is_number_integer() || huge || json.get<std::int64_t>() < least ||
        json.get<std::int64_t>() > most) {
        throw Mismatch(fmt::format("must be a whole number from {} to {}", least, most));
    }
    return json.get<std::int64_t>();
}

void with_member(const Json& object, const char* name,
                 const std::function<void(const Json&)>& read) {
    if (!object.is_object()) throw Mismatch("must be an object");
    try {
        const auto member = object.find(name);
        if (member == object.end()) throw Mismatch("is missing");
        read(*member);
    } catch (Mismatch& mismatch) {
        mismatch.path = fmt::format(".{}{}", name, mismatch.path);
        throw;
    }
}

void with_items(const Json& list, std::optional<std::size_t> count,
                const std::function<void(const Json&, std::size_t)>& read) {
    if (!list.is_array()) throw Mismatch("must be a list");
    if (count && list.size() != *count) throw Mismatch(fmt::format("must have {} items", *count));
    for (std::size_t i = 0; i < list.size(); ++i) {
        try {
            read(list[i], i);
        } catch (Mismatch& mismatch) {
            mismatch.path = fmt::format("[{}]{}", i, mismatch.path);
            throw;
        }
    }
}

} // namespace asterion::store
