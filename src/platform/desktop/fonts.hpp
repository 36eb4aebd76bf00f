// The files of the Inter typeface, which scripts/cmake/desktop.cmake compiles in.
#pragma once

#include "core/bytes.hpp"

namespace afterglow {

extern const ByteView inter_regular;
extern const ByteView inter_semibold;

}  // namespace afterglow
