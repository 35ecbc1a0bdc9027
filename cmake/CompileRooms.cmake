# Turns the set-piece rooms into C++, so that generating a labyrinth reads no file.
#
#   cmake -DFILES=a.txt|b.txt -DOUT=file.cpp -P CompileRooms.cmake

string(REPLACE "|" ";" files "${FILES}")
set(rows "")
foreach(file IN LISTS files)
    get_filename_component(name "${file}" NAME_WE)
    get_filename_component(folder "${file}" DIRECTORY)
    get_filename_component(place "${folder}" NAME)
    file(READ "${file}" text)
    string(APPEND rows "{\"${place}\", \"${name}\", R\"room(${text})room\"},\n")
endforeach()

file(WRITE "${OUT}" "#include \"generate/rooms/set_pieces.hpp\"
namespace asterion::layout {
std::span<const RoomFile> room_files() {
    static constexpr RoomFile files[] = {
${rows}};
    return files;
}
}
")
