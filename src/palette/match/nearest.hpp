// Finding the nearest colour of a palette: one colour at a time, or as a table for shaders.
#pragma once

#include <span>
#include <vector>

#include "image/image.hpp"
#include "palette/color_space.hpp"
#include "palette/match/match.hpp"

namespace afterglow {

/// Searches outwards by lightness, and stops where that alone is too far.
class NearestSearch {
public:
    /// There must be at least one point.
    explicit NearestSearch(std::span<const Opponent> points);

    /// The index of the nearest point; the earliest wins a tie.
    [[nodiscard]] int find(Opponent target) const;

private:
    struct Entry {
        Opponent point;
        int index;
    };
    std::vector<Entry> by_lightness_;
};

/// The index of the entry nearest in Oklab (or in brightness) for each cell of cells.hpp, in red.
/// Where blue is set the cell holds a palette colour, which must map to itself: green then names
/// a row below the sheet, with an index for every colour in the cell, placed by the low three
/// bits of its channels.
Image nearest_table(std::span<const Color> palette, Match match);

}  // namespace afterglow
