// What a console effect does by itself with finished art, so that nobody's tiles are resampled
// unasked.
#pragma once

#include "look/look.hpp"
#include "work/footage.hpp"

namespace afterglow {

/// What is slow to find out about a source.
struct ConsoleSource {
    explicit ConsoleSource(const Footage& source);

    bool is_drawn = false;
    /// By less than a tile, as an emulator's screenshot may be.
    bool is_enlarged = false;
    bool is_sprite = false;
};

/// A sheet's frames become sprites, small art keeps its pixels, and `for_tiles` any art keeps its
/// size. A console that only checks is given the user's own picture.
void suit_consoles(Look& look, const Footage& source, const ConsoleSource& traits, bool for_tiles);

}  // namespace afterglow
