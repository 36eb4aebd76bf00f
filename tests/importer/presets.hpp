// Small presets that tests write, as files in memory.
#pragma once

#include "effect/asset_name.hpp"
#include "importer/import.hpp"
#include "support/rendering.hpp"

namespace afterglow {

using Files = std::map<std::string, std::string>;

/// A .slang pass whose colour is the expression. `declarations` stand on line 12.
inline std::string slang(std::string_view color, std::string_view declarations = "",
                         std::string_view members = "") {
    return concat(R"(#version 450
layout(push_constant) uniform Push { vec4 SourceSize; vec4 OutputSize; uint FrameCount; )",
                  members, R"( } p;
layout(std140, set = 0, binding = 0) uniform UBO { mat4 MVP; } global;
#pragma stage vertex
layout(location = 0) in vec4 Position; layout(location = 1) in vec2 TexCoord;
layout(location = 0) out vec2 place;
void main() { gl_Position = global.MVP * Position; place = TexCoord; }
#pragma stage fragment
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 FragColor;
layout(set = 0, binding = 2) uniform sampler2D Source;
)",
                  declarations, "\nvoid main() { FragColor = ", color, "; }\n");
}

inline std::string sampler(std::string_view name) {
    return concat("layout(set = 0, binding = 3) uniform sampler2D ", name, ';');
}

/// The same in the oldest style of a .glsl.
inline std::string glsl(std::string_view color, std::string_view declarations = "") {
    return concat(R"(varying vec2 at;
#if defined(VERTEX)
attribute vec4 VertexCoord; attribute vec2 TexCoord; uniform mat4 MVPMatrix;
void main() { gl_Position = MVPMatrix * VertexCoord; at = TexCoord; }
#elif defined(FRAGMENT)
uniform sampler2D Texture;
)",
                  declarations, "\nvoid main() { gl_FragColor = ", color, "; }\n#endif\n");
}

inline const std::string copying = slang("texture(Source, at)");

/// The preset is the file whose name begins with "main.".
inline PresetFiles files_of(const Files& files) {
    return {files.lower_bound("main.")->first, [files](const std::string& path) -> Result<Bytes> {
                if (!files.contains(path)) return fail("there is no ", path);
                return Bytes(files.at(path).begin(), files.at(path).end());
            }};
}

inline Result<Preset> import_of(const Files& files) {
    PresetFiles found = files_of(files);
    return import_preset(found);
}

/// `link` has "fx=preset" with any values, but no file.
inline Look look_with(const Files& files, std::string_view link = "fx=preset") {
    PresetFiles found = files_of(files);
    // As on the page, it goes through its packed form.
    const Preset preset = unpack_preset(pack_preset(ok(import_preset(found))));
    const std::string name = hashed_asset_name(found.bundle());
    Look look = look_of(replace_all(link, "fx=preset", "fx=preset,file:" + name));
    Problems problems;
    for (Layer& effect : look.effects) {
        if (effect.awaited_preset())
            effect = redefine(effect, with_preset(*effect.definition, name, preset), problems);
    }
    if (!problems.empty()) throw std::runtime_error(problems[0]);
    return look;
}

/// Passes 0.slang, 1.slang… and the preset's further lines.
inline Files passes(const std::vector<std::string>& shaders, std::string_view lines = "") {
    const bool is_slang = shaders[0].starts_with("#version 450");
    Files files;
    std::string preset = concat("shaders = ", shaders.size(), '\n');
    for (size_t i = 0; i < shaders.size(); ++i) {
        const std::string name = concat(i, is_slang ? ".slang" : ".glsl");
        files[name] = shaders[i];
        preset += concat("shader", i, " = ", name, '\n');
    }
    files[is_slang ? "main.slangp" : "main.glslp"] = concat(preset, lines);
    return files;
}

}  // namespace afterglow
