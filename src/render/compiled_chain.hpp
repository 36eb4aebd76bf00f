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

    std::vector<Pass> passes;
    std::vector<gl::Texture> pictures;
    /// shaders/engine/chain.frag
    gl::Program copier;
};

/// An error names the shader's file, or what this GPU lacks.
Result<CompiledChain> compile_chain(const Chain& chain);

}  // namespace afterglow
