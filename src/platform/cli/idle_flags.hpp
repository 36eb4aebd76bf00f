// Flags that were given, and can do nothing for these sources or this format.
#pragma once

#include "platform/cli/commands.hpp"
#include "platform/cli/export.hpp"

namespace afterglow {

/// A sentence for each, which names the flag that would do what was probably meant.
std::vector<std::string> idle_flags(const RenderFlags& flags, ExportFormat format,
                                    std::span<const Export> items);

}  // namespace afterglow
