// Error diffusion: dithering that passes each pixel's error on to those not yet drawn.
#pragma once

#include <span>

#include "image/image.hpp"
#include "palette/color_space.hpp"
#include "palette/match/match.hpp"

namespace afterglow {

enum class Kernel { floyd_steinberg, atkinson, jarvis, stucki, burkes, sierra };

struct Diffusion {
    Kernel kernel = Kernel::floyd_steinberg;
    /// Whether odd rows run right to left, which breaks up diagonal streaks.
    bool serpentine = true;
    /// The share of each error that is passed on, 0…1.
    float strength = 1;
    Light light = Light::srgb;
    Match match = Match::color;
};

/// Replaces every colour by one of the palette. Alpha is kept, and a pixel passes on error in
/// proportion to it. Beyond tables of a fixed size, this takes memory for five rows.
/// Each image by itself. They are all of one size.
void diffuse(std::span<Image> images, std::span<const Color> palette, const Diffusion& options);

inline void diffuse(Image& image, std::span<const Color> palette, const Diffusion& options) {
    diffuse({&image, 1}, palette, options);
}

}  // namespace afterglow
