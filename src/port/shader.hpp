// A pass's shader for an engine: its uniforms, the prelude that reads its textures, and its code.
#pragma once

#include "port/recipe.hpp"
#include "port/translate.hpp"

namespace afterglow::port {

/// For a host whose script sets the uniforms: everything up to and including `shade()`. The
/// engine's template adds the entry point.
std::string shader_body(const ShaderPass& shader, Dialect dialect);

/// How a host reads a texture. In these, @ is the texture's name and # the number of its rows.
struct Sampling {
    std::string sampler;  ///< the line that declares it
    std::string texel;    ///< at the ivec2 `inside`
};

/// Its NAME_at. Without a sampling, that gives clear.
std::string texture_read(const TextureSlot& texture, const std::optional<Sampling>& sampling);

std::string pieces_of(const PassCode& code);

/// A parameter's value as a shader would write it.
std::string shader_literal(const Param& param, const Value& value);

/// With its help, its range and its value, for Godot's inspector.
std::string godot_uniform(std::string_view name, const Param& param, const Value& value);

/// The same for the pass that takes a game's picture in, and gives the result back.
std::string edge_body(Dialect dialect);

}  // namespace afterglow::port
