#include "asterion/platform/mixer.hpp"

#include "asterion/core/error.hpp"
#include "platform/sdl.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <functional>
#include <string_view>
#include <thread>
#include <utility>

namespace asterion::platform {
namespace {

/// 16 ms: a sound is about one frame of the picture late.
constexpr int device_frames = 512;
constexpr std::chrono::milliseconds stream_fade{700};
/// A device that fails as soon as it opens must not be tried on every tick.
constexpr Uint64 reopen_interval_ms = 2000;

/// Returns its size.
Sint64 require_ogg(const std::string& path) {
    SDL_RWops* file = SDL_RWFromFile(path.c_str(), "rb");
    if (file == nullptr) throw FileError(path, "this sound file is missing or cannot be read");
    std::array<char, 4> magic{};
    SDL_RWread(file, magic.data(), 1, magic.size());
    const Sint64 size = SDL_RWsize(file);
    SDL_RWclose(file);
    if (std::string_view(magic.data(), magic.size()) != "OggS") {
        throw FileError(path, "not an Ogg sound file");
    }
    return size;
}

/// Damage deeper in a file shows only once the game is running, and is no reason to stop it.
void warn_unplayable(const std::string& path) {
    std::fprintf(stderr, "%s: cannot be played: %s\n", path.c_str(), Mix_GetError());
}

std::vector<std::int16_t> decode_mono(const std::string& path) {
    const std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk(Mix_LoadWAV(path.c_str()),
                                                                 Mix_FreeChunk);
    if (!chunk) {
        warn_unplayable(path);
        return {};
    }
    // SDL_mixer has doubled it to the device's stereo. Keeping one side halves the memory.
    const auto* stereo = reinterpret_cast<const std::int16_t*>(chunk->abuf);
    std::vector<std::int16_t> mono(chunk->alen / (2 * sizeof(std::int16_t)));
    for (std::size_t i = 0; i < mono.size(); ++i) {
        mono[i] = stereo[2 * i];
    }
    return mono;
}

} // namespace

/// What outlives any one device.
struct Mixer::Library {
    std::vector<std::string> sample_paths;
    std::vector<std::string> stream_paths;
    std::vector<std::vector<std::int16_t>> samples;
    /// Each sample's file size and index, largest first: decoding one needs several times its own
    /// room, and that is best asked for before the others fill memory.
    std::vector<std::pair<Sint64, std::size_t>> queue;
    std::atomic<std::size_t> decoded = 0; ///< So many of the queue will not change again.

    bool had_device = false; ///< These two are the main thread's.
    Uint64 next_try = 0;

    std::mutex mutex; ///< Guards the rest. Never held while calling SDL_mixer, which has its own.
    Voices voices;
    int wanted_stream = no_stream;
    int playing_stream = no_stream;
    float stream_gain = 1;
    std::chrono::steady_clock::time_point rest_until;
    std::condition_variable wake;

    void aim_stream() { voices.fade_stream(playing_stream == wanted_stream ? stream_gain : 0); }
};

/// An open device, and the thread that decodes samples and changes streams for it.
class Mixer::Output {
public:
    static std::unique_ptr<Output> open(Library& library) {
        // With no changes allowed, SDL converts to whatever the hardware wants.
        if (Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, device_frames, nullptr, 0) != 0) {
            return nullptr;
        }
        return std::make_unique<Output>(library);
    }

    explicit Output(Library& library) : library_(library) {
        library.had_device = true;
        Mix_SetPostMix(mix, &library);
        thread_ = std::thread([this] {
            decode_samples();
            serve_streams();
            SDL_TLSCleanup(); // SDL frees a thread's last error only if it made the thread.
        });
    }
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;

    ~Output() {
        {
            const std::scoped_lock lock(library_.mutex);
            closing_ = true;
        }
        library_.wake.notify_one();
        thread_.join();
        music_.reset();
        Mix_SetPostMix(nullptr, nullptr);
        Mix_CloseAudio();
        library_.playing_stream = no_stream;
    }

private:
    static void mix(void* data, Uint8* bytes, int size) {
        auto& library = *static_cast<Library*>(data);
        const std::scoped_lock lock(library.mutex);
        library.voices.mix({reinterpret_cast<std::int16_t*>(bytes),
                            static_cast<std::size_t>(size) / sizeof(std::int16_t)});
    }

    /// SDL_mixer stops the device while it decodes, so this must be over before any music starts.
    void decode_samples() {
        for (std::size_t i = library_.decoded; i < library_.samples.size() && !closing_; ++i) {
            const std::size_t index = library_.queue[i].second;
            library_.samples[index] = decode_mono(library_.sample_paths[index]);
            library_.decoded = i + 1;
        }
    }

