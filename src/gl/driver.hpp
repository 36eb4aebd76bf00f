// What the current context's driver says of itself.
#pragma once

#include <string_view>

namespace afterglow::gl {

bool has_extension(std::string_view part_of_name);
bool renderer_is(std::string_view part_of_name);

/// Whether a target can be RGBA16F.
bool draws_half_floats();

}  // namespace afterglow::gl
