// Effects that a look carries itself, since no other copy of Afterglow has them.
#pragma once

#include <optional>

#include "effect/definition.hpp"

namespace afterglow {

/// Every carried effect's id begins like this, and no built-in's ever will.
inline constexpr std::string_view carried_prefix = "my-";

/// "my-night-vision" for "Night vision".
std::string carried_id(std::string_view title);

/// Reads a link's `def=`: an effect file, deflated and in base64url. It is a stranger's code. The
/// text of a built-in effect gives that effect.
Result<SharedDefinition> unpack_effect(std::string_view packed);

/// The same from the file itself.
Result<SharedDefinition> carried_effect(std::string_view file);

/// For an effect from a folder: its file, with all that it needs of a library that is not ours.
/// Nothing if it is a built-in effect all the same.
std::optional<std::string> text_to_carry(const Definition& effect);

/// The same effect, which links then carry if they need to and can.
SharedDefinition made_to_travel(const SharedDefinition& effect);

}  // namespace afterglow
