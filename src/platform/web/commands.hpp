// The shell's commands, each a list of words. web/src/engine/commands.ts lists them.
#pragma once

#include <span>
#include <string>

#include "ui/workspace.hpp"

namespace afterglow {

Result<> run_command(Session& session, Workspace& workspace, std::span<const std::string> words);

}  // namespace afterglow
