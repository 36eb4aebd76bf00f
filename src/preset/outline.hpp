// What a RetroArch preset asks for, read from all its files and checked, but not yet compiled.
// docs/presets.md describes the format as we take it.
#pragma once

#include "effect/chain.hpp"
#include "preset/shader_source.hpp"

namespace afterglow {

struct PassOutline {
    ShaderSource source;
    std::string alias;
    /// Of its input, for whichever pass reads that.
    Sampling sampling;
    /// Nothing if the preset does not say.
    std::optional<std::array<ChainScale, 2>> scale;
    TargetFormat format;
    int tick_period = 0;
};

struct PictureOutline {
    std::string name;
    std::string path;
    ByteView file;
    Sampling sampling;
};

/// It points into its PresetFiles.
struct PresetOutline {
    /// Vulkan's GLSL, as a .slangp has it, or else the older kind of a .glslp.
    bool is_slang = true;
    std::vector<PassOutline> passes;
    std::vector<PictureOutline> pictures;
    /// Each once, with the preset's own value as its initial one.
    std::vector<DeclaredParam> params;
    /// For a .glslp: the one pass whose last frame can be read.
    std::optional<int> feedback_pass;
    /// What was passed over, as RetroArch would.
    std::vector<std::string> remarks;
};

/// Whether a file's name is that of a preset, or of a lone .slang shader, which counts as one.
bool is_preset_name(std::string_view name);

/// A shader's file in place of a preset's gives one pass.
Result<PresetOutline> read_outline(PresetFiles& files);

}  // namespace afterglow
