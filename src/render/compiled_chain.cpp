#include "render/compiled_chain.hpp"

#include <algorithm>

#include "effect/catalogue.hpp"
#include "gl/driver.hpp"

namespace afterglow {
namespace {

gl::Format gl_format(TargetFormat format) {
    using Kind = TargetFormat::Kind;
    const auto by_channels = [&](GLenum one, GLenum two, GLenum four) {
        return gl::Format{format.channels == 1 ? one : format.channels == 2 ? two : four};
    };
    if (format.kind == Kind::srgb) return gl::Format{GL_SRGB8_ALPHA8};
    if (format.kind == Kind::ten_bits) return gl::Format{GL_RGB10_A2};
    if (format.kind == Kind::half) return by_channels(GL_R16F, GL_RG16F, GL_RGBA16F);
    if (format.kind == Kind::real) return by_channels(GL_R32F, GL_RG32F, GL_RGBA32F);
    return by_channels(GL_R8, GL_RG8, GL_RGBA8);
}

gl::Sampler sampler_for(Sampling sampling) {
    const GLint plain = sampling.linear ? GL_LINEAR : GL_NEAREST;
    const GLint levels = sampling.linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST;
    return {plain, sampling.mipmaps ? levels : plain,
            sampling.edge == Sampling::Edge::repeat   ? gl::Wrap::repeat
            : sampling.edge == Sampling::Edge::mirror ? gl::Wrap::mirror
                                                      : gl::Wrap::clamp};
}

/// Without these, GL would draw black and say nothing.
Result<> check_extensions(const Chain& chain, const ChainPass& pass) {
    using Kind = TargetFormat::Kind;
    const auto need = [&](std::string_view extension, std::string_view use) -> Result<> {
        if (gl::has_extension(extension)) return {};
        return fail(pass.path, ": it ", use, ", and this GPU lacks ", extension);
    };
    const Kind drawn = pass.format.kind;
    if (drawn == Kind::real || (drawn == Kind::half && !gl::draws_half_floats()))
        RETURN_IF_FAILED(need("EXT_color_buffer_float", "draws into floats"));
    for (const auto& [name, feed, sampling] : pass.textures) {
        const bool is_drawn = feed.kind == Feed::Kind::pass || feed.kind == Feed::Kind::feedback;
        if (is_drawn && chain.passes[feed.index].format.kind == Kind::real &&
            (sampling.linear || sampling.mipmaps))
            RETURN_IF_FAILED(need("OES_texture_float_linear", "filters 32-bit floats"));
    }
    return {};
}

}  // namespace

Result<CompiledChain> start_chain(const Chain& chain) {
    CompiledChain compiled{
        {gl::covering_vertex_shader, builtin_source("shaders/engine/chain.frag")}};
    for (const ChainPass& pass : chain.passes) {
        RETURN_IF_FAILED(check_extensions(chain, pass));
        compiled.passes.push_back({{pass.vertex, pass.fragment.text()}, gl_format(pass.format)});
        for (const ChainTexture& read : pass.textures)
            compiled.passes.back().samplers.push_back(sampler_for(read.sampling));
    }
    using enum Sampling::Edge;
    for (const Sampling::Edge edge : {repeat, clamp, mirror}) {
        if (chain.edge_param) compiled.by_edge.push_back(sampler_for({true, true, edge}));
    }
    for (int i = 0; i < std::ssize(chain.pictures); ++i) {
        const Image& picture = chain.pictures[i];
        if (std::max(picture.width(), picture.height()) > gl::largest_texture()) {
            return fail("one of its pictures is ", format_size(picture.size()),
                        ", larger than this GPU's largest texture");
        }
        compiled.pictures.emplace_back(picture, chain.needs_mipmaps({Feed::Kind::picture, i}));
    }
    return compiled;
}

Result<> check_programs(const Chain& chain, const CompiledChain& compiled) {
    for (size_t i = 0; i < chain.passes.size(); ++i) {
        const Result<> linked = compiled.passes[i].program.check();
        if (linked) continue;
        const ChainPass& pass = chain.passes[i];
        const std::string fault = pass.fragment.explain(linked.error().message);
        if (fault.starts_with(pass.path)) return fail(fault);
        return fail(pass.path, ": GLES 3 cannot run it: ", fault);
    }
    return compiled.copier.check();
}

}  // namespace afterglow
