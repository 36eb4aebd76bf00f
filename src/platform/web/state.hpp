// What the shell shows, as JSON. web/src/engine/state.ts has the same shape.
#pragma once

#include <string>

#include "ui/workspace.hpp"

namespace afterglow {

/// Changes whenever state_json() would, and is much cheaper.
uint64_t state_signature(const Session& session, Workspace& workspace);

/// Takes the session's notices.
std::string state_json(Session& session, Workspace& workspace);

std::string landmarks_json(const Landmarks& landmarks);

/// The targets of a port, each with the reason why this look cannot go there, if there is one.
std::string port_targets_json(const Session& session);

/// An effect's or a scene's source, as pairs of a kind of token and its text.
std::string source_json(const Definition& definition);

}  // namespace afterglow
