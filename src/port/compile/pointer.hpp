// The way back from a place on the result to the place of the game that it shows.
#pragma once

#include "port/compile/recipe.hpp"

namespace afterglow::port {

/// Sets the recipe's `pointer` and `unfollowed`. It goes through each grid's mapping, each remap
/// stage, and each `@bend`.
void trace_pointer(Recipe& recipe);

}  // namespace afterglow::port
