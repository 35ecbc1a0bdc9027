#pragma once

#include "asterion/world/foresight.hpp"
#include "asterion/world/queries.hpp"
#include "asterion/world/relics.hpp"

namespace asterion::bot {

/// A bot's own, whatever the rules allow a player.
inline constexpr Ticks reaction = seconds(0.25);

/// The Minotaur as he appears on screen.
struct Sighting {
    Position position;
    Vec heading;
    MinotaurState state = MinotaurState::roam;
    bool moving = false;
    std::optional<Lane> lane;
    std::optional<Course> course; ///< What his lane shows that he would meet.
};

/// The Minotaur as his hoofbeats and their ripple tell of him.
struct Hearing {
    Vec bearing;
    int steps = 0; ///< Only roughly, as loudness gives it.
};

/// A shade as it appears on screen.
struct Wisp {
    Position position;
    Vec heading;
};

/// The monsters in one tick.
struct Glimpse {
    static constexpr std::size_t most_shades = 10;

    Position hero;
    std::optional<Sighting> seen;
    std::optional<Hearing> heard;
    bool hunted = false;          ///< The drums are beating.
    std::optional<Tile> tramples; ///< The reeds that are marked.
    std::array<Wisp, most_shades> wisps{};
    std::size_t shade_count = 0;

    [[nodiscard]] std::span<const Wisp> shades() const { return {wisps.data(), shade_count}; }
};

/// What a player could know of one depth. This is the only part of a bot that reads the world.
class Knowledge {
public:
    explicit Knowledge(const World& world);

    /// Call once a tick.
    void observe(const World& world);

    /// The monsters as they were a reaction time ago.
    [[nodiscard]] const Glimpse& monsters() const { return glimpses_[next_glimpse_]; }

    /// Walking distance over known ground, if there is a way.
    [[nodiscard]] std::optional<int> steps_to(Tile tile) const;
    [[nodiscard]] const DistanceField& from_me() const { return *from_me_; }

    /// Where he seems to be, and the field over known ground from there.
    [[nodiscard]] std::optional<Position> threat() const;
    const DistanceField& field_from(Position threat);

    /// The field over known ground to a tile, good for the hero's surroundings.
    const DistanceField& field_to(Tile tile);

    /// Where the hero was, up to a reaction time ago.
    [[nodiscard]] Position position_before(Ticks ago) const;

    /// Whether known floor borders on the unknown here.
    [[nodiscard]] bool is_frontier(Tile tile) const;
    [[nodiscard]] int shades_about(Position at, Length reach) const;

    /// Whether a trap here would be near his blood, or near `hopeless`.
    [[nodiscard]] bool is_bad_ground(Position at) const;

    /// Whether he springs at a run what he can see.
    [[nodiscard]] bool is_he_careless() const {
        return temper_traits[temper].springs == Springs::any;
    }
    [[nodiscard]] bool wears(Harm harm) const;
    [[nodiscard]] bool holds(Relic relic) const { return asterion::holds(hero.satchel, relic); }
    /// With enough in hand, all that is left to do is there.
    [[nodiscard]] bool keeps_to_heart() const {
        return he_is_at_bay && heart && heart->contains(tile_of(hero.position)) &&
               hero.satchel.materials.cover(rules->of(DeviceKind::jaw_trap).cost);
    }
    /// Whether a fire or a swinging axe makes this no place to be.
    [[nodiscard]] bool is_perilous(Position at) const;
    [[nodiscard]] bool knows_of_peril() const;
    [[nodiscard]] bool would_burn(Tile tile) const;
    [[nodiscard]] Arena arena() const { return {*rules, ground, devices, rigs, flames}; }

    SharedRules rules;
    Level ground; ///< Rock wherever the hero has not been.
    Hero hero;
    Ticks tick = 0;
    tuning::DifficultyRules pace;
    Plan plan;
    std::optional<FreeDeed> free_deed;
    Objective objective = Objective::gather;
    Temper temper = Temper::proud;
    int wounds = 0;
    Ticks since_wound = 1 << 20;
    Ticks down_for = 0; ///< How long it has seen him lie helpless.
    int wounds_needed = 0;
    std::optional<Tile> goal;
    std::optional<Tile> second_goal;
    std::vector<Way> ways; ///< As the stairs show them.
    std::optional<Offer> offer;
    std::vector<Tile> sanctuaries; ///< Altars and cells that it has seen, and that are not spent.
    std::vector<Tile> distant_altars;  ///< Those that only the compass has shown.
    std::optional<Rect> heart;         ///< Once it has been in it.
    std::optional<Tile> door_of_heart; ///< Where it last stood there, near the wall.
    int altars_found = 0;
    bool found_a_cell = false;
    bool he_is_at_bay = false;
    bool leads_a_captive = false;
    std::vector<Rockfall> rockfalls;
    std::vector<Position> hopeless; ///< Traps that he has been a long time not springing.
    std::vector<Pickup> pickups;
    std::vector<Device> devices;
    std::vector<Rig> rigs;
    std::vector<Flame> flames;    ///< Those on screen.
    std::optional<Tile> approach; ///< Where the floor last showed that he would come from.
    std::vector<Tile> thread;     ///< As much as was on screen when it was last held.

private:
    void chart(const World& world);
    void read_compass(const World& world);
    void chart_ring(const World& world);
    void note_sanctuary(Tile tile, Terrain terrain);
    void take_stock(const World& world);

    Ticks dawning_ = 0;
    bool shuns_ring_ = false;
    bool has_read_compass_ = false;
    Mask charted_;
    std::optional<Tile> charted_from_;
    CachedField from_me_;
    CachedField from_him_;
    CachedField to_destination_;
    std::vector<Scar> blood_;
    std::vector<Harm> armour_;
    std::array<Glimpse, reaction + 1> glimpses_{};
    std::size_t next_glimpse_ = 0;
};

} // namespace asterion::bot
