#include "effect/shadertoy.hpp"

#include <algorithm>

#include "effect/chain.hpp"
#include "effect/param_glsl.hpp"

namespace afterglow {
namespace {

// The pointer rests where Shadertoy starts it. A frame depends on its time alone, so there is no
// date.
constexpr std::string_view shadertoy_inputs = R"(#version 300 es
precision highp float;
precision highp int;
uniform highp sampler2D iChannel0;
uniform vec2 u_size;
uniform vec2 u_channel_size;
#define HW_PERFORMANCE 1
#define texture2D texture
#define iGlobalTime iTime
#define iResolution vec3(u_size, 1.0)
#define iChannelResolution vec3[4](vec3(u_channel_size, 1.0), vec3(0), vec3(0), vec3(0))
#define iChannelTime float[4](iTime, 0.0, 0.0, 0.0)
#define iDate vec4(0.0, 0.0, 0.0, iTime)
uniform float iTime;
uniform int iFrame;
const vec4 iMouse = vec4(0.0);
const float iFrameRate = 60.0;
const float iTimeDelta = 1.0 / 60.0;
const float iSampleRate = 44100.0;)";

constexpr std::string_view shadertoy_main = R"(out vec4 o_color;
void main() {
    vec4 o_result = vec4(0.0, 0.0, 0.0, 1.0);
    mainImage(o_result, gl_FragCoord.xy);
    o_color = o_result;
})";

/// The line on which the code first names one of these, with spaces between; or 0.
int line_naming(std::string_view source, std::string_view names) {
    const auto wanted = words(names);
    int line = 1;
    for (const Token& token : tokenize(source)) {
        if (token.kind == TokenKind::name && std::ranges::count(wanted, token.text) > 0)
            return line;
        line += static_cast<int>(std::ranges::count(token.text, '\n'));
    }
    return 0;
}

void declare_as_uniform(const Param& param, size_t index, ChainPass& pass) {
    const std::string name = glsl_name(param.name);
    pass.fragment.add(concat("uniform ", glsl_type(param.type), ' ', name, ';'));
    for (size_t i = 0; i < param.choices.size(); ++i)
        pass.fragment.add(concat("const int ", choice_constant(param, i), " = ", i, ';'));
    const bool is_real = param.type == Type::number || param.type == Type::color;
    pass.uniforms.push_back(
        {.name = name,
         .meaning = ChainUniform::Meaning::param,
         .scalar = is_real ? ChainUniform::Scalar::real : ChainUniform::Scalar::whole,
         .components = param.type == Type::color ? 3 : 1,
         .param = index});
}

}  // namespace

bool is_shadertoy(std::string_view source) {
    // An effect of our own kind may have a function of that name too.
    return source.find("mainImage") != source.npos && line_naming(source, "mainImage") > 0 &&
           (source.find("@stage") == source.npos || line_naming(source, "iChannel0") > 0);
}

Result<Header> shadertoy_header(std::string_view path, std::string_view source) {
    int line = 1;
    for (const std::string_view row : split(source, '\n')) {
        const std::string_view text = row.starts_with("//") ? trim(row.substr(2)) : "";
        if (text.starts_with("@title") || text.starts_with("@param"))
            return split_header(path, source.substr(row.data() - source.data()), line);
        ++line;
    }
    return Header{};
}

Result<> import_shadertoy(Definition& definition) {
    using Meaning = ChainUniform::Meaning;
    const std::string& source = definition.source;
    if (const int line = line_naming(source, "iChannel1 iChannel2 iChannel3")) {
        return fail(definition.path, ':', line,
                    ": only iChannel0, the picture, is there to read; use that instead");
    }
    ChainPass pass = viewport_pass(definition.path);
    pass.fragment.add(shadertoy_inputs);
    for (size_t i = 0; i < definition.params.size(); ++i)
        declare_as_uniform(definition.params[i], i, pass);
    pass.fragment.add(source, {.path = definition.path, .line = 1});
    pass.fragment.add(shadertoy_main);

    pass.textures = {{"iChannel0", {}, {true, true, Sampling::Edge::clamp}}};
    pass.uniforms.push_back({.name = "u_size",
                             .meaning = Meaning::size,
                             .components = 2,
                             .feed = {Feed::Kind::viewport}});
    pass.uniforms.push_back({.name = "u_channel_size", .meaning = Meaning::size, .components = 2});
    if (line_naming(source, "iTime iGlobalTime iChannelTime iDate") > 0)
        pass.uniforms.push_back({"iTime", Meaning::time});
    if (line_naming(source, "iFrame") > 0)
        pass.uniforms.push_back({"iFrame", Meaning::tick, ChainUniform::Scalar::whole});

    const auto chain =
        std::make_shared<Chain>(Chain{.passes = {std::move(pass)}, .is_filter = true});
    definition.stages = {{.kind = StageKind::chain,
                          .line = line_naming(source, "mainImage"),
                          .reads_time = chain->reads_time()}};
    definition.chain = chain;
    return {};
}

}  // namespace afterglow
