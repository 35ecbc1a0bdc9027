#pragma once

#include <vector>

namespace asterion {

/// Disjoint sets over the members 0..count-1, each call in all but constant time.
class UnionFind {
public:
    explicit UnionFind(int count);

    /// The member that stands for `member`'s set, until that set is next joined to another.
    int find(int member);

    /// Joins the sets of `a` and `b`. False if they were one already.
    bool unite(int a, int b);

private:
    std::vector<int> parent_;
    std::vector<int> size_;
};

} // namespace asterion
