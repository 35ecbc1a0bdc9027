#include "caption_list.hpp"

#include <algorithm>

namespace asterion::sound {

void CaptionList::show(std::string_view topic, Caption caption) {
    std::size_t index = 0;
    while (index < size_ && topics_[index] != topic) {
        ++index;
    }
    if (index == lines_.size()) {
        // Danger is the last thing to be pushed out.
        const auto worth = [](const Caption& line) {
            return std::pair(line.danger, line.ticks_left);
        };
        erase(
            static_cast<std::size_t>(std::ranges::min_element(lines_, {}, worth) - lines_.begin()));
        --index;
    }
    lines_[index] = caption;
    topics_[index] = topic;
    size_ = std::max(size_, index + 1);
}

void CaptionList::age() {
    for (std::size_t index = size_; index-- > 0;) {
        if (--lines_[index].ticks_left <= 0) erase(index);
    }
}

void CaptionList::erase(std::size_t index) {
    for (--size_; index < size_; ++index) {
        lines_[index] = lines_[index + 1];
        topics_[index] = topics_[index + 1];
    }
}

} // namespace asterion::sound
