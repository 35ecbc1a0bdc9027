#pragma once

#include "asterion/platform/voices.hpp"

#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace asterion::platform {

/// The sound device and the files that it plays. There can be one at a time, used from one thread.
///
/// Files are opened and decoded on a thread of the mixer's own, so no call waits for them. With no
/// device, or with one that goes away, every call still works and nothing is heard.
class Mixer {
public:
    /// `samples` are held decoded, in mono; `streams` are decoded as they play. Both are UTF-8
    /// paths of Ogg files, known afterwards by their index. Throws FileError if one is missing or
    /// no Ogg.
    Mixer(std::vector<std::string> samples, std::vector<std::string> streams);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// The voices, kept from the device's thread for as long as this lives.
    class Desk {
    public:
        Desk(std::mutex& mutex, Voices& voices) : lock_(mutex), voices_(&voices) {}
        Voices* operator->() const { return voices_; }

    private:
        std::scoped_lock<std::mutex> lock_;
        Voices* voices_;
    };
    [[nodiscard]] Desk voices();

    /// Empty until the mixer is ready, which is safe to play.
    [[nodiscard]] Sample sample(std::size_t index) const;

    static constexpr int no_stream = -1;
    /// Fades out any other stream, and repeats this one. `gain` may change while it plays.
    void stream(int index, float gain = 1);

    /// Starts no other stream for as long as `sample` lasts.
    void rest_during(Sample sample);

    /// Call often. Opens the default device afresh if ours went away or a first one came.
    void recover();

    /// Whether a device is open and every sample decoded.
    [[nodiscard]] bool ready() const;

private:
    struct Library;
    class Output;
    class DeviceWatch;

    std::unique_ptr<Library> library_;
    std::unique_ptr<DeviceWatch> watch_;
    std::unique_ptr<Output> output_; ///< Null while there is no device.
};

} // namespace asterion::platform
