// What the console effect has made, beside its pixels. It travels from the worker as bytes, so that
// writers get the entries themselves and need not guess them from colours.
#pragma once

#include <string>

#include "console/tiled.hpp"
#include "image/rect.hpp"

namespace afterglow {

struct ConsoleNotes {
    Tiled picture;
    int budget = 0;
    /// How many of the sub-palettes the picture needs.
    int palettes = 0;
    /// Of a picture that was only checked: the cells at fault, and a sentence for each kind of
    /// fault.
    std::vector<PixelRect> faults;
    std::string faults_text;
};

Bytes pack_notes(const ConsoleNotes& notes);
/// Only for what pack_notes() gave.
ConsoleNotes unpack_notes(ByteView bytes);

}  // namespace afterglow
