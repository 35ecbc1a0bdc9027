#include "errands.hpp"

#include <chrono>

namespace asterion::scenes {

void Errands::collect() {
    for (const Running& each : running_) {
        ++each.state->age;
        each.state->back =
            each.thread.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    }
    std::erase_if(running_, [](const Running& each) { return each.state->back; });
}

void Errands::wait() const {
    for (const Running& each : running_) {
        each.thread.wait();
    }
}

void Errands::finish() {
    wait();
    collect();
}

void Errands::dismiss() {
    for (const Running& each : running_) {
        each.state->unwanted = true;
    }
    running_.clear();
}

} // namespace asterion::scenes