    void serve_streams() {
        std::unique_lock lock(library_.mutex);
        const auto settled = [this] { return library_.wanted_stream == library_.playing_stream; };
        while (!closing_) {
            if (settled()) {
                library_.wake.wait(lock);
                continue;
            }
            const auto called_off = [&] { return closing_ || settled(); };
            const auto faded = std::chrono::steady_clock::now() + (music_ ? 1 : 0) * stream_fade;
            const auto start = std::max(faded, library_.rest_until);
            if (library_.wake.wait_until(lock, start, called_off)) continue;
            if (library_.rest_until > start) continue;
            const int next = library_.wanted_stream;
            lock.unlock();
            start_stream(next);
            lock.lock();
            library_.playing_stream = next;
            library_.aim_stream();
        }
    }

    void start_stream(int index) {
        music_.reset();
        if (index == no_stream) return;
        const std::string& path = library_.stream_paths.at(static_cast<std::size_t>(index));
        music_.reset(Mix_LoadMUS(path.c_str()));
        if (!music_ || Mix_PlayMusic(music_.get(), -1) != 0) warn_unplayable(path);
    }

    Library& library_;
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> music_{nullptr, Mix_FreeMusic};
    std::atomic<bool> closing_ = false;
    std::thread thread_;
};

/// SDL's audio subsystem, and its news of devices. It starts apart from video, because a bad audio
/// driver would fail both.
class Mixer::DeviceWatch {
public:
    DeviceWatch() {
        if (started()) SDL_AddEventWatch(notice, this);
    }
    DeviceWatch(const DeviceWatch&) = delete;
    DeviceWatch& operator=(const DeviceWatch&) = delete;

    ~DeviceWatch() {
        if (!started()) return;
        SDL_DelEventWatch(notice, this);
        Mix_Quit();
    }

    [[nodiscard]] bool started() const { return audio_.started(); }

    [[nodiscard]] bool has_news(bool have_device) {
        // sdl2-compat gives no id even for the device in use, but then it lists none as left.
        if (any_removed_.exchange(false) && SDL_GetNumAudioDevices(0) == 0) removed_ = true;
        return removed_ || (added_ && !have_device);
    }

private:
    /// SDL calls this on whichever thread found out.
    static int notice(void* data, SDL_Event* event) {
        auto& watch = *static_cast<DeviceWatch*>(data);
        const bool plugged = event->type == SDL_AUDIODEVICEADDED;
        if (event->type == SDL_AUDIODEVICEREMOVED) watch.any_removed_ = true;
        // It comes for devices that were never opened too, with no id.
        const bool removed = event->type == SDL_AUDIODEVICEREMOVED && event->adevice.which != 0;
        if ((plugged || removed) && event->adevice.iscapture == 0) {
            (plugged ? watch.added_ : watch.removed_) = true;
        }
        return 0;
    }

    Subsystem audio_{SDL_INIT_AUDIO};
    std::atomic<bool> added_ = false;
    std::atomic<bool> removed_ = false;
    std::atomic<bool> any_removed_ = false;
};

Mixer::Mixer(std::vector<std::string> samples, std::vector<std::string> streams)
    : library_(std::make_unique<Library>()) {
    for (std::size_t i = 0; i < samples.size(); ++i) {
        library_->queue.emplace_back(require_ogg(samples[i]), i);
    }
    std::ranges::sort(library_->queue, std::greater{});
    std::ranges::for_each(streams, require_ogg);
    library_->samples.resize(samples.size());
    library_->sample_paths = std::move(samples);
    library_->stream_paths = std::move(streams);
    watch_ = std::make_unique<DeviceWatch>();
    if (watch_->started()) output_ = Output::open(*library_);
    if (!output_)
        std::fprintf(stderr, "No sound device, so playing silently: %s\n", SDL_GetError());
}

Mixer::~Mixer() = default;

Mixer::Desk Mixer::voices() {
    return {library_->mutex, library_->voices};
}

Sample Mixer::sample(std::size_t index) const {
    return ready() ? Sample(library_->samples.at(index)) : Sample();
}

void Mixer::stream(int index, float gain) {
    const std::scoped_lock lock(library_->mutex);
    if (index != library_->wanted_stream) library_->wake.notify_one();
    library_->wanted_stream = index;
    library_->stream_gain = gain;
    library_->aim_stream();
}

void Mixer::rest_during(Sample sample) {
    const std::chrono::milliseconds length{sample.size() * 1000 / sample_rate};
    const std::scoped_lock lock(library_->mutex);
    library_->rest_until = std::chrono::steady_clock::now() + length;
}

void Mixer::recover() {
    // No news follows a restart of the sound server, so a device that was lost is looked for.
    const bool wanted = watch_->has_news(output_ != nullptr) || (!output_ && library_->had_device);
    if (!wanted || SDL_GetTicks64() < library_->next_try) return;
    library_->next_try = SDL_GetTicks64() + reopen_interval_ms;
    output_.reset();
    // SDL's connection to the server may be dead too.
    watch_.reset();
    watch_ = std::make_unique<DeviceWatch>();
    if (watch_->started()) output_ = Output::open(*library_);
}

bool Mixer::ready() const {
    return output_ && library_->decoded == library_->samples.size();
}

} // namespace asterion::platform
