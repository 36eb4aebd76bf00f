// Seeded random looks, for property tests.
#pragma once

#include <random>

#include "look/look.hpp"

namespace afterglow {

/// About half of its parameters keep their defaults; some of the others get keyframes. With
/// `modest`, whole numbers stay small, so that pictures do.
Layer random_layer(const SharedDefinition& definition, std::mt19937& random, bool modest);

}  // namespace afterglow
