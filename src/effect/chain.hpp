// Whole foreign shaders that draw one after another: a RetroArch preset, or a file of
// effect/foreign. An importer has already said what each of their names means. They are never fused
// or ported.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "effect/glsl.hpp"
#include "image/image.hpp"

namespace afterglow {

/// Something that a pass can read, or ask the size of.
struct Feed {
    enum class Kind : uint8_t {
        input,     ///< the effect's input, `index` ticks ago
        pass,      ///< what that pass has drawn
        feedback,  ///< what it drew a tick ago
        picture,
        param,     ///< the picture that the parameter at `index` names
        viewport,  ///< the effect's result, for its size alone
    };
    Kind kind = Kind::input;
    int index = 0;

    bool operator==(const Feed&) const = default;
};

struct Sampling {
    /// A border is clear. GLES 3 has none, so a shader that wants one works it out itself.
    enum class Edge : uint8_t { border, clamp, repeat, mirror };

    bool linear = false;
    bool mipmaps = false;
    Edge edge = Edge::border;
};

struct ChainTexture {
    std::string name;
    Feed feed;
    Sampling sampling;
};

struct ChainUniform {
    enum class Meaning : uint8_t {
        constant,
        param,
        size,  ///< width, height and their reciprocals
        aspect,
        tick,
        time,
        projection,  ///< from the unit square to the target
    };
    enum class Scalar : uint8_t { real, whole, natural };

    std::string name;
    Meaning meaning = Meaning::constant;
    Scalar scalar = Scalar::real;
    int components = 1;
    Feed feed;
    /// Among the definition's.
    size_t param = 0;
    float constant = 0;
};

/// One side of a pass's target.
struct ChainScale {
    enum class Base : uint8_t { source, viewport, absolute };

    Base base = Base::source;
    float factor = 1;
};

struct TargetFormat {
    enum class Kind : uint8_t { byte, srgb, ten_bits, half, real };

    Kind kind = Kind::byte;
    int channels = 4;

    [[nodiscard]] int bytes() const;
};

/// Both shaders are GLSL ES 3.00. The vertex shader takes the unit square's corners from
/// gl_VertexID, as a strip.
struct ChainPass {
    /// For messages.
    std::string path;
    std::string vertex;
    ShaderText fragment;
    std::array<ChainScale, 2> scale;
    TargetFormat format;
    /// The tick starts again after so many; or 0.
    int tick_period = 0;
    std::vector<ChainUniform> uniforms;
    std::vector<ChainTexture> textures;
};

/// Its last pass has the viewport's size, and draws bottom row first, as on a screen.
struct Chain {
    /// How many ticks before a frame its feedback starts, from clear targets. No input is older.
    static constexpr int longest_memory = 12;

    std::vector<ChainPass> passes;
    std::vector<Image> pictures;
    /// Whether a size is rounded down instead of to the nearest pixel.
    bool truncates = false;
    /// A filter gets its input bottom row first, with its alpha. Anything else is a screen, which
    /// gets black for clear pixels. The result of either has the input's alpha.
    bool is_filter = false;
    /// Whether the result has the last pass's alpha instead.
    bool draws_alpha = false;
    /// A choice of repeat, clamp or mirror, for all its textures.
    std::optional<size_t> edge_param;

    /// Whether any pass reads it, and whether any needs its mipmaps.
    [[nodiscard]] bool reads(Feed feed) const;
    [[nodiscard]] bool needs_mipmaps(Feed feed) const;
    [[nodiscard]] bool reads_time() const;
    /// For each pass, whether feedback depends on it, so that it is drawn for earlier ticks too.
    [[nodiscard]] std::vector<bool> replayed() const;
    /// How many ticks back its input matters.
    [[nodiscard]] int memory() const;
    /// Of each pass's target. One beyond the limits is given as just over them.
    [[nodiscard]] std::vector<Size> sizes(Size input, Size viewport) const;
};

/// A pass of the viewport's size that still lacks its fragment shader, which is handed
/// `in vec2 v_at`, from 0 to 1.
ChainPass viewport_pass(std::string path);

}  // namespace afterglow
