// An effect file that is a Shadertoy shader: one `mainImage`.

#include <algorithm>

#include "effect/chain.hpp"
#include "effect/foreign/foreign.hpp"
#include "effect/foreign/zeroing.hpp"

namespace afterglow {
namespace {

constexpr std::string_view shadertoy_names =
    "iResolution iTime iGlobalTime iTimeDelta iFrame iFrameRate iChannelTime iChannelResolution "
    "iMouse iDate iSampleRate iChannel0 iChannel1 iChannel2 iChannel3";

// None is a macro, since the code may have a variable of the same name.
constexpr std::string_view shadertoy_inputs = R"(#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
uniform vec2 u_size;
uniform float iTime, u_mouse_x, u_mouse_y;
uniform int iFrame;
#define HW_PERFORMANCE 1
#define texture2D texture
#define iGlobalTime iTime
vec3 iResolution, iChannelResolution[4];
vec4 iMouse, iDate;
float iChannelTime[4];
const float iFrameRate = 60.0;
const float iTimeDelta = 1.0 / 60.0;
const float iSampleRate = 44100.0;
out vec4 o_color;)";

// A frame depends on its time alone, so there is no date, and the pointer's button is held down.
constexpr std::string_view shadertoy_start = R"(
    iResolution = vec3(u_size, 1.0);
    iMouse = (vec2(u_mouse_x, 1.0 - u_mouse_y) * u_size).xyxy;
    iDate = vec4(0.0, 0.0, 0.0, iTime);
    iChannelTime = float[4](iTime, iTime, iTime, iTime);
    iChannelResolution = vec3[4](vec3(0), vec3(0), vec3(0), vec3(0));)";

constexpr std::string_view shadertoy_main = R"(
    vec4 o_result = vec4(0.0, 0.0, 0.0, 1.0);
    vec2 o_place = gl_FragCoord.xy;
    o_start();
    { mainImage(o_result, o_place); }
    o_color = o_result;
})";

/// The code without what we declare ourselves: a `#version`, and uniforms of Shadertoy's.
std::string without_prelude(std::string source) {
    const auto names = words(shadertoy_names);
    const std::string copy = source;
    const std::vector<Token> tokens = tokenize(copy);
    for (auto first = tokens.begin(); first != tokens.end(); ++first) {
        const size_t start = first->text.data() - copy.data();
        size_t end = copy.compare(start, 8, "#version") == 0 ? copy.find('\n', start) : start;
        const auto last = first->text == "uniform"
                              ? std::ranges::find(first, tokens.end(), ";", &Token::text)
                              : first;
        const bool is_list = std::ranges::count(first, last, ",", &Token::text) > 0;
        for (auto word = first; word != last && last != tokens.end(); ++word) {
            if (std::ranges::count(names, word->text) == 0) continue;
            // Among others, "iTime" becomes "_Time", which nothing reads.
            source[word->text.data() - copy.data()] = '_';
            if (!is_list) end = last->text.data() + 1 - copy.data();
        }
        for (size_t i = start; i < std::min(end, source.size()); ++i)
            source[i] = source[i] == '\n' ? '\n' : ' ';
    }
    return source;
}

/// Whether a macro renames the code's `mainImage`, so that a function of that name can wrap it.
bool wraps_main(std::string_view source) {
    std::string_view previous;
    int functions = 0;
    bool renames = false;
    for (const Token& token : tokenize(source)) {
        if (token.kind <= TokenKind::comment) continue;
        if (token.text == "mainImage" && previous == "void") ++functions;
        if (token.text == "mainImage" && previous == "define")
            renames = !source.substr(token.text.data() - source.data()).starts_with("mainImage(");
        previous = token.text;
    }
    return renames && functions > 1;
}

