#include "importer/border.hpp"

#include <algorithm>
#include <set>

namespace afterglow {
namespace {

// A sampler can be handed from function to function, so a number goes with each wherever it does:
// 0 for no border, and else 1 for the nearest texel, 2 for linear, and 3 with mipmaps too.
constexpr std::string_view bordered_reads = R"(
float border_share(sampler2D s, int edge, vec2 at, float level) {
    if (edge == 0) return 1.0;
    if (edge == 1) return float(min(at.x, at.y) >= 0.0 && max(at.x, at.y) < 1.0);
    vec2 size = vec2(textureSize(s, 0));
    if (edge == 3) size = max(size * exp2(-max(level, 0.0)), 1.0);
    vec2 share = clamp(min(at, 1.0 - at) * size + 0.5, 0.0, 1.0);
    return share.x * share.y;
}
vec4 border_texture(sampler2D s, int edge, vec2 at) {
    return texture(s, at) * border_share(s, edge, at, 0.0);
}
vec4 border_textureLod(sampler2D s, int edge, vec2 at, float level) {
    return textureLod(s, at, level) * border_share(s, edge, at, level);
}
vec4 border_textureGrad(sampler2D s, int edge, vec2 at, vec2 dx, vec2 dy) {
    return textureGrad(s, at, dx, dy) * border_share(s, edge, at, 0.0);
}
vec4 border_textureProj(sampler2D s, int edge, vec3 at) { return border_texture(s, edge, at.xy / at.z); }
vec4 border_textureProj(sampler2D s, int edge, vec4 at) { return border_texture(s, edge, at.xy / at.w); }
#define border_moved(s, edge, at, by) border_share(s, edge, (at) + vec2(by) / vec2(textureSize(s, 0)), 0.0)
#define border_textureOffset(s, edge, at, by) (textureOffset(s, at, by) * border_moved(s, edge, at, by))
#define border_textureLodOffset(s, edge, at, level, by) (textureLodOffset(s, at, level, by) * border_moved(s, edge, at, by))
)";

constexpr std::string_view biased_read = R"(
vec4 border_texture(sampler2D s, int edge, vec2 at, float bias) {
    return texture(s, at, bias) * border_share(s, edge, at, 0.0);
}
)";

constexpr std::array filtered_reads = {"texture",     "textureLod",    "textureGrad",
                                       "textureProj", "textureOffset", "textureLodOffset"};

int edge_number(Sampling sampling) {
    if (sampling.edge != Sampling::Edge::border) return 0;
    return !sampling.linear ? 1 : sampling.mipmaps ? 3 : 2;
}

}  // namespace

std::string with_borders(std::string_view code, std::span<const ChainTexture> textures,
                         ShaderStage stage) {
    const auto has_border = [](const ChainTexture& read) { return edge_number(read.sampling) > 0; };
    if (std::ranges::none_of(textures, has_border) || code.find("sampler2D") == code.npos)
        return std::string(code);

    std::string written = concat(bordered_reads, stage == ShaderStage::fragment ? biased_read : "");
    std::set<std::string_view> own_functions;
    std::vector<std::string_view> handed;  // the samplers among a function's parameters
    std::vector<bool> calls;  // for each open bracket, whether samplers there get a number
    int depth = 0;
    std::string_view previous;
    const std::vector<Token> tokens = tokenize(code);
    for (size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view text = tokens[i].text;
        const auto is_filtered = [](std::string_view name) {
            return std::ranges::count(filtered_reads, name) > 0;
        };
        const bool is_called = i + 1 < tokens.size() && tokens[i + 1].text == "(";
        if (is_called && depth == 0 && calls.empty() && previous != "=") own_functions.insert(text);
        written += concat(is_called && is_filtered(text) ? "border_" : "", text);
        if (tokens[i].kind <= TokenKind::comment) continue;

        if (text == "(") calls.push_back(is_filtered(previous) || own_functions.contains(previous));
        if (text == ")" && !calls.empty()) calls.pop_back();
        if (text == "{") ++depth;
        if (text == "}" && --depth == 0) handed.clear();
        const auto uniform = std::ranges::find(textures, text, &ChainTexture::name);
        const bool gets_number = !calls.empty() && calls.back() && previous != ".";
        if (gets_number && previous == "sampler2D") {
            handed.push_back(text);
            written += concat(", int edge_of", handed.size());
        } else if (gets_number && uniform != textures.end()) {
            written += concat(", ", edge_number(uniform->sampling));
        } else if (const auto own = std::ranges::find(handed, text);
                   gets_number && own != handed.end()) {
            written += concat(", edge_of", own - handed.begin() + 1);
        }
        previous = text;
    }
    return written;
}

}  // namespace afterglow
