#include "asterion/render/atlas.hpp"

#include "asterion/core/error.hpp"
#include "asterion/platform/paths.hpp"

#include <charconv>
#include <span>
#include <stdexcept>
#include <utility>

namespace asterion::render {
namespace {

/// Far beyond any real atlas, and small enough that no sum or period of such numbers overflows.
constexpr int largest_number = 16384;
constexpr std::size_t longest_list = 256;

/// Takes what comes before the next `separator` off the front of `text`.
std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

int parse_number(std::string_view word, int least) {
    int value = 0;
    const char* end = word.data() + word.size();
    const auto result = std::from_chars(word.data(), end, value);
    if (result.ec != std::errc{} || result.ptr != end || value < least || value > largest_number) {
        throw std::invalid_argument("expected a number from " + std::to_string(least) + " to " +
                                    std::to_string(largest_number));
    }
    return value;
}

std::vector<int> parse_positions(std::string_view list, int extent, int room) {
    std::vector<int> positions;
    while (positions.empty() || !list.empty()) {
        positions.push_back(parse_number(take_until(list, ','), 0));
        if (positions.back() + extent > room) {
            throw std::invalid_argument("a frame lies outside the picture");
        }
        if (positions.size() > longest_list) throw std::invalid_argument("too many frames");
    }
    return positions;
}

Sprite parse_sprite(std::string_view fields, PixelSize picture) {
    Sprite sprite;
    sprite.size.w = parse_number(take_until(fields, ' '), 1);
    sprite.size.h = parse_number(take_until(fields, ' '), 1);
    sprite.anchor.x = parse_number(take_until(fields, ' '), -largest_number);
    sprite.anchor.y = parse_number(take_until(fields, ' '), -largest_number);
    sprite.delay = parse_number(take_until(fields, ' '), 1);
    const std::string_view repeat = take_until(fields, ' ');
    if (repeat != "loop" && repeat != "once") throw std::invalid_argument("expected loop or once");
    sprite.loops = repeat == "loop";
    sprite.xs = parse_positions(take_until(fields, ' '), sprite.size.w, picture.w);
    sprite.ys = parse_positions(take_until(fields, ' '), sprite.size.h, picture.h);
    if (!fields.empty() && fields != "mirror") throw std::invalid_argument("expected mirror");
    sprite.mirrored = !fields.empty();
    return sprite;
}

Atlas::SheetReader reader_of_folder(const std::string& folder) {
    return [folder](const std::string& file) { return platform::load_png(folder + "/" + file); };
}

} // namespace

Atlas::Atlas(const std::string& assets_folder)
    : Atlas(reader_of_folder(assets_folder), platform::read_asset(assets_folder + "/atlas.txt"),
            assets_folder + "/atlas.txt") {}

Atlas::Atlas(platform::Image image, std::string_view index, std::string index_path)
    : Atlas([only = std::move(image)](const std::string& /*file*/) { return only; }, index,
            std::move(index_path)) {}

Atlas::Atlas(SheetReader reader, std::string_view index, std::string index_path)
    : reader_(std::move(reader)), index_path_(std::move(index_path)) {
    const std::string file = "atlas.png";
    const auto common = std::make_shared<const platform::Texture>(reader_(file));
    Sheet& sheet = add_sheet(file, common->size());
    sheet.texture = common;
    sheet.loaded = true;
    read_index(index);
}

Atlas::Sheet& Atlas::add_sheet(std::string_view file, PixelSize size) {
    Sheet& sheet = *sheets_.emplace_back(std::make_unique<Sheet>());
    sheet.file = file;
    sheet.size = size;
    return sheet;
}

void Atlas::load(Sheet& sheet) const {
    const std::lock_guard lock(sheet.loading);
    if (sheet.loaded) return;
    platform::Image image = reader_(sheet.file);
    if (image.size() != sheet.size)
        throw FileError(index_path_, "gives another size for " + sheet.file + " than it has");
    sheet.texture = std::make_shared<const platform::Texture>(std::move(image));
    sheet.loaded = true;
}

Atlas::Hold Atlas::hold(const Sprite& sprite) const {
    texture(sprite);
    return sheets_[sprite.sheet]->texture;
}

void Atlas::release_idle() {
    for (const auto& sheet : std::span{sheets_}.subspan(1)) {
        if (sheet->wanted.exchange(false) || sheet->texture.use_count() != 1) continue;
        sheet->loaded = false;
        sheet->texture.reset();
    }
}

void Atlas::read_index(std::string_view index) {
    for (int number = 1; !index.empty(); ++number) {
        std::string_view line = take_until(index, '\n');
        if (line.ends_with('\r')) line.remove_suffix(1);
        if (line.empty() || line.starts_with('#')) continue;
        try {
            const std::string_view name = take_until(line, ' ');
            if (name == "@sheet") {
                const std::string_view file = take_until(line, ' ');
                const int width = parse_number(take_until(line, ' '), 1);
                add_sheet(file, {width, parse_number(line, 1)});
                continue;
            }
            Sprite sprite = parse_sprite(line, sheets_.back()->size);
            sprite.sheet = static_cast<int>(sheets_.size()) - 1;
            sprites_.emplace_hint(sprites_.end(), name, std::move(sprite));
        } catch (const std::invalid_argument& fault) {
            throw FileError(index_path_, number, fault.what());
        }
    }
}

const Sprite* Atlas::find(std::string_view name) const {
    const auto found = sprites_.find(name);
    return found == sprites_.end() ? nullptr : &found->second;
}

const Sprite& Atlas::operator[](std::string_view name) const {
    if (const Sprite* sprite = find(name)) return *sprite;
    throw FileError(index_path_, "no sprite is named '" + std::string(name) + "'");
}

} // namespace asterion::render
