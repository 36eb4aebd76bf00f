// Keeping a region on what it covers. Its place is a share of its effect's input, so it would slide
// when an effect above it makes a new frame, and might bare what it was there to hide.
#pragma once

#include "look/look.hpp"

namespace afterglow {

/// Rewrites each region of `edited` whose effect the edit has left alone, so that it covers what it
/// did in `origin`. `fitted` gives what is known of the source.
/// `before` is the look as the edit found it; see Editor::Adjust.
void anchor_regions(const Look& origin, const Look& before, Look& edited, Size source,
                    const Look& fitted);

}  // namespace afterglow
