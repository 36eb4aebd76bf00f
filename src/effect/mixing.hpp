// Opacity, blend mode and region. shaders/engine/mixing.glsl declares them once, and every effect
// borrows them as parameters of its own, so links, keyframes and controls need know nothing more.
#pragma once

#include "effect/definition.hpp"

namespace afterglow {

/// The effect with those of `mixing`'s parameters whose names it does not use itself.
SharedDefinition with_mixing(Definition effect, const SharedDefinition& mixing);

/// Where an effect has the mixing parameter of this name, if it has borrowed that.
std::optional<size_t> find_borrowed(const Definition& effect, std::string_view name);

/// The settings of an effect's `mixing`, which it must have.
Settings mixing_of(const Settings& effect);

}  // namespace afterglow
