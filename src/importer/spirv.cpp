#include "importer/spirv.hpp"

#include <SPIRV/GlslangToSpv.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include <algorithm>

namespace afterglow {
namespace {

// GLSL ES 3.00 cannot gather. These read the same four texels one by one.
constexpr std::string_view gathering = R"(
vec4 gather_at(sampler2D s, vec2 at, ivec2 offset, int c) {
    vec2 size = vec2(textureSize(s, 0));
    vec4 ends = (floor(at * size - 0.5).xyxy + vec4(offset, offset + 1) + 0.5) / size.xyxy;
    return vec4(textureLod(s, ends.xw, 0.0)[c], textureLod(s, ends.zw, 0.0)[c],
                textureLod(s, ends.zy, 0.0)[c], textureLod(s, ends.xy, 0.0)[c]);
}
vec4 gather_at(sampler2D s, vec2 at, ivec2 offset) { return gather_at(s, at, offset, 0); }
vec4 gather_at(sampler2D s, vec2 at, int c) { return gather_at(s, at, ivec2(0), c); }
vec4 gather_at(sampler2D s, vec2 at) { return gather_at(s, at, ivec2(0), 0); }
#define textureGather gather_at
#define textureGatherOffset gather_at
)";

std::string definitions_for(const PresetOutline& preset, ShaderStage stage) {
    std::string text = "#define _HAS_ORIGINALASPECT_UNIFORMS\n#define _HAS_FRAMETIME_UNIFORMS\n";
    if (preset.is_slang) return text;
    text += concat("#define ", stage == ShaderStage::vertex ? "VERTEX" : "FRAGMENT",
                   "\n#define PARAMETER_UNIFORM\n");
    for (const PassOutline& pass : preset.passes) {
        const bool is_name =
            tokenize(pass.alias).size() == 1 && tokenize(pass.alias)[0].kind == TokenKind::name;
        if (is_name) text += concat("#define ", pass.alias, "_ALIAS\n");
    }
    return text;
}

/// glslang's first error, at its place in the preset's files. The text's first line is ours.
Error explain_log(std::string_view log, const ShaderSource& source) {
    for (const std::string_view row : split(log, '\n')) {
        if (!row.starts_with("ERROR: ")) continue;
        // "ERROR: 0:LINE: cause"
        const auto fields = split(row, ':');
        const auto number =
            fields.size() > 3 && fields[1] == " 0" ? parse_number(fields[2]) : std::nullopt;
        if (!number || source.lines.empty())
            return {concat(source.paths[0], ": ", trim(row.substr(row.find(' '))))};
        const double last = static_cast<double>(source.lines.size() - 1);
        const auto& line = source.lines[static_cast<size_t>(std::clamp(*number - 2, 0.0, last))];
        std::string_view cause = trim(row.substr(fields[3].data() - row.data()));
        if (cause.starts_with("'' :")) cause = trim(cause.substr(4));
        return {concat(source.paths[line.file], ':', line.number, ": ", cause)};
    }
    return {concat(source.paths[0], ": it does not compile")};
}

Result<std::vector<uint32_t>> compile_as(std::string_view version, const PresetOutline& preset,
                                         const ShaderSource& source, ShaderStage stage) {
    std::string text = concat("#version ", version, '\n');
    for (const ShaderSource::Line& line : source.lines) {
        if (!preset.is_slang || line.stage.value_or(stage) == stage) text += line.text;
        text += '\n';
    }
    std::string preamble = definitions_for(preset, stage);
    if (version >= "130" && text.find("textureGather") != text.npos) preamble += gathering;

    const EShLanguage language = stage == ShaderStage::vertex ? EShLangVertex : EShLangFragment;
    const auto rules = static_cast<EShMessages>(preset.is_slang ? EShMsgSpvRules | EShMsgVulkanRules
                                                                : EShMsgRelaxedErrors);
    glslang::TShader shader(language);
    const char* const start = text.c_str();
    shader.setStrings(&start, 1);
    shader.setPreamble(preamble.c_str());
    shader.setAutoMapLocations(true);
    shader.setAutoMapBindings(true);
    if (!shader.parse(GetDefaultResources(), 110, false, rules))
        return tl::unexpected(explain_log(shader.getInfoLog(), source));
    glslang::TProgram program;
    program.addShader(&shader);
    if (!program.link(rules)) return tl::unexpected(explain_log(program.getInfoLog(), source));

    std::vector<uint32_t> words;
    glslang::GlslangToSpv(*program.getIntermediate(language), words);
    words.at(1) = glslang::EShTargetSpv_1_0;  // which is left open for GLSL that is older than it
    return words;
}

}  // namespace

Result<std::vector<uint32_t>> compile_to_spirv(const PresetOutline& preset,
                                               const ShaderSource& source, ShaderStage stage) {
    [[maybe_unused]] static const bool started = glslang::InitializeProcess();
    if (preset.is_slang) {
        if (source.version.empty()) return fail(source.paths[0], ":1: begin it with #version 450");
        return compile_as(source.version + (source.version == "310" ? " es" : ""), preset, source,
                          stage);
    }
    // RetroArch leaves the version to the driver, and authors have relied on what theirs let pass.
    const bool is_desktop =
        source.version > "100" && source.version != "300" && source.version != "310";
    const std::string own = is_desktop ? source.version : source.version > "100" ? "330" : "120";
    auto words = compile_as(own, preset, source, stage);
    for (const char* const later : {"130", "330 compatibility", "450 compatibility"}) {
        if (words || own >= later) continue;
        if (auto again = compile_as(later, preset, source, stage)) words = std::move(again);
    }
    return words;
}

}  // namespace afterglow
