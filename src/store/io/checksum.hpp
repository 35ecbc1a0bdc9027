#pragma once

#include <zlib.h>

#include <cstdint>
#include <string_view>

namespace asterion::store {

/// The CRC-32 of zlib and PNG, so that any language can check a file or a code.
inline std::uint32_t crc_of(std::string_view bytes) {
    return static_cast<std::uint32_t>(
        crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

} // namespace asterion::store
