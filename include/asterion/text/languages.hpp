#pragma once

#include "asterion/text/message.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

/// The languages that are built in, and how a tag finds one.
namespace asterion::text {

class Catalogue;

// Translators: not the word for English, but the name of YOUR language in itself, such as
// "Deutsch".
inline constexpr Message own_name = msg_in("this language's own name", "English");

/// "en", and then each tag that `Language::find` knows.
std::vector<std::string_view> language_tags();

/// Such as "Deutsch", which takes no unpacking. Empty if the language is not built in.
std::string_view built_in_name(std::string_view tag);

/// Its file in po/; for any other tag, the template.
std::string built_in_po(std::string_view tag);

/// Read at the first call, and kept. Null for English, and for what is not built in.
const Catalogue* built_in_catalogue(std::string_view tag);

/// Whether it is shaped like "fr", "pt-BR" or "de_AT.UTF-8".
bool is_language_tag(std::string_view text);

/// The one of `tags` that is `wanted`, whatever its case and punctuation; or else the first of the
/// same language, so that "de_AT" finds "de" and "pt" finds "pt_BR".
std::optional<std::string> nearest_tag(std::string_view wanted, std::span<const std::string> tags);

} // namespace asterion::text
