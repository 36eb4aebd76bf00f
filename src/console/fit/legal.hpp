// Art that needs no search.
#pragma once

#include "console/request.hpp"

namespace afterglow {

/// The picture as it is, if the machine can show it with those colours locked. It may have too many
/// tiles. Its colours become the machine's, and a few cells at fault are mended. Clear bars round
/// it take one of its own colours, where black would not fit.
std::optional<Tiled> read_art(const Image& image, const ConsoleRequest& request,
                              const Palette& locked);

}  // namespace afterglow
