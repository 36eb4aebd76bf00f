// The files that the web element plays. Each is JSON, which web/element/looks.ts explains.
#pragma once

#include "port/port.hpp"

namespace afterglow::port {

/// The part of a look that goes on a page: its effects, without a source or a size of its own.
Look for_element(Look look);

/// It holds the look's link and its files. It holds its recipe too, unless that depends on the
/// picture or needs the CPU.
Result<std::string> look_file(const Look& look, const Assets& assets);

struct CompiledLook {
    std::string recipe;
    /// If there are any, the recipe is a survey's, which is to be drawn at these times.
    std::vector<double> times;
};

/// For a picture of that size. `surveyed` has the frames of each survey that earlier calls asked
/// for.
Result<CompiledLook> compile_look(const Look& look, Assets assets, Size source,
                                  std::span<const std::vector<Image>> surveyed);

}  // namespace afterglow::port
