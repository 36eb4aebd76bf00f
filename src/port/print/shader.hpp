// A pass's shader for an engine: its uniforms, the prelude that reads its textures, and its code.
#pragma once

#include "port/compile/recipe.hpp"
#include "port/print/translate.hpp"

namespace afterglow::port {

/// How an engine's shading language differs from GLSL ES. Each member that is null is as in GLSL
/// ES.
struct Dialect {
    void (*translate)(Words& code) = nullptr;
    /// The line that declares a texture, and its texel at the ivec2 `inside`. In these, @ is the
    /// texture's name and # the number of its rows.
    std::string_view sampler = "uniform highp sampler2D @_texture;\n";
    std::string_view texel = "texelFetch(@_texture, inside, 0)";
    /// The line that declares a uniform.
    std::string (*uniform)(std::string_view type, std::string_view name) = nullptr;
    /// The lines that declare a parameter's, for an engine whose inspector shows it.
    std::string (*parameter)(std::string_view name, const Param& param,
                             const Value& value) = nullptr;
};

std::string translate(std::string_view glsl, const Dialect& dialect);

/// For a host whose script sets the uniforms: everything up to and including `shade()`. The
/// engine's template adds the entry point.
std::string shader_body(const ShaderPass& shader, const Dialect& dialect);
/// The same for the pass that takes a game's picture in, and gives the result back.
std::string edge_body(const Dialect& dialect);

/// Its NAME_at. `texel` is as a Dialect's; without one, it gives clear.
std::string texture_read(const TextureSlot& texture, std::string_view texel);

std::string pieces_of(const PassCode& code);

}  // namespace afterglow::port
