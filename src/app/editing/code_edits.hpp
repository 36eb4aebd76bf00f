// Changing an effect's code. Each takes the new file as a link's `def=` holds it, and changes
// nothing unless that compiles; an error then begins "FILE:LINE: ".
#pragma once

#include "app/session.hpp"
#include "render/renderer.hpp"

namespace afterglow {

/// Only this layer changes. Edits that follow each other are one step of the history.
Result<> rewrite_effect(Session& session, Renderer& renderer, size_t index,
                        std::string_view packed);

Result<> add_written_effect(Session& session, Renderer& renderer, std::string_view packed);

}  // namespace afterglow
