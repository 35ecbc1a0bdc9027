#pragma once

#include "asterion/career/tablets.hpp"
#include "scenes/teach/puppets.hpp"

#include <string>

namespace asterion::scenes {

struct TabletPicture {
    std::string sprite; ///< Its silhouette, and its picture if it has no play.
    const PuppetPlay* play = nullptr;
};

TabletPicture picture_of(const career::Tablet& tablet);

} // namespace asterion::scenes
