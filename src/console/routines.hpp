// This module as effect headers call it, with each choice by its name in a link.
#pragma once

#include "image/image.hpp"
#include "palette/palette.hpp"

namespace afterglow {

// hardware-fade. `colors` is empty, or the user's own for the machine's.

Image machine_swatches(std::string_view machine, const Palette& colors);
Image machine_entries(std::string_view machine, const Palette& colors);
Image machine_fade(std::string_view machine, std::string_view to, std::string_view direction,
                   const Palette& colors);

// attribute-clash

Image clash_swatches(std::string_view machine);
Image numbered_clash_swatches(std::string_view machine);

}  // namespace afterglow
