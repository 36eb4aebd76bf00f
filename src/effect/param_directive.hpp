// The words of a `@param` that say which values it takes.
#pragma once

#include "effect/directive.hpp"
#include "effect/param.hpp"

namespace afterglow {

/// Lower-case letters and digits, with single hyphens: the form of a choice, and of a name.
bool is_id(std::string_view text);

Result<Type> read_type(std::string_view word);

/// What follows the type: the initial value, and then the range, the choices or the options.
Result<> read_domain(Directive& directive, Param& param);

}  // namespace afterglow
