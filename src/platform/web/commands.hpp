// The shell's commands, each a list of words. web/src/engine/commands.ts lists them.
#pragma once

#include <span>
#include <string>

#include "app/graphics.hpp"

namespace afterglow {

Result<> run_command(Session& session, Graphics& graphics, std::span<const std::string> words);

}  // namespace afterglow
