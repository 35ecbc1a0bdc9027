#pragma once

#include "asterion/text/phrase.hpp"

#include <functional>

/// The syntax of gettext's .po files.
namespace asterion::text {

inline constexpr std::size_t most_faults = 20;

struct PoEntry {
    std::string context;
    std::string english; ///< Empty for the header.
    std::string plural;
    std::vector<std::string> forms;
    bool fuzzy = false;
    int line = 0; ///< Of its first `msgstr`.
};

struct PoFault {
    int line = 0;
    Phrase cause;
};

/// Gives each entry to `take`. A line that cannot be read costs its entry, and is returned if it is
/// among the first `most_faults`. `po` is UTF-8 with no byte-order mark.
std::vector<PoFault> read_po(std::string_view po, const std::function<void(const PoEntry&)>& take);

/// The form for `count`, by the C expression of a Plural-Forms header. Nothing if that is not one,
/// or is longer than 500 characters.
std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t count);

} // namespace asterion::text
