#pragma once

#include "asterion/game/fields.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/store/save.hpp"

#include <nlohmann/json.hpp>

// Anything with a list of fields, to JSON and back, and the envelope that every JSON file has.

namespace asterion::store {

using Json = nlohmann::json;

/// Shades double when they wake, and play leaves pickups and devices behind.
inline constexpr std::size_t longest_list = 4 * most_of_a_kind;

/// Adds the kind, the format and the checksum.
std::string seal(Json document, FileKind kind, int format = file_format);

/// Checks the limits, the kind, the format and the checksum.
Json unseal(std::string_view bytes, const std::string& file, FileKind kind, Checksum checksum);

/// A value that is not what its field holds. The path grows as this passes up through the fields.
class Mismatch : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    std::string path;
};

Json write_value(const Grid<Terrain>& terrain);
Json write_value(const Mask& mask);
Json write_value(const SharedRules& rules);
void read_value(const Json& json, SharedRules& rules);
void read_value(const Json& json, Grid<Terrain>& terrain);
void read_value(const Json& json, Mask& mask);
void read_value(const Json& json, std::string& text);
void read_value(const Json& json, bool& flag);
void read_value(const Json& json, std::uint64_t& bits);
std::int64_t read_integer(const Json& json, std::int64_t least, std::int64_t most);

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
concept List = !std::same_as<T, std::string> && requires(T & items) {
    items.begin();
};

template <class T>
Json write_value(const T& value) {
    if constexpr (HasFields<T>) {
        Json object = Json::object();
        each_written(value, [&](const char* name, const auto& member, bool /*added*/) {
            object[name] = write_value(member);
        });
        return object;
    } else if constexpr (Named<T>) {
        return name_of(value);
    } else if constexpr (Optional<T>) {
        return value ? write_value(*value) : Json();
    } else if constexpr (List<T>) {
        Json items = Json::array();
        for (const auto& item : value) {
            items.push_back(write_value(item));
        }
        return items;
    } else if constexpr (std::same_as<T, std::uint64_t>) {
        return digest_text(value); // Many JSON readers would round so large a number.
    } else {
        return value;
    }
}

/// Calls `read` on the member of that name.
void with_member(const Json& object, const char* name,
                 const std::function<void(const Json&)>& read);
/// Calls `read` on each item, of which there must be `count` if that is given.
void with_items(const Json& list, std::optional<std::size_t> count,
                const std::function<void(const Json&, std::size_t)>& read);

template <class T>
void read_value(const Json& json, T& value);

template <class T>
void read_member(const Json& object, const char* name, T& value) {
    with_member(object, name, [&](const Json& inner) { read_value(inner, value); });
}

template <class T>
void read_member(const Json& object, const char* name, T& value, Added /*tag*/) {
    if (object.contains(name)) read_member(object, name, value);
}

template <class T>
void read_member(const Json& object, const char* name, T& items, Grown grown) {
    with_member(object, name, [&](const Json& list) {
        with_items(list, std::clamp(list.size(), grown.first_size, items.size()),
                   [&](const Json& item, std::size_t i) { read_value(item, items[i]); });
    });
}

template <class T>
void read_member(const Json& /*object*/, const char* /*name*/, T& /*value*/, Unsaved /*tag*/) {}

template <class T>
void read_value(const Json& json, T& value) {
    if constexpr (HasFields<T>) {
        each_field(value, [&](const char* name, auto& member, auto... tag) {
            read_member(json, name, member, tag...);
        });
    } else if constexpr (Named<T>) {
        const auto found =
            json.is_string() ? named<T>(json.get_ref<const std::string&>()) : std::nullopt;
        if (!found) throw Mismatch("is not a known name");
        value = *found;
    } else if constexpr (Optional<T>) {
        if (!json.is_null()) read_value(json, value.emplace());
    } else if constexpr (requires { value.emplace_back(); }) {
        value.clear();
        with_items(json, {},
                   [&](const Json& item, std::size_t) { read_value(item, value.emplace_back()); });
    } else if constexpr (List<T>) {
        with_items(json, value.size(),
                   [&](const Json& item, std::size_t i) { read_value(item, value[i]); });
    } else {
        using Limits = std::numeric_limits<T>;
        value = static_cast<T>(read_integer(json, Limits::min(), Limits::max()));
    }
}

/// Reads a whole file into a struct that `read_value` knows.
template <class T>
T read_document(std::string_view bytes, const std::string& file, FileKind kind, Checksum checksum) {
    T value;
    try {
        read_value(unseal(bytes, file, kind, checksum), value);
    } catch (const Mismatch& mismatch) {
        throw FileError(file, mismatch.path.substr(1) + " " + mismatch.what());
    }
    return value;
}

} // namespace asterion::store
