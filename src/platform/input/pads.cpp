#include "pads.hpp"

#include <cstdlib>

namespace asterion::platform {
namespace {

// Apart, so that a trigger held half way does not chatter.
constexpr int trigger_pressed = 12000;
constexpr int trigger_released = 8000;
constexpr int deliberate_push = 16000;

InputEvent pad_button_event(Button button, bool down) {
    return {.kind = down ? InputEvent::Kind::press : InputEvent::Kind::release, .button = button};
}

} // namespace

std::optional<InputEvent> Pads::translate(const SDL_Event& event) {
    switch (event.type) {
    // `which` is a device's index in the first of these, and its instance's id in the second.
    case SDL_CONTROLLERDEVICEADDED: return add(event.cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED: return remove(event.cdevice.which);
    case SDL_CONTROLLERAXISMOTION: return move_axis(event.caxis);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) return std::nullopt;
        last_used_ = event.cbutton.which;
        return pad_button_event(
            static_cast<Button>(static_cast<int>(Button::pad_a) + event.cbutton.button),
            event.type == SDL_CONTROLLERBUTTONDOWN);
    default: return std::nullopt;
    }
}

std::optional<InputEvent> Pads::add(int device_index) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (std::ranges::find(pads_, id, &Pad::id) != pads_.end()) return std::nullopt;
    SdlOwned<SDL_GameController> controller{SDL_GameControllerOpen(device_index)};
    if (!controller) return std::nullopt;
    if (pads_.empty()) last_used_ = id;
    pads_.push_back({std::move(controller), id});
    return InputEvent{.kind = InputEvent::Kind::pad_added};
}

std::optional<InputEvent> Pads::remove(SDL_JoystickID id) {
    if (std::erase_if(pads_, [id](const Pad& pad) { return pad.id == id; }) == 0)
        return std::nullopt;
    if (id == last_used_ && !pads_.empty()) last_used_ = pads_.front().id;
    return InputEvent{.kind = InputEvent::Kind::pad_removed};
}

std::optional<InputEvent> Pads::move_axis(const SDL_ControllerAxisEvent& motion) {
    const auto pad = std::ranges::find(pads_, motion.which, &Pad::id);
    if (pad == pads_.end()) return std::nullopt;
    const int value = std::max<int>(motion.value, -SDL_JOYSTICK_AXIS_MAX);

    if (motion.axis == SDL_CONTROLLER_AXIS_LEFTX || motion.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        (motion.axis == SDL_CONTROLLER_AXIS_LEFTX ? pad->stick.x : pad->stick.y) = value;
        // The tremble of a pad that lies on the table must not overrule the one in the hand.
        if (std::abs(value) > deliberate_push) last_used_ = pad->id;
        if (pad->id != last_used_) return std::nullopt;
        return InputEvent{.kind = InputEvent::Kind::stick, .point = pad->stick};
    }
    const bool right = motion.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    if (!right && motion.axis != SDL_CONTROLLER_AXIS_TRIGGERLEFT) return std::nullopt;
    bool& down = pad->triggers[right ? 1 : 0];
    if (down == (value > (down ? trigger_released : trigger_pressed))) return std::nullopt;
    down = !down;
    return pad_button_event(right ? Button::pad_right_trigger : Button::pad_left_trigger, down);
}

PadMake Pads::make() const {
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(last_used_);
    switch (pad != nullptr ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadMake::playstation;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadMake::nintendo;
    default: return PadMake::xbox;
    }
}

void Pads::rumble(int strength, int milliseconds) const {
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(last_used_);
    if (pad == nullptr) return;
    const auto heavy = static_cast<Uint16>(std::clamp(strength, 0, 100) * 0xffff / 100);
    SDL_GameControllerRumble(pad, heavy, heavy / 2, static_cast<Uint32>(milliseconds));
}

} // namespace asterion::platform
