// A pass's shader, apart from what its host supplies. The renderer and each port add that.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "plan/plan.hpp"

namespace afterglow {

struct UniformSlot {
    std::string name;
    std::string_view type;  ///< float, int, vec2, ivec2 or vec3
    size_t step = 0;
    /// A parameter of that step, or else the prelude's value of this name.
    std::optional<size_t> param;
    std::string_view prelude;
};

/// For a texture NAME the host supplies, as far as they are used:
///   ivec2 NAME_size            0x0 if there is no picture, which then reads as clear
///   vec4 NAME_at(ivec2)        one texel, clamped to the edges; from an ivec3 for a cube
///   vec4 NAME_within(ivec2)    the same without clamping; only for Texels::bytes
struct TextureSlot {
    enum class Kind { input, buffer, recalled, table, picture };

    std::string name;
    Kind kind = Kind::input;
    size_t step = 0;
    /// Into the step's buffers, or its effect's tables or parameters; or a RecallSlot.
    size_t index = 0;
    bool cube = false;
    bool reads_texels = false;

    [[nodiscard]] bool holds_frames() const { return kind <= Kind::recalled; }
};

struct CodePiece {
    std::string text;
    const Declaration* origin = nullptr;  ///< null if it was generated
};

struct PassCode {
    std::vector<UniformSlot> uniforms;
    std::vector<TextureSlot> textures;
    /// Constants and functions, ending with `vec4 shade(ivec2 cell)`.
    std::vector<CodePiece> pieces;
    /// What stands before each step's own names.
    std::vector<std::string> prefixes;
};

/// What a game can do to a pass beyond setting its parameters. Each is a uniform, whose `prelude`
/// is the name below.
struct Handles {
    static constexpr std::string_view on = "on";
    static constexpr std::string_view brightness = "brightness";

    /// Each step of an effect is passed over while its int is 0.
    bool switches = false;
    /// The result is multiplied by a float.
    bool dimmer = false;
};

/// What a pass's input holds. Ours has 8 bits a channel; a game's may be anything.
enum class Texels { bytes, any };

/// For a pass whose head is a function.
PassCode write_pass(const Pass& pass, Handles handles = {}, Texels texels = Texels::bytes);

/// Passes with the same signature have the same code, whatever their numbers.
uint64_t code_signature(const Pass& pass);

/// What a uniform is set to: a formula for each of its components.
struct Uniform {
    std::string name;
    std::string_view type;
    std::vector<Formula> values;

    [[nodiscard]] bool is_constant() const { return std::ranges::none_of(values, &Formula::node); }
    /// The line that declares it with its value now built in.
    [[nodiscard]] std::string as_constant() const;
};

/// For any slot but that of Handles::brightness.
Uniform uniform_of(const UniformSlot& slot, const Pass& pass, const Plan& plan);

inline constexpr std::string_view tile_size_uniform = "u_tile_size";

/// What a baked shader takes for granted.
struct Baked {
    /// Any of its uniforms, such as a texture's NAME_size.
    std::vector<Uniform> constants;
    /// The names of textures that have no clear texel.
    std::vector<std::string> opaque;
};

/// The whole GLSL ES 3.00 fragment shader. It takes its cell from `in vec2 v_place`.
ShaderText glsl_es_shader(const PassCode& code, bool tiled = false, const Baked& baked = {});

}  // namespace afterglow
