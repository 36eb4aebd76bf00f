// A look's output settings dressed as a layer, so that the inspectors need no code for them.
#pragma once

#include "look/document.hpp"

namespace afterglow {

/// A scene's resolution is among the parameters only if the look has a scene.
Layer output_as_layer(const Look& look);

/// A loop that is set takes the place of a moving source's length.
void set_output_param(Look& look, size_t param, const Value& value);

}  // namespace afterglow
