#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <type_traits>

/// State by name. `each_field(value, visit)` calls `visit(name, member)` for each member that
/// release 1.0.0 had. A visitor that also takes one of the three tags below hears of the others.
///
/// A member is an integer, a bool, a `Named` enum, a string, a `Grid`, another struct with a list,
/// or a vector, array or optional of those. The names are part of the save format.
namespace asterion {

template <class T, class Struct>
concept Is = std::same_as<std::remove_const_t<T>, Struct>;

/// A member that came later. Files and digests leave it out while it is blank, so a run under
/// rules that never touch it is saved and digested just as it was before.
struct Added {};

/// An array with an item for each kind of something. Likewise for those past the first few.
struct Grown {
    std::size_t first_size;
};

/// A member that is worked out from the rest, and is not state.
struct Unsaved {};

template <class Visit, class T, class Tag>
constexpr void visit_tagged(Visit& visit, const char* name, T& member, Tag tag) {
    if constexpr (std::invocable<Visit&, const char*, T&, Tag>) {
        visit(name, member, tag);
    } else if constexpr (std::same_as<Tag, Grown>) {
        visit(name, member);
    }
}

// Each spells the name once, so that it cannot differ from its member.
#define ASTERION_FIELD(member) visit(#member, self.member)
#define ASTERION_ADDED_FIELD(member) visit_tagged(visit, #member, self.member, Added{})
#define ASTERION_GROWN_FIELD(member, size) visit_tagged(visit, #member, self.member, Grown{size})
#define ASTERION_UNSAVED(member) visit_tagged(visit, #member, self.member, Unsaved{})

struct IgnoreField {
    void operator()(const char* /*name*/, const auto& /*member*/) const {}
};

/// A struct that has a list of fields.
template <class T>
concept HasFields = requires(T& value) {
    each_field(value, IgnoreField{});
};

namespace field_lists {

struct Anything {
    template <class T>
    operator T() const;
};

/// The most values that can initialise the struct.
template <class T, class... Values>
consteval std::size_t member_count() {
    if constexpr (requires { T{Values{}..., Anything{}}; }) {
        return member_count<T, Values..., Anything>();
    } else {
        return sizeof...(Values);
    }
}

/// Lends its members to the compiler to be counted. It is never defined, nor read.
template <class T>
extern const T unmade;

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wundefined-var-template"
#endif
template <class T>
consteval std::size_t listed_count() {
    std::size_t count = 0;
    each_field(unmade<T>, [&](const char*, const auto&, auto...) { ++count; });
    return count;
}
#ifdef __clang__
#pragma clang diagnostic pop
#endif

} // namespace field_lists

template <class T>
concept ListsEveryMember = field_lists::listed_count<T>()
== field_lists::member_count<T>();

template <class Tag, class... Tags>
inline constexpr bool is_tagged = (std::same_as<Tag, Tags> || ...);

/// Calls `visit(name, member)` for all that is state, of whatever age.
template <HasFields T>
void each_state(T& value, auto&& visit) {
    each_field(value, [&]<class... Tags>(const char* name, auto& member, Tags...) {
        if constexpr (!is_tagged<Unsaved, Tags...>) visit(name, member);
    });
}

template <class T>
bool is_blank(const T& member) {
    if constexpr (requires { member.empty(); }) {
        return member.empty();
    } else if constexpr (requires { member.has_value(); }) {
        return !member.has_value();
    } else {
        return member == T{};
    }
}

/// Calls `visit(name, member, added)` for what a file or a digest holds.
template <HasFields T>
void each_written(const T& value, auto&& visit) {
    static_assert(ListsEveryMember<T>, "a member of this struct is missing from its each_field");
    each_field(value, [&]<class... Tags>(const char* name, const auto& member, Tags... tag) {
        if constexpr (is_tagged<Added, Tags...>) {
            if (!is_blank(member)) visit(name, member, true);
        } else if constexpr (is_tagged<Grown, Tags...>) {
            std::size_t size = member.size();
            while (size > (tag.first_size, ...) && is_blank(member[size - 1])) {
                --size;
            }
            visit(name, std::span(member).first(size), false);
        } else if constexpr (!is_tagged<Unsaved, Tags...>) {
            visit(name, member, false);
        }
    });
}

} // namespace asterion
