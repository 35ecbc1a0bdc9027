#include "write_queue.hpp"

namespace asterion::store {

WriteQueue::WriteQueue() : thread_([this] { work(); }) {}

WriteQueue::~WriteQueue() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void WriteQueue::post(std::string key, std::function<void()> job) {
    {
        const std::lock_guard lock(mutex_);
        if (!key.empty())
            std::erase_if(jobs_, [&](const Job& waiting) { return waiting.key == key; });
        jobs_.push_back({std::move(key), std::move(job)});
    }
    changed_.notify_all();
}

void WriteQueue::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty() && !busy_; });
}

void WriteQueue::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) return;
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        busy_ = true;
        lock.unlock();
        job.run();
        lock.lock();
        busy_ = false;
        changed_.notify_all();
    }
}

} // namespace asterion::store
