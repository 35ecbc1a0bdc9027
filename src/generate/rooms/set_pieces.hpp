#pragma once

#include "asterion/core/random.hpp"
#include "asterion/generate/generate.hpp"

#include <span>
#include <string_view>

namespace asterion::layout {

struct RoomFile {
    std::string_view folder;
    std::string_view name;
    std::string_view text;
};
/// Made by `cmake/CompileRooms.cmake`.
std::span<const RoomFile> room_files();

/// Throws `std::invalid_argument`, naming the file and the cause.
SetPiece read_set_piece(const RoomFile& file);

/// A drawing that takes the place of the great hall, in `assets/rooms/halls`. Its place means
/// nothing.
const SetPiece& hall_named(std::string_view name);

/// A few of a place's own, each perhaps turned on its side.
std::vector<SetPiece> choose_set_pieces(Place place, Random& random);

/// Lays a drawing in a bare room of its size, mirrored so as to suit the doorways. False, and
/// nothing changes, if a doorway would cost it a thing to arm or be cut off.
bool stamp(const SetPiece& piece, Rect room, Level& level, Random& random);

} // namespace asterion::layout
