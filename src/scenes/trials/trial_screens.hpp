#pragma once

#include "course.hpp"
#include "scenes/screens.hpp"

#include <span>
#include <string>
#include <vector>

namespace asterion::scenes {

// In trials_scene.cpp.

/// Shows `trial`, or else the first that has not been won. Throws FileError.
ScenePtr make_trials_scene(Context& context, const LoadedTrial* trial = nullptr);
/// Pushes that scene, or warns of a file that cannot be read.
void open_trials(Context& context);

// In attempt.cpp.

/// How many more of the chapter before must be won; 0 if this one is open.
int wins_lacking(const Context& context, std::size_t chapter);
/// With silver, and until the proof's time is beaten, the proof runs as a ghost.
void offer_trial(Context& context, const LoadedTrial& trial, Opening opening);

/// Those on offer in the session's run: a trial's, or an author's. Empty if there are none.
std::span<const Ticks> medal_times(const Context& context);
/// The medal that the session's run has won, if any.
std::optional<career::Medal> medal_won(const Context& context);
/// For a won run with `medal_times`: its medal, and the next time to beat.
std::string medal_verdict(const Context& context);
/// Where to go after a win or a death.
std::vector<Row> rows_after_trial(Context& context, const LoadedTrial& trial);

// In medal.cpp.

/// A disc with a star, round `centre`. With no medal it is an empty socket.
void draw_medal(const Ui& ui, PixelPoint centre, std::optional<career::Medal> medal, int scale = 1);

} // namespace asterion::scenes
