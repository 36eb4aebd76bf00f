// What is worth telling the user about the frame on show.
#pragma once

#include "app/drawing/preview.hpp"
#include "app/session.hpp"

namespace afterglow {

/// The effect whose pattern is too fine to see at this zoom, if there is one.
const Definition* too_fine_to_see(const Frame& frame, double zoom);

/// The colours that a palette parameter stands for just now; none, if that is not known yet.
Palette colors_of(const Session& session, const Preview& preview, LayerId id, size_t param);

}  // namespace afterglow
