#include "advice.hpp"

#include "asterion/scenes/context.hpp"
#include "asterion/scenes/controls.hpp"

namespace asterion::scenes {
namespace {

void append_control(std::string_view name, const Context& context, std::string& out) {
    const std::optional<Action> action = named<Action>(name);
    out += '[';
    out += name == "move" ? context.controls.movement_prompt()
           : action       ? context.controls.prompt(*action)
                          : std::string(name);
    out += ']';
}

} // namespace

void name_keys(const Advice& advice, const Context& context, std::string& out) {
    const bool toggled = context.settings.controls.toggle_thread && !advice.if_toggled.empty();
    const text::Text words =
        context.tr(toggled ? advice.if_toggled : advice.message, {{"count", advice.count}});
    std::string_view text = words;
    out.clear();
    for (auto open = text.find('{'); open != text.npos; open = text.find('{')) {
        const auto close = text.find('}', open);
        if (close == text.npos) break;
        out.append(text.substr(0, open));
        append_control(text.substr(open + 1, close - open - 1), context, out);
        text.remove_prefix(close + 1);
    }
    out.append(text);
}

std::string name_keys(const Advice& advice, const Context& context) {
    std::string out;
    name_keys(advice, context, out);
    return out;
}

} // namespace asterion::scenes