/// Gives the lines that set their resolutions.
std::string add_channels(Definition& definition, std::string_view code, Chain& chain) {
    ChainPass& pass = chain.passes[0];
    std::string lines;
    for (int i = 0; i < 4; ++i) {
        const std::string name = concat("iChannel", i);
        const bool is_read = line_naming(code, name) > 0;
        if (!is_read && i > 0) continue;
        pass.fragment.add(concat("uniform sampler2D ", name, ';'));
        pass.textures.push_back({name, {}, {true, true, Sampling::Edge::repeat}});
        lines +=
            concat("\n    iChannelResolution[", i, "] = vec3(textureSize(", name, ", 0), 1.0);");
        if (!is_read) continue;
        const size_t param = add_param(
            definition,
            {.name = concat("channel", i),
             .type = Type::picture,
             .initial = std::string(i == 0 ? input_picture : "noise"),
             .choices = {std::string(input_picture), "noise"},
             .help = concat("What ", name, " holds: the picture so far, noise, or a file."),
             .label = name});
        pass.textures.back().feed = {Feed::Kind::param, static_cast<int>(param)};
    }
    if (line_naming(code, "iChannel0 iChannel1 iChannel2 iChannel3") > 0) {
        chain.edge_param =
            add_param(definition, {.name = "edges",
                                   .type = Type::choice,
                                   .initial = std::string("repeat"),
                                   .choices = {"repeat", "clamp", "mirror"},
                                   .help = "What a channel holds beyond its edges."});
    }
    return lines;
}

/// It starts at the bottom left, where iMouse is 0.
void add_pointer(Definition& definition, ChainPass& pass) {
    std::array<size_t, 2> params{};
    for (const size_t i : {0, 1}) {
        params.at(i) = add_param(
            definition, {.name = concat("mouse-", "xy"[i]),
                         .initial = static_cast<double>(i),
                         .step = 0.001,
                         .help = "Where iMouse points. A drag on the picture sets it too."});
        pass.uniforms.push_back({.name = concat("u_mouse_", "xy"[i]),
                                 .meaning = ChainUniform::Meaning::param,
                                 .param = params.at(i)});
    }
    if (!definition.handle) definition.handle = {params[0], params[1]};
}

bool is_shadertoy(std::string_view source) {
    // An effect of our own kind may have a function of that name too.
    return source.find("mainImage") != source.npos && line_naming(source, "mainImage") > 0 &&
           (source.find("@stage") == source.npos || line_naming(source, "iChannel0") > 0);
}

/// It gets parameters for the channels and the pointer that it reads.
void import_shadertoy(Definition& definition) {
    using Meaning = ChainUniform::Meaning;
    const std::string code = without_prelude(definition.source);
    const auto chain = std::make_shared<Chain>(
        Chain{.passes = {viewport_pass(definition.path)}, .is_filter = true});
    ChainPass& pass = chain->passes[0];
    pass.fragment.add(shadertoy_inputs);
    for (size_t i = 0; i < definition.params.size(); ++i)
        declare_as_uniform(definition.params[i], i, glsl_name(definition.params[i].name), pass);
    const std::string channels = add_channels(definition, code, *chain);
    if (line_naming(code, "iMouse") > 0) {
        add_pointer(definition, pass);
    } else {
        pass.uniforms.push_back({.name = "u_mouse_y", .constant = 1});
    }
    // Before the code, whose macros must not reach into it.
    pass.fragment.add(concat("void o_start() {", shadertoy_start, channels, "\n}"));
    const ZeroedCode zeroed = with_zeros(code);
    pass.fragment.add(zeroed.text, {.path = definition.path, .line = 1});
    if (wraps_main(code)) pass.fragment.add("#undef mainImage");
    pass.fragment.add(concat("void main() {", zeroed.start, shadertoy_main));

    pass.uniforms.push_back({.name = "u_size",
                             .meaning = Meaning::size,
                             .components = 2,
                             .feed = {Feed::Kind::viewport}});
    if (line_naming(code, "iTime iGlobalTime iChannelTime iDate") > 0)
        pass.uniforms.push_back({"iTime", Meaning::time});
    if (line_naming(code, "iFrame") > 0)
        pass.uniforms.push_back({"iFrame", Meaning::tick, ChainUniform::Scalar::whole});

    definition.stages = {{.kind = StageKind::chain,
                          .line = line_naming(code, "mainImage"),
                          .reads_time = chain->reads_time()}};
    definition.chain = chain;
}

}  // namespace

constinit const ForeignFormat shadertoy_format = {"Shadertoy", "A shader from Shadertoy.", "signal",
                                                  is_shadertoy, import_shadertoy};

}  // namespace afterglow
