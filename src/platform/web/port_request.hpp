// The page's half of a port: the reference, which needs GL.
#pragma once

#include "app/graphics.hpp"
#include "platform/js/parcel.hpp"

namespace afterglow {

/// Calls `reply` once, with the parcels for the worker's "port" job or an error, unless the GL
/// context is lost first. `address` is the site's, and `palettes` lists more of them, as { name,
/// colors }.
void request_port(const Session& session, Graphics& graphics, const js::val& order,
                  const js::val& reply);

}  // namespace afterglow
