// Bringing a frame of HDR video (ITU-R BT.2100) down to sRGB.
#pragma once

#include <vector>

#include "core/result.hpp"
#include "image/image.hpp"

namespace afterglow {

enum class Transfer { pq, hlg };
enum class Primaries { bt2020, display_p3, bt709 };

/// Light is kept as it is up to 70% of the reference white of 203 nits. Above that it is
/// compressed without a change of hue, so that no highlight clips. Colours outside sRGB are
/// clipped.
class ToneMapper {
public:
    ToneMapper(Transfer transfer, Primaries primaries);

    /// `samples` are R, G, B and A for each pixel of `row`: 16 bits each, high byte first.
    void convert(ByteView samples, std::span<Color> row) const;
    /// A frame as decoders give it: planes of Y, Cb and Cr by BT.2020's matrix, 4:2:0, in limited
    /// range, each sample 10 bits in two bytes, low byte first.
    [[nodiscard]] Result<Image> convert_planes(ByteView planes, Size size) const;

private:
    Transfer transfer_;
    Primaries primaries_;
    /// By a sample's value. For PQ it is relative to the reference white; for HLG, to the peak.
    std::vector<float> light_;
    /// sRGB's stored values, for even steps of light.
    Bytes stored_;
};

}  // namespace afterglow
