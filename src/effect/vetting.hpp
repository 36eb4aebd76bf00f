// What a stranger's header may ask for. Its shaders can only draw, but routines and the users of
// roles are C++ that trusts a header's ranges, so it may use them only as some built-in effect
// does.
#pragma once

#include <span>

#include "effect/definition.hpp"

namespace afterglow {

/// An error has the file and line.
Result<> vet_effect(const Definition& effect, std::span<const SharedDefinition> builtin);

}  // namespace afterglow
