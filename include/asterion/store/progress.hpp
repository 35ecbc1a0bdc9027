#pragma once

#include "asterion/career/chronicle.hpp"
#include "asterion/store/records.hpp"

// `progress.json`, and what progress owes to recordings and records.

namespace asterion::store {

inline constexpr std::size_t longest_progress_name = 128; ///< In bytes.

/// Names and fields that this release does not know are written back as they were read.
std::string format_progress(const career::Progress& progress);
/// Throws FileError, or NewerFileError.
career::Progress parse_progress(std::string_view bytes, const std::string& file,
                                Checksum checksum = Checksum::checked);

/// The name that a run is credited under, the same in every sitting.
std::string run_id(const Run& run, const Recorder& recorder);

/// What a chronicle would hold had it watched the saved run all along, found by playing the
/// recording. If that does not lead to the save, one that starts from the save.
career::Chronicle chronicle_of(const Save& save);
/// The same, and adds to `keyframes` on the way.
career::Chronicle chronicle_of(const Save& save, std::shared_ptr<Keyframes> keyframes);

/// The years and the Daily's days that these records prove, whichever release set them.
career::Earnings proved_by(const Records& records);

} // namespace asterion::store
