#include "asterion/core/table.hpp"
#include "asterion/game/key_state.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace asterion {
namespace {

constexpr int full = Command::full_push;

std::pair<int, int> push_of(KeyState& keys) {
    const Command command = keys.take_command();
    return {command.x, command.y};
}

TEST(KeyState, MovesFromTheFirstTickForAsLongAsAKeyIsHeld) {
    KeyState keys;
    keys.press(Action::right);
    EXPECT_EQ(push_of(keys), std::pair(full, 0));
    EXPECT_EQ(push_of(keys), std::pair(full, 0));
    keys.release(Action::right);
    EXPECT_EQ(keys.take_command(), Command{});
}

TEST(KeyState, OfOppositeKeysTheLastWinsAndFallsBack) {
    KeyState keys;
    keys.press(Action::left);
    keys.press(Action::right);
    EXPECT_EQ(push_of(keys), std::pair(full, 0));
    keys.release(Action::right);
    EXPECT_EQ(push_of(keys), std::pair(-full, 0));
}

TEST(KeyState, EightWayMakesDiagonalsAndFacesTheLastKey) {
    KeyState keys;
    keys.press(Action::left);
    keys.press(Action::up);
    EXPECT_EQ(keys.take_command(), (Command{.x = -full, .y = -full, .face = Facing::up}));
    keys.release(Action::up);
    EXPECT_EQ(keys.take_command().face, Facing::left);
}

TEST(KeyState, FourWayFallsBackThroughAllFourKeys) {
    KeyState keys;
    keys.options.movement = Movement::four_way;
    for (const Action action : {Action::down, Action::left, Action::up, Action::right}) {
        keys.press(action);
    }
    EXPECT_EQ(push_of(keys), std::pair(full, 0));
    keys.release(Action::right);
    EXPECT_EQ(push_of(keys), std::pair(0, -full));
    keys.release(Action::left);
    keys.release(Action::up);
    EXPECT_EQ(push_of(keys), std::pair(0, full));
}

TEST(KeyState, ATapShorterThanATickCountsOnce) {
    KeyState keys;
    for (const Action action : {Action::down, Action::thread}) {
        keys.press(action);
        keys.release(action);
    }
    EXPECT_EQ(keys.take_command(), (Command{.y = full, .face = Facing::down, .thread = true}));
    EXPECT_EQ(keys.take_command(), Command{});
}

TEST(KeyState, CraftingUsingAndChoosingFireOnThePressAlone) {
    KeyState keys;
    for (const Action action :
         {Action::craft, Action::use, Action::device4, Action::device2, Action::previous_device}) {
        keys.press(action);
    }
    EXPECT_EQ(keys.take_command(),
              (Command{.craft = true, .use = true, .choose = DeviceKind::bell, .cycle = -1}));
    EXPECT_EQ(keys.take_command(), Command{});
}

TEST(KeyState, EachDeviceHasAKey) {
    KeyState keys;
    for (const DeviceKind kind : every<DeviceKind>) {
        keys.press(device_actions[index_of(kind)]);
        // The devices of relics share a key, and naming the first chooses whichever is held.
        EXPECT_EQ(keys.take_command(), Command{.choose = std::min(kind, DeviceKind::knot)});
    }
}

TEST(KeyState, AToggleLastsUntilTheNextPress) {
    KeyState keys;
    keys.options.toggle_sneak = true;
    keys.press(Action::sneak);
    keys.release(Action::sneak);
    keys.take_command();
    EXPECT_TRUE(keys.take_command().sneak);
    keys.press(Action::sneak);
    EXPECT_FALSE(keys.take_command().sneak);
}

TEST(KeyState, ClearingLetsGoOfEverything) {
    KeyState keys;
    keys.options.toggle_thread = true;
    keys.press(Action::thread);
    keys.press(Action::use);
    keys.lean(3, 4, true);
    keys.clear();
    EXPECT_EQ(keys.take_command(), Command{});
}

TEST(KeyState, TheStickSteersUnlessAKeyDoes) {
    KeyState keys;
    keys.lean(4, -9, true);
    EXPECT_EQ(keys.take_command(), (Command{.x = 4, .y = -9, .sneak = true}));
    keys.options.movement = Movement::four_way;
    EXPECT_EQ(push_of(keys), std::pair(0, -full));
    keys.press(Action::left);
    EXPECT_EQ(keys.take_command(), (Command{.x = -full, .face = Facing::left}));
}

} // namespace
} // namespace asterion
