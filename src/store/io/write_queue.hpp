#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace asterion::store {

/// Runs jobs in order on a thread of its own, so that a slow disk never holds up a frame.
class WriteQueue {
public:
    WriteQueue();
    /// Finishes every job first.
    ~WriteQueue();
    WriteQueue(const WriteQueue&) = delete;
    WriteQueue& operator=(const WriteQueue&) = delete;

    /// A job must not throw. It takes the place of one that is still waiting under the same `key`,
    /// unless that is empty.
    void post(std::string key, std::function<void()> job);

    /// Returns when every job has run.
    void wait();

private:
    struct Job {
        std::string key;
        std::function<void()> run;
    };

    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;
    bool busy_ = false;
    bool closing_ = false;
    std::thread thread_; ///< Last, since it uses the rest.
};

} // namespace asterion::store
