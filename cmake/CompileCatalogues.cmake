# Packs gettext catalogues into C++, so that the game needs no library, system locale or file to
# find its words. It unpacks only the one that is chosen, and reads it as it reads a translator's.
#
#   cmake -DFILES=a.pot|b.po -DOUT=file.cpp -P CompileCatalogues.cmake

string(REPLACE "|" ";" files "${FILES}")
set(tables "")
set(rows "")
foreach(file IN LISTS files)
    get_filename_component(tag "${file}" NAME_WE)
    string(MAKE_C_IDENTIFIER "po_${tag}" table)
    file(SIZE "${file}" size)

    file(READ "${file}" po)
    set(name "${tag}")
    if(po MATCHES "own name\"\nmsgid \"English\"\nmsgstr \"([^\n]+)\"")
        set(name "${CMAKE_MATCH_1}")
    endif()

    file(ARCHIVE_CREATE OUTPUT "${OUT}.gz" PATHS "${file}" FORMAT raw COMPRESSION GZip
        COMPRESSION_LEVEL 9)
    # The first eight bytes are written afresh without their date, so that builds are reproducible.
    file(READ "${OUT}.gz" bytes OFFSET 8 HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "1f8b080000000000${bytes}")
    string(APPEND tables "constexpr unsigned char ${table}[] = {${bytes}};\n")
    string(APPEND rows "{\"${tag}\", \"${name}\", ${size}, ${table}},\n")
endforeach()

file(WRITE "${OUT}" "#include \"text/packed.hpp\"
namespace asterion::text {
namespace {
${tables}constexpr PackedPo po_files[] = {
${rows}};
}
std::span<const PackedPo> packed_po_files() { return po_files; }
}
")
