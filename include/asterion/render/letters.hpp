#pragma once

#include "asterion/text/utf8.hpp"

#include <string_view>

namespace asterion::render {

/// Takes one character and its combining marks off the front of `text`, which must not be empty.
/// The code is that of the composed letter, less any mark that the font cannot put on it.
text::Character take_letter(std::string_view& text);

} // namespace asterion::render
