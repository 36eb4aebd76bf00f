#include "effect/chain.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace afterglow {
namespace {

constexpr std::string_view chain_vertex_shader = R"(#version 300 es
uniform mat4 u_projection;
out vec2 v_at;
void main() {
    v_at = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = u_projection * vec4(v_at, 0.0, 1.0);
})";

bool any_texture(const Chain& chain, const auto& test) {
    return std::ranges::any_of(chain.passes, [&](const ChainPass& pass) {
        return std::ranges::any_of(pass.textures, test);
    });
}

}  // namespace

int TargetFormat::bytes() const {
    return channels * (kind == Kind::real ? 4 : kind == Kind::half ? 2 : 1);
}

bool Chain::reads(Feed feed) const {
    return any_texture(*this, [feed](const ChainTexture& read) { return read.feed == feed; });
}

bool Chain::needs_mipmaps(Feed feed) const {
    return any_texture(*this, [feed](const ChainTexture& read) {
        return read.feed == feed && read.sampling.mipmaps;
    });
}

bool Chain::reads_time() const {
    return std::ranges::any_of(passes, [](const ChainPass& pass) {
        return std::ranges::any_of(pass.uniforms, [](const ChainUniform& uniform) {
            return uniform.meaning == ChainUniform::Meaning::tick ||
                   uniform.meaning == ChainUniform::Meaning::time;
        });
    });
}

std::vector<bool> Chain::replayed() const {
    std::vector<bool> needed(passes.size());
    for (int i = static_cast<int>(passes.size()) - 1; i >= 0; --i) {
        if (reads({Feed::Kind::feedback, i})) needed[i] = true;
        for (const ChainTexture& read : passes[i].textures) {
            if (needed[i] && read.feed.kind == Feed::Kind::pass) needed[read.feed.index] = true;
        }
    }
    return needed;
}

int Chain::memory() const {
    int ticks = 0;
    for (const ChainPass& pass : passes) {
        for (const ChainTexture& read : pass.textures) {
            if (read.feed.kind == Feed::Kind::feedback) return longest_memory;
            if (read.feed.kind == Feed::Kind::input) ticks = std::max(ticks, read.feed.index);
        }
    }
    return ticks;
}

std::vector<Size> Chain::sizes(Size input, Size viewport) const {
    const auto side = [this](ChainScale scale, int source, int whole) {
        const int base = scale.base == ChainScale::Base::source     ? source
                         : scale.base == ChainScale::Base::viewport ? whole
                                                                    : 1;
        const float length = static_cast<float>(base) * scale.factor + (truncates ? 0.0F : 0.5F);
        return static_cast<int>(std::clamp(length, 1.0F, limits::side + 1.0F));
    };
    std::vector<Size> all;
    for (const ChainPass& pass : passes) {
        input = {side(pass.scale[0], input.width, viewport.width),
                 side(pass.scale[1], input.height, viewport.height)};
        all.push_back(input);
    }
    return all;
}

ChainPass viewport_pass(std::string path) {
    const ChainScale whole{ChainScale::Base::viewport};
    return {.path = std::move(path),
            .vertex = std::string(chain_vertex_shader),
            .scale = {whole, whole},
            .uniforms = {{"u_projection", ChainUniform::Meaning::projection}}};
}

}  // namespace afterglow
