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
    /// The cells at fault, of a picture that was only checked.
    std::vector<PixelRect> faults;
    /// A sentence for each kind of fault.
    std::string faults_text;
    /// Which colours were taken for the machine's; or empty.
    std::string remark;
};

Bytes pack_notes(const ConsoleNotes& notes);
/// Only for what pack_notes() gave.
ConsoleNotes unpack_notes(ByteView bytes);

}  // namespace afterglow
