#include "asterion/store/settings.hpp"

namespace asterion::store {

KeyOptions key_options(const Settings& settings) {
    const Settings::Controls& controls = settings.controls;
    return {.movement = controls.four_way ? Movement::four_way : Movement::eight_way,
            .toggle_sprint = controls.toggle_sprint,
            .toggle_sneak = controls.toggle_sneak,
            .toggle_thread = controls.toggle_thread};
}

Bindings default_keys() {
    Bindings keys;
    keys[Action::up] = {Button::w, Button::up};
    keys[Action::down] = {Button::s, Button::down};
    keys[Action::left] = {Button::a, Button::left};
    keys[Action::right] = {Button::d, Button::right};
    keys[Action::sprint] = {Button::left_shift, Button::right_shift};
    keys[Action::sneak] = {Button::c};
    keys[Action::thread] = {Button::f};
    keys[Action::craft] = {Button::r};
    keys[Action::use] = {Button::space};
    keys[Action::device1] = {Button::digit1};
    keys[Action::device2] = {Button::digit2};
    keys[Action::device3] = {Button::digit3};
    keys[Action::device4] = {Button::digit4};
    keys[Action::device5] = {Button::digit5};
    keys[Action::device6] = {Button::digit6};
    keys[Action::next_device] = {Button::e, Button::wheel_down};
    keys[Action::previous_device] = {Button::q, Button::wheel_up};
    keys[Action::map] = {Button::tab, Button::m};
    keys[Action::pause] = {Button::escape};
    return keys;
}

Bindings default_pad() {
    Bindings pad;
    pad[Action::up] = {Button::pad_up};
    pad[Action::down] = {Button::pad_down};
    pad[Action::left] = {Button::pad_left};
    pad[Action::right] = {Button::pad_right};
    pad[Action::sprint] = {Button::pad_right_trigger};
    pad[Action::sneak] = {Button::pad_left_trigger};
    pad[Action::thread] = {Button::pad_y};
    pad[Action::craft] = {Button::pad_x};
    pad[Action::use] = {Button::pad_a};
    pad[Action::next_device] = {Button::pad_right_shoulder};
    pad[Action::previous_device] = {Button::pad_left_shoulder};
    pad[Action::map] = {Button::pad_back};
    pad[Action::pause] = {Button::pad_start};
    return pad;
}

} // namespace asterion::store
