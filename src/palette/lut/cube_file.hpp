// .cube files, in Adobe's dialect (Cube LUT Specification 1.0) and in DaVinci Resolve's.
#pragma once

#include <string_view>

#include "palette/lut/lut_pack.hpp"

namespace afterglow {

/// Whether the first line that is not a comment is one of the format's keywords.
bool opens_as_cube(std::string_view text);

Result<Lut> read_cube(std::string_view text);

/// A file that read_cube() takes, without its title, its comments and its spare blanks.
std::string bare_cube(std::string_view text);

}  // namespace afterglow
