#include "asterion/core/union_find.hpp"

#include <numeric>
#include <utility>

namespace asterion {

UnionFind::UnionFind(int count) : parent_(count), size_(count, 1) {
    std::iota(parent_.begin(), parent_.end(), 0);
}

int UnionFind::find(int member) {
    while (parent_[member] != member) {
        // Path halving: as flat as full compression in the long run, and needs no second walk.
        parent_[member] = parent_[parent_[member]];
        member = parent_[member];
    }
    return member;
}

bool UnionFind::unite(int a, int b) {
    a = find(a);
    b = find(b);
    if (a == b) return false;
    if (size_[a] < size_[b]) std::swap(a, b);
    parent_[b] = a;
    size_[a] += size_[b];
    return true;
}

} // namespace asterion
