#pragma once

#include <string_view>
#include <vector>

namespace asterion::text {

/// "en", and then each tag that `Language::find` knows.
std::vector<std::string_view> language_tags();

} // namespace asterion::text
