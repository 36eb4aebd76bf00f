// Art that needs no fitting.
#pragma once

#include "console/request.hpp"

namespace afterglow {

/// The picture as it is, if the machine can show it with those colours locked. Clear bars round it
/// take one of its own colours, where black would not fit.
std::optional<Tiled> read_legal(const Image& image, const ConsoleRequest& request,
                                const Palette& locked);

}  // namespace afterglow
