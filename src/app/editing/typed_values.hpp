// Values as people type them into a field, which is freer than a link.
#pragma once

#include "look/track.hpp"

namespace afterglow {

/// As parse_track(), but a number may have a decimal comma, and a share may be a percentage.
Result<Track> parse_typed_track(const Param& param, std::string_view text);

}  // namespace afterglow
