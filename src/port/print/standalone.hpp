// Shaders for a host that has no script: an emulator, or a sprite's material. They work out their
// sizes and keyframes themselves.
#pragma once

#include "port/print/shader.hpp"

namespace afterglow::port {

/// What such a host gives a shader, as GLSL.
struct Supply {
    /// A switch as a bool, a colour as a vec3, and any other control as a number.
    std::function<std::string(const Control&)> control;
    /// A bool: whether keyframes move their controls.
    std::string playing;
    /// A number: the palette's place.
    std::string palette;
    /// Each a vec2.
    std::string size;
    std::string room;
    /// A float.
    std::string time;
    /// As Dialect::texel: of the source or an earlier pass, and of one of the recipe's tables.
    std::function<std::string(int target)> frame;
    std::function<std::string(size_t table)> table;
};

/// The controls that a pass reads, in the recipe's order.
std::vector<const Control*> controls_of(const Recipe& recipe, const ShaderPass& shader);

/// The pass's code in GLSL. Its uniforms are variables, and so is `ivec2 target_size`; they are set
/// by `prepare()`, which calls the functions of templates/formulas.glsl.
std::string standalone_body(const Recipe& recipe, const ShaderPass& shader, const Supply& supply);

}  // namespace afterglow::port
