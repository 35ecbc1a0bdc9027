#pragma once

#include "asterion/game/run.hpp"
#include "asterion/text/language.hpp"

#include <string>
#include <vector>

namespace asterion::scenes {

/// One line of the table under the picture of a run's end.
struct RunFigure {
    std::string name;
    std::string value;
    bool is_title = false; ///< A labyrinth's, which may take a line of its own.
};

std::vector<RunFigure> figures_of(const text::Language& tr, const Run& run);

} // namespace asterion::scenes
