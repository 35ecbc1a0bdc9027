#pragma once

#include "asterion/store/files.hpp"
#include "asterion/store/labyrinth.hpp"
#include "scenes/ui/errands.hpp"

#include <string>
#include <utility>
#include <vector>

namespace asterion::scenes {

/// The labyrinths in a folder, for a menu. Every file has its place at once, so rows never jump.
/// A few small ones are read at once too, and errands read the rest.
class Shelf {
public:
    struct Item {
        store::ListedLabyrinth listed; ///< Until it is read, only a path, and its name for a title.
        store::FileStamp stamp;
        bool read = false;
    };

    Shelf(Errands& errands, std::string folder) : errands_(errands), folder_(std::move(folder)) {}

    /// Looks in the folder, and reads again only what has changed.
    void list();
    /// Call each tick. Returns whether more has been read.
    bool tick();

    bool reading() const { return batch_.pending(); }
    const std::vector<Item>& items() const { return items_; }

private:
    void send_for_more();

    Errands& errands_;
    std::string folder_;
    std::vector<Item> items_; ///< By path.
    Errand<std::vector<store::ListedLabyrinth>> batch_;
};

} // namespace asterion::scenes
