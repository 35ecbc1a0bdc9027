#pragma once

#include <span>
#include <string_view>

namespace asterion::text {

/// A file of po/, as cmake/CompileCatalogues.cmake puts it into the program.
struct PackedPo {
    std::string_view tag;
    std::string_view name; ///< Of the language, in itself.
    std::size_t size;      ///< Unpacked.
    std::span<const unsigned char> gzip;
};

/// The template, and then each translation.
std::span<const PackedPo> packed_po_files();

} // namespace asterion::text
