#pragma once

#include <string>
#include <string_view>

/// Bytes as letters and digits, which no chat or mail program takes for markup.
namespace asterion::store {

/// The marker, the format, a length and a checksum, and then the bytes.
std::string spell_code(std::string_view packed);

/// The bytes of the first whole code in decoded text. Throws FileFault, saying what is wrong.
std::string find_code(std::string_view text, const std::string& file);

/// Whether there is a marker, or a word too long to be anything but a piece of a code.
bool has_trace_of_code(std::string_view text);

} // namespace asterion::store
