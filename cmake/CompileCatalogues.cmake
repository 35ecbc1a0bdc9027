# Turns gettext catalogues into C++, so that the game needs no library, system locale or file to
# find its words. A .po file's strings and its plural expression are already C.
#
#   cmake -DFILES=a.pot|b.po -DFUNCTION=name -DOUT=file.cpp -P CompileCatalogues.cmake

string(REPLACE "|" ";" files "${FILES}")
set(tables "")
set(rows "")
foreach(file IN LISTS files)
    get_filename_component(tag "${file}" NAME_WE)
    string(MAKE_C_IDENTIFIER "po_${tag}" name)
    file(READ "${file}" po)
    # A long string goes on over several lines.
    string(REGEX REPLACE "\"[ \t]*\n\"" "" po "\n${po}")

    set(plural "n != 1")
    if(po MATCHES "Plural-Forms: *nplurals *= *[0-9]+; *plural *=([-+*/%<>=!&|?:() 0-9n]+)")
        set(plural "${CMAKE_MATCH_1}")
    endif()

    string(REGEX REPLACE "\n#,[^\n]*fuzzy[^\n]*" "\n{fuzzy}," po "${po}")
    string(REGEX REPLACE "\n#[^\n]*" "" po "${po}")
    string(REGEX REPLACE "\n(msg[a-z_]+)[][0-9]* +([^\n]*)" "\n{\\1, \\2}," po "${po}")
    string(APPEND tables "constexpr PoFile::Line ${name}[] = {{none},${po}};\n")
    string(APPEND rows
        "{\"${tag}\", ${name}, []([[maybe_unused]] std::int64_t n) -> int { return ${plural}; }},\n")
endforeach()

file(WRITE "${OUT}" "#include \"text/catalogue.hpp\"
namespace asterion::text {
namespace {
using enum PoFile::Keyword;
${tables}constexpr PoFile po_files[] = {
${rows}};
}
std::span<const PoFile> ${FUNCTION}() { return po_files; }
}
")
