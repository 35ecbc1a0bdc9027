#pragma once

#include "asterion/core/button.hpp"

#include <ctime>
#include <string>
#include <vector>

namespace asterion::platform {

/// What screens ask of the desktop. Used by itself, as in tests and screenshots, it is a desktop
/// with a US keyboard, a private clipboard and no pad; Window is the real one.
class Desktop {
public:
    Desktop() = default;
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    virtual ~Desktop() = default;

    /// UTF-8; empty if it holds no text.
    virtual std::string clipboard() const { return clipboard_; }
    virtual void set_clipboard(const std::string& text) { clipboard_ = text; }

    /// Turn it on while a text field has the focus: `text` events come only then.
    virtual void set_typing(bool /*typing*/) {}

    /// What is printed on this key or button: "Z" for `Button::w` in France, "Shift", "RT".
    /// Short enough that making it allocates nothing.
    virtual std::string label(Button button) const;

    /// Shakes the pad last used, with a strength from 0 to 100.
    virtual void rumble(int /*strength*/, int /*milliseconds*/) {}

    /// Tags such as "pt_BR", the best first.
    virtual std::vector<std::string> preferred_languages() const { return {}; }

    /// Seconds since 1970, UTC.
    virtual std::int64_t unix_time() const { return std::time(nullptr); }

private:
    std::string clipboard_;
};

} // namespace asterion::platform
