#pragma once

#include "light.hpp"

namespace asterion::render {

/// A speck or a small animation that lives briefly. Speeds are in pixels a tick.
struct Particle {
    Spot place;
    Spot drift;
    float height = 0;
    float rise = 0;
    float gravity = 0;
    int life = 0; ///< In ticks. A sprite plays once over it.
    Color color = platform::white;
    const Sprite* sprite = nullptr; ///< Without one it is a square of `side` pixels.
    int side = 1;
    bool flipped = false;
    bool glows = false; ///< Goes over the fog.
    int age = 0;
};

/// Keeps the latest of something in a fixed space.
template <class Item, std::size_t Capacity>
class Latest {
public:
    void add(const Item& item) { items_[added_++ % Capacity] = item; }
    void clear() { added_ = 0; }

    Item* begin() { return items_.data(); }
    Item* end() { return items_.data() + std::min(added_, Capacity); }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + std::min(added_, Capacity); }

private:
    std::array<Item, Capacity> items_{};
    std::size_t added_ = 0;
};

/// Particles, and the marks that stay on the floor. Neither shows out of the hero's sight.
class Particles {
public:
    explicit Particles(const Light& light) : light_(light) {}

    void clear();
    void add(const Particle& particle) { particles_.add(particle); }
    void stain(const Sprite& sprite, int frame, Spot place);
    void tick();

    void draw_stains(const Frame& frame) const;
    void draw(const Frame& frame, bool glowing) const;

private:
    struct Stain {
        const Sprite* sprite = nullptr;
        int frame = 0;
        PixelPoint place;
        float seen = 0; ///< The most that it has been in sight.
    };

    const Light& light_;
    Latest<Particle, 512> particles_;
    Latest<Stain, 256> stains_;
};

} // namespace asterion::render
