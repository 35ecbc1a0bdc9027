#include "shelf.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

/// A few milliseconds' reading, in bytes.
constexpr std::uintmax_t shelf_batch = std::uintmax_t{48} << 10U;

/// However small a file is, it must be opened.
std::uintmax_t cost_of_reading(const Shelf::Item& item) {
    return std::clamp(item.stamp.size, shelf_batch / 32, shelf_batch + 1);
}

/// Null if there is none.
Shelf::Item* item_at(std::vector<Shelf::Item>& items, const std::string& path) {
    const auto found = std::ranges::find_if(
        items, [&](const Shelf::Item& item) { return item.listed.path == path; });
    return found != items.end() ? &*found : nullptr;
}

} // namespace

void Shelf::list() {
    std::vector<Item> before = std::exchange(items_, {});
    std::uintmax_t allowance = shelf_batch;
    for (const std::string& path : store::labyrinth_files(folder_)) {
        Item item{{.path = path, .title = store::file_name(path)}, store::file_stamp(path)};
        const Item* known = item_at(before, path);
        if (known != nullptr && known->read && known->stamp == item.stamp) {
            item = *known;
        } else if (cost_of_reading(item) <= allowance) {
            allowance -= cost_of_reading(item);
            item.listed = store::list_labyrinth(path);
            item.read = true;
        }
        items_.push_back(std::move(item));
    }
    batch_ = {};
    send_for_more();
}

bool Shelf::tick() {
    auto batch = batch_.take();
    if (!batch) return false;
    for (store::ListedLabyrinth& listed : *batch) {
        Item& item = *item_at(items_, listed.path);
        item.listed = std::move(listed);
        item.read = true;
    }
    send_for_more();
    return true;
}

void Shelf::send_for_more() {
    std::vector<std::string> paths;
    std::uintmax_t cost = 0;
    for (const Item& item : items_) {
        if (item.read || cost >= shelf_batch) continue;
        cost += cost_of_reading(item);
        paths.push_back(item.listed.path);
    }
    if (paths.empty()) return;
    batch_ = errands_.start([paths](const Unwanted& /*unwanted*/) {
        std::vector<store::ListedLabyrinth> batch(paths.size());
        std::ranges::transform(paths, batch.begin(), store::list_labyrinth);
        return batch;
    });
}

} // namespace asterion::scenes
