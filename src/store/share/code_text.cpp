#include "code_text.hpp"

#include "asterion/store/code.hpp"
#include "store/io/checksum.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace asterion::store {
namespace {

constexpr std::string_view code_digits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr char code_format = '1';

/// 62 to the 11th is just over 2 to the 64th.
constexpr std::size_t block_bytes = 8;
constexpr std::size_t block_digits = 11;

/// Each try may read the whole text.
constexpr int most_markers_tried = 8;

constexpr Message code_is_cut = msg("the code is cut short; copy all of it, and try again");
constexpr Message code_is_altered = msg("the code has been altered or cut; ask for it again");

constexpr bool is_code_digit(char c) {
    return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

std::string only_code_digits(std::string_view text) {
    std::string digits(text);
    std::erase_if(digits, [](char c) { return !is_code_digit(c); });
    return digits;
}

void spell_block(std::uint64_t block, std::string& code) {
    for (std::size_t i = 0; i < block_digits; ++i) {
        code += code_digits[block % code_digits.size()];
        block /= code_digits.size();
    }
}

/// Takes a block's digits off the front. Nothing if they spell more than a block holds.
std::optional<std::uint64_t> take_block(std::string_view& digits) {
    std::uint64_t block = 0;
    for (std::size_t i = block_digits; i-- > 0;) {
        const std::uint64_t digit = code_digits.find(digits[i]);
        if (block > (std::numeric_limits<std::uint64_t>::max() - digit) / code_digits.size())
            return std::nullopt;
        block = block * code_digits.size() + digit;
    }
    digits.remove_prefix(block_digits);
    return block;
}

/// `digits` are all that follow a marker. The length says where the code ends and words begin.
std::string read_code_after_marker(std::string_view digits, const std::string& file) {
    if (digits.size() <= block_digits) throw FileFault(file, code_is_cut);
    if (digits.front() != code_format) {
        throw FileFault(file, msg("the code has been altered, or is from a later release"));
    }
    digits.remove_prefix(1);
    const std::optional<std::uint64_t> head = take_block(digits);
    if (!head || *head >> 32 > labyrinth_size_limit) throw FileFault(file, code_is_altered);
    const auto length = static_cast<std::size_t>(*head >> 32);
    const std::size_t blocks = (length + block_bytes - 1) / block_bytes;
    if (digits.size() < blocks * block_digits) throw FileFault(file, code_is_cut);

    std::string packed;
    while (packed.size() < length) {
        const std::optional<std::uint64_t> block = take_block(digits);
        if (!block) throw FileFault(file, code_is_altered);
        for (std::size_t i = 0; i < block_bytes; ++i) {
            packed += static_cast<char>(*block >> (8 * i));
        }
    }
    const bool padded_with_zeros = packed.find_first_not_of('\0', length) == std::string::npos;
    packed.resize(length);
    if (!padded_with_zeros || crc_of(packed) != static_cast<std::uint32_t>(*head))
        throw FileFault(file, code_is_altered);
    return packed;
}

/// A row of a grid has a few kinds of letter; a piece of a code has dozens, and digits too.
bool has_piece_of_code(std::string_view text) {
    constexpr std::size_t fewest_kinds = 24;
    std::string kinds;
    for (const char c : text) {
        if (!is_code_digit(c)) {
            kinds.clear();
        } else if (kinds.find(c) == std::string::npos) {
            kinds += c;
            if (kinds.size() >= fewest_kinds &&
                kinds.find_first_of(code_digits.substr(0, 10)) != std::string::npos)
                return true;
        }
    }
    return false;
}

} // namespace

std::string spell_code(std::string_view packed) {
    std::string code = std::string(code_marker) + code_format;
    spell_block(std::uint64_t{packed.size()} << 32 | crc_of(packed), code);
    for (std::size_t first = 0; first < packed.size(); first += block_bytes) {
        std::uint64_t block = 0;
        for (std::size_t i = 0; i < std::min(block_bytes, packed.size() - first); ++i) {
            block |= std::uint64_t{static_cast<unsigned char>(packed[first + i])} << (8 * i);
        }
        spell_block(block, code);
    }
    return code;
}

std::string find_code(std::string_view text, const std::string& file) {
    const std::string digits = only_code_digits(text);
    // Words such as "ASTERION code" spell a marker too, so a true code's fault comes first.
    std::optional<text::Phrase> fault;
    std::size_t at = digits.find(code_marker);
    for (int tried = 0; at != std::string::npos && tried < most_markers_tried; ++tried) {
        const std::string_view rest = std::string_view(digits).substr(at + code_marker.size());
        try {
            return read_code_after_marker(rest, file);
        } catch (const FileFault& error) {
            if (!fault || rest.starts_with(code_format)) fault = error.cause();
        }
        at = digits.find(code_marker, at + 1);
    }
    if (fault) throw FileFault(file, *fault);
    throw FileFault(file, {has_piece_of_code(text)
                               ? msg("the code is cut or altered: it should begin with {marker}")
                               : msg("there is no code in it; a code begins with {marker}"),
                           {{"marker", code_marker}}});
}

bool has_trace_of_code(std::string_view text) {
    return only_code_digits(text).find(code_marker) != std::string::npos || has_piece_of_code(text);
}

} // namespace asterion::store
