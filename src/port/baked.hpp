// Which parameters a port fixes for good.
#pragma once

#include "effect/definition.hpp"

namespace afterglow::port {

/// Whether a parameter feeds a table or decides which stages run, so that a game cannot change it.
bool is_baked(const Settings& settings, size_t param);

}  // namespace afterglow::port
