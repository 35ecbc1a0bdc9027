// The state machine that scenes lie in.

#include "asterion/scenes/scene_stack.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

using namespace scenes;

/// Writes down what happens to it.
class Probe final : public Scene {
public:
    Probe(std::string name, std::string& log, bool overlay = false, std::function<void()> act = {})
        : name_(std::move(name)), log_(log), overlay_(overlay), act_(std::move(act)) {}
    ~Probe() override { note("end"); }

    std::string_view name() const override { return name_; }
    bool overlay() const override { return overlay_; }
    void draw(float /*alpha*/) override { note("draw"); }
    void tick() override {
        if (act_) act_();
        note("tick");
    }

private:
    void note(const std::string& what) { log_ += name_ + "." + what + " "; }

    std::string name_;
    std::string& log_;
    bool overlay_;
    std::function<void()> act_;
};

TEST(SceneStack, ASceneThatClosesItselfFinishesItsTick) {
    std::string log;
    SceneStack stack;
    stack.cut(std::make_unique<Probe>("a", log));
    stack.push(std::make_unique<Probe>("b", log, true, [&] { stack.pop(); }));
    stack.tick();
    stack.tick();
    EXPECT_EQ(log, "b.tick b.end a.tick ");
}

TEST(SceneStack, AnOverlayIsDrawnOverTheNearestWholeScene) {
    std::string log;
    SceneStack stack;
    stack.cut(std::make_unique<Probe>("hidden", log));
    stack.push(std::make_unique<Probe>("base", log));
    stack.push(std::make_unique<Probe>("covered", log, true));
    stack.push(std::make_unique<Probe>("top", log, true));
    stack.settle();
    stack.draw(1);
    EXPECT_EQ(log, "base.draw top.draw ");
}

TEST(SceneStack, AWholeSceneFadesInAndAnOverlayDoesNot) {
    std::string log;
    SceneStack stack;
    stack.cut(std::make_unique<Probe>("base", log));
    stack.push(std::make_unique<Probe>("overlay", log, true));
    stack.settle();
    EXPECT_EQ(stack.darkness(), 0);
    stack.push(std::make_unique<Probe>("whole", log));
    stack.settle();
    EXPECT_EQ(stack.darkness(), 255);
}

TEST(SceneStack, GoingChangesSceneOnlyInTheDarkAndNothingTicksMeanwhile) {
    std::string log;
    SceneStack stack;
    stack.cut(std::make_unique<Probe>("a", log));
    stack.settle();
    stack.go(std::make_unique<Probe>("b", log), [&] { log += std::to_string(stack.darkness()); });
    for (int tick = 0; tick < SceneStack::fade_ticks; ++tick) {
        EXPECT_EQ(stack.top().name(), "a");
        stack.tick();
    }
    EXPECT_EQ(log, "a.end 255");
    EXPECT_EQ(stack.top().name(), "b");
}

} // namespace
} // namespace asterion::test
