// The gallery's pictures: a look on a reduced source, so that its patterns show.
#pragma once

#include "app/drawing/viewer.hpp"
#include "app/session.hpp"

namespace afterglow {

/// Changes when the session has another picture or scene, and its thumbnails are out of date.
uint64_t thumbnail_signature(const Session& session);

/// The frame's source, cut to the shape of `size` and reduced to it.
Image thumbnail_source(Viewer& viewer, const Frame& frame, Size size);

/// The tables and built-in pictures that an effect uses with these settings, by name.
std::vector<std::pair<std::string, FuturePicture>> tables_of(const Settings& settings,
                                                             const Assets& assets,
                                                             TableCache& tables);

/// The look as it is, at a moment at which a fade is on its way.
FitRequest thumbnail_of(Look look, Assets assets);

/// `assets` has what thumbnail_source() gave, which is smaller than `size` if its pixels are kept.
/// A look that is made for sprites shows on one.
FitRequest thumbnail_request(Look look, Assets assets, Size size, double pixel_ratio);

}  // namespace afterglow
