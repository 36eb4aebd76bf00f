// The places and lengths in an atlas's JSON, which must follow its frames when those change.
#pragma once

#include <array>

#include "sheet/atlas_json.hpp"
#include "sheet/sheet.hpp"

namespace afterglow {

/// How a frame has changed: it was padded, and then enlarged.
struct FrameGrowth {
    FrameGrowth(const SheetFrame& old, const SheetFrame& fresh, int room);

    SheetFrame before;
    SheetFrame after;
    int padding;
    /// Across and down.
    std::array<double, 2> factor;
};

void write_size(AtlasJson& json, Size size);

/// Where a frame lies, and how it is trimmed.
void write_place(AtlasJson& entry, const SheetFrame& frame);

/// All of a frame's entry: its place, anchor, nine-patch borders and mesh.
void revise_entry(AtlasJson& entry, const FrameGrowth& growth);

/// A key of one of Aseprite's slices, which are hit boxes, nine-patches and pivots.
void revise_slice_key(AtlasJson& key, const FrameGrowth& growth);

}  // namespace afterglow
