// The LUTs that come with the product: grades written as formulas on stored values.
#pragma once

#include "image/image.hpp"

namespace afterglow {

enum class Grade {
    teal_orange,
    golden_hour,
    moonlight,
    bleach_bypass,
    cross_process,
    faded_film,
    two_strip,
    identity,
};

/// Packed as lut_pack.hpp describes.
Image builtin_lut(Grade grade);

}  // namespace afterglow
