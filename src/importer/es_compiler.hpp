// SPIRV-Cross, set up to write GLSL ES 3.00.
#pragma once

#include <spirv_glsl.hpp>

namespace afterglow {

/// It throws a spirv_cross::CompilerError where a shader needs more than GLES 3 has.
class EsCompiler : public spirv_cross::CompilerGLSL {
public:
    explicit EsCompiler(std::vector<uint32_t> words);

protected:
    void emit_instruction(const spirv_cross::Instruction& instruction) override;

private:
    void flatten_constants();
};

}  // namespace afterglow
