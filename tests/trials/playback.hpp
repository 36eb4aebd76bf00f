// One script of fades and keyframes, which every engine's runtime must follow alike. Each has a
// small program in trials/hosts/playback that reads steps.txt and writes transcript.txt.
#pragma once

#include "trials/trials.hpp"

namespace afterglow {

/// Writes the steps, that program, and a port in the folder port0.
void write_playback_trial(const Scratch& scratch, std::string_view target);
void expect_playback_transcript(const Scratch& scratch);

}  // namespace afterglow
