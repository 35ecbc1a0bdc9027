#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

/// Work that would hold up a frame is an errand: a function run on a thread of its own.
///
///     listing_ = context.errands.start([path](const Unwanted&) { return read(path); });
///     ...
///     if (auto listed = listing_.take()) show(*listed);    // In a later tick.
///
/// An errand may outlive the scene that sent it, so it owns all that it touches. It may also read
/// the atlas and flush the data folder, which outlive every errand.
namespace asterion::scenes {

/// Set once nobody wants the result. Long work looks at it often, and returns anything.
using Unwanted = std::atomic<bool>;

struct ErrandState {
    Unwanted unwanted{false};
    // These two belong to the window's thread.
    bool back = false;
    int age = 0; ///< In ticks.
};

/// A claim on an errand's result. Dropping it calls the errand off, and never waits.
template <class Result>
class Errand {
public:
    Errand() = default;
    Errand(std::shared_ptr<ErrandState> state, std::future<Result> result)
        : state_(std::move(state)), result_(std::move(result)) {}
    Errand(Errand&&) noexcept = default;
    Errand& operator=(Errand&& other) noexcept {
        call_off();
        state_ = std::move(other.state_);
        result_ = std::move(other.result_);
        return *this;
    }
    ~Errand() { call_off(); }

    /// From its start until its result is taken.
    bool pending() const { return result_.valid(); }
    /// Pending for long enough to tell the player. Saying so any sooner would be a flicker.
    bool slow() const { return pending() && state_->age >= 8; }

    /// The result, once. Throws what the work threw.
    std::optional<Result> take() {
        if (!pending() || !state_->back) return std::nullopt;
        return std::exchange(result_, {}).get();
    }

private:
    void call_off() {
        if (state_) state_->unwanted = true;
    }

    std::shared_ptr<ErrandState> state_;
    std::future<Result> result_;
};

/// The threads. Results come back only between ticks, so a tick never sees one arrive.
class Errands {
public:
    Errands() = default;
    Errands(const Errands&) = delete;
    Errands& operator=(const Errands&) = delete;
    ~Errands() { dismiss(); }

    template <class Work, class Result = std::invoke_result_t<Work&, const Unwanted&>>
    Errand<Result> start(Work work) {
        // The future of `std::async` waits when it is destroyed, so the sender gets the task's.
        std::packaged_task<Result(const Unwanted&)> task(std::move(work));
        const auto state = std::make_shared<ErrandState>();
        Errand<Result> errand(state, task.get_future());
        auto run = [state, sent = std::move(task)]() mutable {
            std::exchange(sent, {})(state->unwanted); // What nobody wants is freed on this thread.
        };
        running_.push_back({state, std::async(std::launch::async, std::move(run))});
        return errand;
    }

    /// See `Stage::set_patient`. While it is so, nothing that is shown may depend on a clock.
    bool patient() const { return patient_; }
    void set_patient(bool patient) { patient_ = patient; }

    bool any_running() const { return !running_.empty(); }
    /// Call before each tick. Hands over the results that are ready.
    void collect();
    /// Waits for them all.
    void wait() const;
    /// Waits, and then collects.
    void finish();
    /// Calls them all off, and waits for their threads.
    void dismiss();

private:
    struct Running {
        std::shared_ptr<ErrandState> state;
        std::future<void> thread;
    };
    std::vector<Running> running_;
    bool patient_ = false;
};

} // namespace asterion::scenes
