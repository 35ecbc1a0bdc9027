#include "asterion/world/command.hpp"

namespace asterion {
namespace {

// Each member takes a digit in a mixed radix, in which 0 means "nothing".
constexpr int push_radix = 2 * Command::full_push + 1;
constexpr int cycle_radix = 3;

constexpr int pick_radix = Command::most_picks + 1;

template <class Enum>
constexpr int option_radix = static_cast<int>(count_of<Enum>) + 1;
/// With room to spare, so that a new device changes no stored number.
template <>
constexpr int option_radix<DeviceKind> = 16;
static_assert(count_of<DeviceKind> < option_radix<DeviceKind>);

int signed_digit(int value, int radix) {
    return value < 0 ? value + radix : value;
}

template <class Enum>
int option_digit(std::optional<Enum> value) {
    return value ? static_cast<int>(*value) + 1 : 0;
}

class Digits {
public:
    explicit Digits(std::uint32_t bits) : bits_(bits) {}

    std::int8_t number(int radix) { return static_cast<std::int8_t>(take(radix)); }

    bool flag() { return take(2) == 1; }

    std::int8_t signed_value(int radix) {
        const int digit = take(radix);
        return static_cast<std::int8_t>(digit > radix / 2 ? digit - radix : digit);
    }

    template <class Enum>
    std::optional<Enum> option() {
        const int digit = take(option_radix<Enum>);
        return digit == 0 ? std::nullopt : std::optional(static_cast<Enum>(digit - 1));
    }

    [[nodiscard]] bool used_up() const { return bits_ == 0; }

private:
    int take(int radix) {
        const std::uint32_t digit = bits_ % static_cast<std::uint32_t>(radix);
        bits_ /= static_cast<std::uint32_t>(radix);
        return static_cast<int>(digit);
    }

    std::uint32_t bits_;
};

} // namespace

std::uint32_t pack(const Command& command) {
    int bits = 0;
    int place = 1;
    const auto put = [&](int digit, int radix) {
        bits += digit * place;
        place *= radix;
    };
    put(signed_digit(command.x, push_radix), push_radix);
    put(signed_digit(command.y, push_radix), push_radix);
    put(option_digit(command.face), option_radix<Facing>);
    for (const bool flag :
         {command.sprint, command.sneak, command.thread, command.craft, command.use}) {
        put(flag ? 1 : 0, 2);
    }
    put(signed_digit(command.cycle, cycle_radix), cycle_radix);
    put(option_digit(command.choose), option_radix<DeviceKind>);
    put(command.pick, pick_radix);
    return static_cast<std::uint32_t>(bits);
}

std::optional<Command> unpack(std::uint32_t bits) {
    Digits digits(bits);
    Command command;
    command.x = digits.signed_value(push_radix);
    command.y = digits.signed_value(push_radix);
    command.face = digits.option<Facing>();
    for (bool* flag :
         {&command.sprint, &command.sneak, &command.thread, &command.craft, &command.use}) {
        *flag = digits.flag();
    }
    command.cycle = digits.signed_value(cycle_radix);
    command.choose = digits.option<DeviceKind>();
    command.pick = digits.number(pick_radix);
    const bool known = !command.choose || index_of(*command.choose) < count_of<DeviceKind>;
    return known && digits.used_up() ? std::optional(command) : std::nullopt;
}

} // namespace asterion
