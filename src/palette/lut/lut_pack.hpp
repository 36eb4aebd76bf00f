// A LUT as values, and its form as a picture. Nothing is resampled: a curve for each channel takes
// care of domains and 1D tables, and the cube keeps the file's own nodes.
#pragma once

#include <array>
#include <vector>

#include "image/image.hpp"

namespace afterglow {

using Triple = std::array<float, 3>;

struct Lut {
    /// Where each stored value of each channel lies in the cube, 0…1.
    std::array<Triple, 256> curves = straight_curves();
    int side = 0;
    /// side³ results, with red fastest. They may lie outside 0…1.
    std::vector<Triple> nodes;

    static std::array<Triple, 256> straight_curves();
};

/// A list of texels, in rows of 512:
///
///   0…767    the curves of red, green and blue: the node below in red, and the way to the next
///            in 65535ths, in green (high byte) and blue
///   768…     two texels a node: the high bytes of its channels, then the low. A channel's 16 bits
///            are 8160 × (value + 4), which holds each of the 256 stored values exactly.
///
/// The picture is wider than that by twice the cube's side, and by one more if a curve is not
/// straight. A shader knows a size for nothing, and so is spared four reads.
Image pack_lut(const Lut& lut);

}  // namespace afterglow
