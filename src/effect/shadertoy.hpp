// An effect file that is a Shadertoy shader: one `mainImage`.
#pragma once

#include "effect/definition.hpp"
#include "effect/directive.hpp"

namespace afterglow {

bool is_shadertoy(std::string_view source);

/// Such a file needs no header, and may have one anywhere: from its first `@title` or `@param`.
/// Other people's tags, such as `@author`, are only comments.
Result<Header> shadertoy_header(std::string_view path, std::string_view source);

/// Gives a definition whose header has been read its chain, its one stage, and parameters for
/// the channels and the pointer that it reads.
void import_shadertoy(Definition& definition);

}  // namespace afterglow
