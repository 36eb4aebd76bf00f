// A look as a .cube LUT: a lattice of colours goes through the look, and is written out.
#pragma once

#include <string>

#include "image/image.hpp"

namespace afterglow::port {

/// Every node of the LUT, in the file's order: red fastest, then green, then blue.
Image cube_lattice();

/// `graded` is what the look made of the lattice.
Result<std::string> cube_text(const Image& graded);

}  // namespace afterglow::port
