// What a chain of foreign shaders needs on the GPU, apart from its targets.
#pragma once

#include "effect/chain.hpp"
#include "gl/program.hpp"
#include "gl/sampler.hpp"

namespace afterglow {

struct CompiledChain {
    struct Pass {
        gl::Program program;
        gl::Format format;
        /// One for each of its textures.
        std::vector<gl::Sampler> samplers;
    };

    /// shaders/engine/chain.frag
    gl::Program copier;
    std::vector<Pass> passes;
    std::vector<gl::Texture> pictures;
    /// For each choice of Chain::edge_param.
    std::vector<gl::Sampler> by_edge;
};

/// Its programs may still be linking. An error says what this GPU lacks.
Result<CompiledChain> start_chain(const Chain& chain);

/// Waits for them. An error names the shader's file.
Result<> check_programs(const Chain& chain, const CompiledChain& compiled);

}  // namespace afterglow
