// Where the gardener is: a pure function of the parameters and time, so no frame rate can make her
// overshoot.
#pragma once

#include "core/motion.hpp"
#include "core/size.hpp"
#include "effect/definition.hpp"
#include "effect/pictures/pattern.hpp"

namespace afterglow {

/// Places in the garden count its own pixels, from the top left.
inline constexpr vec2 garden_size{320, 180};
inline constexpr vec2 fountain_center{160, 96};

/// A lap of the path round the fountain takes four seconds at the default speed.
inline constexpr float lap_length = 200;
inline constexpr float lap_radius = lap_length / 6.2831853F;

struct Pose {
    vec2 place;
    vec2 facing;        ///< a unit vector
    double walked = 0;  ///< since she set out; 0 while she stands
};

Pose gardener_pose(const Settings& settings, double time);

/// From her setting out to her arrival. Nothing while she strolls round the fountain.
std::optional<Span> walk_span(const Settings& settings);

/// How much of the garden is seen, about its centre. It always fills the picture.
vec2 garden_view(Size size);

}  // namespace afterglow
