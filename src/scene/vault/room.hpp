// The vault's furniture and surfaces. The desk's top is the plane y = 0, and the wall faces +z.
#pragma once

#include <array>

#include "image/image.hpp"
#include "scene/model.hpp"

namespace afterglow {

inline constexpr float wall_z = -4;
inline constexpr vec3 candle_flame{-6.3, 2.75, -0.6};

/// The wall's hidden picture spans uv 0 to 1, in the middle of the view.
Model wall_model();
Model desk_model();
Model banknote_model();

/// The things that cast shadows.
Model props_model();

/// Where they stand on the desk, which is darker there: x, z and a radius.
inline constexpr std::array<vec3, 6> footprints = {{{-6.3, -0.5, 1.5},
                                                    {-3.1, -1.5, 2.6},
                                                    {3.2, -1.6, 1.5},
                                                    {7.6, -0.6, 2.2},
                                                    {5.7, 1.3, 1.7},
                                                    {-4.4, 2.9, 1.4}}};

/// The flat things that cast no shadow.
Model trim_model();

/// The lamp, with its light at the origin: a bulb on a cord, and a spot's shade, open towards +z.
Model bulb_model();
Model shade_model();

/// These tile.
Image wallpaper();
Image desk_wood();

Image banknote_print();
Image banknote_marks();

}  // namespace afterglow
