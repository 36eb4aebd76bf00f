// Making any picture one that a machine can show. Every build gives the same bytes.
#pragma once

#include "console/fit/deal.hpp"

namespace afterglow {

struct FitOptions {
    CellDither dither;
    /// Colours that the sub-palettes must have. The first is the backdrop, where there is one.
    Palette locked;
    /// For a first result.
    bool quick = false;
};

/// The picture is whole tiles. One that is legal already comes through as it is.
Tiled fit_picture(const Image& image, const ConsoleRequest& request, const FitOptions& options);

}  // namespace afterglow
