// The lagoon's geometry. The sea is the plane y = 0, and the camera starts out along +z.
#pragma once

#include "scene/model.hpp"

namespace afterglow {

/// The paints that the boat shares with the buildings.
inline constexpr uint32_t dark_timber = 0x5e3a35;
inline constexpr uint32_t whitewash = 0xfff4e2;
inline constexpr uint32_t signal_red = 0xe8343f;

/// The billboard's picture faces +z, and fits within this rectangle.
inline constexpr vec3 billboard_center{2, 18.5, 25};
inline constexpr vec2 billboard_size{36, 22.5};

/// Everything that stays in its place, above the water and below it.
Model island_model();

/// These face +x.
Model boat_model();
Model gull_model();
Model shoal_model();

/// Directions from the eye, in the order in which they are painted. Red says how far a vertex is
/// cloud, green how far that is lit, blue how far it is land, and alpha how far it is a star.
Model sky_model();

}  // namespace afterglow
