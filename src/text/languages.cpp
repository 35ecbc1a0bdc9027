#include "asterion/text/languages.hpp"

#include "asterion/text/catalogue.hpp"
#include "packed.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace asterion::text {
namespace {

const PackedPo* packed_translation(std::string_view tag) {
    const std::span<const PackedPo> files = packed_po_files().subspan(1);
    const auto file = std::ranges::find(files, tag, &PackedPo::tag);
    return file != files.end() ? &*file : nullptr;
}

/// "pt-BR.UTF-8" becomes "pt_br".
std::string plain_tag(std::string_view tag) {
    std::string plain(tag.substr(0, tag.find('.')));
    for (char& c : plain) {
        if (c == '-' || c == '@') c = '_';
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return plain;
}

std::string language_part(std::string_view tag) {
    const std::string plain = plain_tag(tag);
    return plain.substr(0, plain.find('_'));
}

} // namespace

std::vector<std::string_view> language_tags() {
    std::vector<std::string_view> tags{"en"};
    for (const PackedPo& file : packed_po_files().subspan(1)) {
        tags.push_back(file.tag);
    }
    return tags;
}

std::string_view built_in_name(std::string_view tag) {
    const PackedPo* file = packed_translation(tag);
    return file != nullptr ? file->name : tag == "en" ? own_name.english : "";
}

std::string built_in_po(std::string_view tag) {
    const PackedPo* translation = packed_translation(tag);
    const PackedPo& file = translation != nullptr ? *translation : packed_po_files().front();
    std::string po(file.size, '\0');
    z_stream stream{};
    stream.next_in = file.gzip.data();
    stream.avail_in = static_cast<uInt>(file.gzip.size());
    stream.next_out = reinterpret_cast<Bytef*>(po.data());
    stream.avail_out = static_cast<uInt>(po.size());
    constexpr int gzip_header = 16;
    if (inflateInit2(&stream, MAX_WBITS + gzip_header) == Z_OK) inflate(&stream, Z_FINISH);
    po.resize(stream.total_out);
    inflateEnd(&stream);
    return po;
}

const Catalogue* built_in_catalogue(std::string_view tag) {
    const PackedPo* file = packed_translation(tag);
    if (file == nullptr) return nullptr;
    static std::mutex mutex;
    static std::map<const PackedPo*, PoCatalogue> unpacked;
    const std::lock_guard lock(mutex);
    if (!unpacked.contains(file)) unpacked.emplace(file, built_in_po(tag));
    return &unpacked.at(file);
}

bool is_language_tag(std::string_view text) {
    constexpr std::string_view allowed =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.@";
    const std::size_t letters = language_part(text).size();
    return text.size() <= 32 && text.find_first_not_of(allowed) == text.npos &&
           (letters == 2 || letters == 3);
}

std::optional<std::string> nearest_tag(std::string_view wanted, std::span<const std::string> tags) {
    auto found = std::ranges::find(tags, plain_tag(wanted), plain_tag);
    if (found == tags.end()) found = std::ranges::find(tags, language_part(wanted), language_part);
    return found != tags.end() ? std::optional(*found) : std::nullopt;
}

} // namespace asterion::text
