#pragma once

#include <algorithm>
#include <array>

namespace asterion::render {

/// Keeps the latest of something in a fixed space.
template <class Item, std::size_t Capacity>
class Latest {
public:
    void add(const Item& item) { items_[added_++ % Capacity] = item; }
    void clear() { added_ = 0; }

    Item* begin() { return items_.data(); }
    Item* end() { return items_.data() + std::min(added_, Capacity); }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + std::min(added_, Capacity); }

private:
    std::array<Item, Capacity> items_{};
    std::size_t added_ = 0;
};

} // namespace asterion::render
