#include "asterion/store/save.hpp"
#include "bot_totals.hpp"
#include "commands.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <condition_variable>
#include <future>
#include <map>
#include <ostream>
#include <thread>

namespace asterion::app {
namespace {

/// Plays runs on several threads, and hands back their reports in order.
class RunPool {
public:
    using Play = std::function<bot::Report(std::uint64_t index)>;

    RunPool(std::uint64_t last_index, unsigned threads, Play play)
        : last_index_(last_index), play_(std::move(play)) {
        for (unsigned i = 0; i < threads && i <= last_index; ++i) {
            threads_.emplace_back([this] { work(); });
        }
    }

    ~RunPool() {
        {
            const std::lock_guard lock(mutex_);
            closed_ = true;
        }
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

    RunPool(const RunPool&) = delete;
    RunPool& operator=(const RunPool&) = delete;

    /// Waits for that run, and throws what it threw.
    bot::Report take(std::uint64_t index) {
        std::unique_lock lock(mutex_);
        begun_.wait(lock, [&] { return reports_.contains(index); });
        std::future<bot::Report> report = std::move(reports_.extract(index).mapped());
        lock.unlock();
        return report.get();
    }

private:
    void work() {
        std::unique_lock lock(mutex_);
        while (!closed_) {
            const std::uint64_t index = next_++;
            closed_ = index == last_index_;
            std::packaged_task<bot::Report()> task([this, index] { return play_(index); });
            reports_.emplace(index, task.get_future());
            begun_.notify_one();
            lock.unlock();
            task();
            lock.lock();
        }
    }

    std::uint64_t last_index_;
    Play play_;
    std::mutex mutex_;
    std::condition_variable begun_;
    std::uint64_t next_ = 0;
    bool closed_ = false;
    std::map<std::uint64_t, std::future<bot::Report>> reports_;
    std::vector<std::thread> threads_;
};

bot::Report play_and_record(Run run, const Options& options) {
    if (!options.record) return bot::play(run, options.bot, options.orders);
    // With no date in it, the same run always gives the same file.
    store::Recorder recorder(run, 0);
    bot::Report report =
        bot::play(run, options.bot, options.orders, [&](const Run& after, const Command& command) {
            recorder.record(command, after);
        });
    store::Replay replay = recorder.replay(run);
    replay.result.outcome = report.outcome;
    const std::string name =
        fmt::format("{}-{}-{}-{}.json", name_of(options.bot), name_of(run.mode),
                    name_of(run.difficulty()), run.seed.value);
    store::write_file(*options.record + "/" + name, store::format_replay(replay));
    return report;
}

void add_blows(const bot::Report& report, Line& line) {
    std::array<int, count_of<Weapon>> by_source{};
    std::array<int, count_of<Harm>> by_harm{};
    line["blows"] = Line::array();
    for (const bot::Blow& blow : report.blows) {
        Line sources = Line::array();
        for (const Weapon weapon : blow.sources) {
            sources.push_back(name_of(weapon));
            ++by_source[index_of(weapon)];
            ++by_harm[index_of(harm_of(weapon))];
        }
        line["blows"].push_back({{"tick", blow.tick},
                                 {"depth", blow.depth},
                                 {"wounds", blow.sources.size()},
                                 {"sources", sources}});
    }
    for (const Weapon weapon : every<Weapon>) {
        line["wounds_by_source"][std::string(name_of(weapon))] = by_source[index_of(weapon)];
    }
    for (const Harm harm : every<Harm>) {
        line["wounds_by_harm"][std::string(name_of(harm))] = by_harm[index_of(harm)];
    }
    line["lure_ticks"] = report.lure_ticks;
    const std::optional<Ticks>& warning = report.least_hurt_warning_ticks;
    line["least_hurt_warning_ticks"] = warning ? Line(*warning) : Line();
}

void add_journey(const bot::Report& report, Line& line) {
    line["places"] = Line::array();
    line["omens"] = Line::array();
    for (const Way& way : report.path) {
        line["places"].push_back(name_of(way.place));
        if (way.omen) line["omens"].push_back(name_of(*way.omen));
    }
    line["relics"] = names_in(report.relics);
    line["rescued"] = report.rescued;
    line["relic_moments"] = Line::object();
    for (const Relic relic : report.relics) {
        line["relic_moments"][std::string(name_of(relic))] = report.relic_moments[index_of(relic)];
    }
}

void print_report(const Rules& rules, const bot::Report& report, Format format, Console console) {
    const store::Result result{.outcome = report.outcome,
                               .depth = report.depth,
                               .wounds = report.wounds,
                               .ticks = report.ticks,
                               .digest = report.digest};
    if (format == Format::text) {
        console.out << result_words(report.seed, result) << '\n';
        return;
    }
    Line line = result_fields(report.seed, result);
    line["warning_ticks"] = report.warning_ticks ? Line(*report.warning_ticks) : Line();
    line["longest_quiet_ticks"] = report.longest_quiet_ticks;
    line["longest_chase_ticks"] = report.longest_chase_ticks;
    line["wound_ticks"] = report.wound_ticks;
    for (std::size_t kind = 0; kind < rules.belt.size(); ++kind) {
        const std::string device(all_names<DeviceKind>[kind]);
        line["wounds_by_device"][device] = report.wounds_by_device[kind];
        line["devices_used"][device] = report.devices_used[kind];
    }
    line["faults"] = report.faults;
    add_blows(report, line);
    add_journey(report, line);
    print_json(line, console);
}

/// One line on a terminal, rewritten in place, and wiped before anything else is printed.
class ProgressLine {
public:
    explicit ProgressLine(std::ostream* terminal) : terminal_(terminal) {}
    ~ProgressLine() { wipe(); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    void show(const BotTotals& totals, std::uint64_t last_index) {
        if (!terminal_) return;
        const std::string text = fmt::format("{} of {:.0f} runs played, {} won", totals.runs(),
                                             static_cast<double>(last_index) + 1, totals.wins());
        *terminal_ << text << std::flush;
        width_ = text.size();
    }

    void wipe() {
        if (width_ > 0) *terminal_ << '\r' << std::string(width_, ' ') << '\r' << std::flush;
        width_ = 0;
    }

private:
    std::ostream* terminal_;
    std::size_t width_ = 0;
};

} // namespace

void autoplay_command(const Options& options, Console console) {
    const Seeds seeds(options);
    const RunStarter starter(options, console);
    if (options.record) store::make_folder(*options.record);
    const unsigned threads = options.jobs ? static_cast<unsigned>(*options.jobs)
                                          : std::max(1U, std::thread::hardware_concurrency());
    RunPool pool(seeds.last_index(), threads, [&](std::uint64_t index) {
        return play_and_record(starter.start(seeds[index]), options);
    });

    const bool watched = store::standard_error_is_terminal();
    ProgressLine progress(watched ? &console.err : nullptr);
    const SharedRules rules = starter.start(seeds[0]).world.rules;
    BotTotals totals(rules);
    for (std::uint64_t index = 0; console.out; ++index) {
        progress.show(totals, seeds.last_index());
        const bot::Report report = pool.take(index);
        progress.wipe();
        totals.add(report);
        print_report(*rules, report, options.format, console);
        console.out.flush();
        if (index == seeds.last_index()) break;
    }
    // JSON output is results alone.
    if (options.format == Format::text) {
        console.out << '\n' << totals.summary();
    } else if (watched) {
        console.err << '\n' << totals.summary();
    }
}

} // namespace asterion::app
