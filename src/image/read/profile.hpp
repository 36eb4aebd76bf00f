// Converting a picture from its ICC profile to sRGB, with Little CMS.
#pragma once

#include <memory>

#include "image/image.hpp"

namespace afterglow {

class ProfileConverter {
public:
    /// As in browsers, a profile that is missing, damaged or neither RGB nor grey changes nothing.
    /// Nor does one that is within a level of sRGB, so that pixel art keeps its exact colours.
    explicit ProfileConverter(ByteView profile);

    void convert(Image& image) const;

private:
    /// One or neither is set: the transform of an RGB profile, or the 256 greys of a grey one.
    std::shared_ptr<void> transform_;
    std::vector<Color> greys_;
};

}  // namespace afterglow
