// One pass's shader with all that it includes, and what its #pragma lines declare.
#pragma once

#include <vector>

#include "preset/entries.hpp"

namespace afterglow {

/// `#pragma parameter NAME "Label" INITIAL MIN MAX [STEP]`
struct DeclaredParam {
    std::string name;
    std::string label;
    double initial = 0;
    double min = 0;
    double max = 0;
    double step = 0;
};

enum class ShaderStage : uint8_t { vertex, fragment };

/// It points into its PresetFiles.
struct ShaderSource {
    struct Line {
        std::string_view text;
        /// Among `paths`, and its line there.
        int file = 0;
        int number = 0;
        /// Nothing if it is for both.
        std::optional<ShaderStage> stage;
    };

    /// Its own comes first.
    std::vector<std::string> paths;
    /// Without those that are read here.
    std::vector<Line> lines;
    /// What follows `#version`; or empty.
    std::string version;
    std::vector<DeclaredParam> params;
    /// `#pragma name` and `#pragma format`.
    std::string name;
    std::optional<PresetEntry> format;
};

/// As in RetroArch, includes and pragmas count wherever they stand, even in a comment or an `#if`.
/// `room` is how much more text the preset may have, and is lowered.
Result<ShaderSource> read_shader_source(PresetFiles& files, const std::string& path,
                                        const Place& named_at, size_t& room);

}  // namespace afterglow
