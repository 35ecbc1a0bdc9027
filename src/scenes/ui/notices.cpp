#include "notices.hpp"

#include "asterion/platform/desktop.hpp"
#include "asterion/store/files.hpp"

namespace asterion::scenes {

void warn_of(Context& context, const std::exception& error, const std::string& path) {
    context.toasts.warn(store::brief_phrase(error, path).in(context.tr));
}

void copy_path(Context& context, const std::string& path) {
    context.desktop.set_clipboard(path);
    context.toasts.show(context.tr("Copied {path}", {{"path", path}}));
}

} // namespace asterion::scenes
