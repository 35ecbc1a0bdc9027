#pragma once

#include "asterion/render/font.hpp"
#include "asterion/render/world_view.hpp"

#include <array>
#include <memory>
#include <string_view>

namespace asterion::render {

/// What the HUD says that the world does not know.
struct HudLabels {
    /// The key bound to each device, in the order of the bar. Empty ones are not shown.
    std::array<std::string_view, count_of<DeviceKind>> device_keys{};
    std::string_view use_key;   ///< Named beside what it would do.
    std::string_view depth;     ///< Replaces "Depth I", unless empty.
    std::string_view objective; ///< Replaces the world's own objective, unless empty.
    bool clock = false;         ///< Shows the time played.
    /// For replays: leaves out the objective, and the bottom corners, where the timeline goes.
    bool spectator = false;
    std::string_view craft_key{}; ///< Named beside what it would do, where there are things.
    bool silent = false;          ///< Leaves the top line to a hint: there is only ever one voice.
};

/// How much what the HUD has to say matters, for a hint that would take its place.
enum class Urgency : std::uint8_t {
    none,   ///< The objective, which can always wait.
    news,   ///< Of what has just happened.
    answer, ///< Why what the player has just tried did not work.
};

/// Health, stamina, materials, devices, his wounds, the depth, the objective, and short notices
/// of what has just happened. Only the constructor allocates.
class Hud {
public:
    /// Throws FileError if the atlas lacks a sprite.
    explicit Hud(const Atlas& atlas);
    Hud(Hud&&) noexcept;
    Hud& operator=(Hud&&) noexcept;
    ~Hud();

    /// Call these two along with the view's.
    void reset(const World& world);
    void observe(const World& world, const Events& events);

    /// Draw it after `view`, from which pickups fly to their counters.
    void draw(Canvas& canvas, const World& world, const WorldView& view, const HudLabels& labels,
              const ViewOptions& options) const;

    Urgency urgency() const;
    /// Between the top corners, where the one line goes if it fits.
    static PixelRect header_area(PixelSize canvas, const World& world);

    /// The part of a canvas that the HUD's bars leave free, for hints and captions.
    PixelRect free_area(PixelSize canvas, const ViewOptions& options) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace asterion::render
