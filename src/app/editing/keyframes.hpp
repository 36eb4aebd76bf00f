// Editing a track's keys. A phase is a place in the loop, from 0 to 1.
#pragma once

#include <optional>

#include "look/track.hpp"

namespace afterglow {

/// The key at about this phase, if the track has keyframes.
std::optional<size_t> key_at(const Track& track, double phase);

/// A plain value is replaced. With keyframes, the key at `phase` is set or added.
Track with_value(Track track, Value value, double phase);

/// Adds a key that holds the current value. A plain value gets keys at both ends too.
Track with_key(const Param& param, Track track, double phase);

/// With one key left, the track is a plain value again.
Track without_key(Track track, size_t key);

/// The key stays between its neighbours.
Track with_key_moved(Track track, size_t key, double phase);

enum class Fade { in, out, there_and_back };

/// A brightness track that holds the whole picture, and black, long enough to be seen.
Track fade_track(Fade fade);

}  // namespace afterglow
