#include "importer/es_compiler.hpp"

#include <numeric>
#include <span>

#include "core/text.hpp"

namespace afterglow {

using spirv_cross::SPIRConstant;
using spirv_cross::SPIRType;

EsCompiler::EsCompiler(std::vector<uint32_t> words) : CompilerGLSL(std::move(words)) {
    options.version = 300;
    options.es = true;
    options.emit_uniform_buffer_as_plain_uniforms = true;
    options.flatten_multidimensional_arrays = true;
    options.force_zero_initialized_variables = true;  // as WebGL does
    options.fragment.default_float_precision = Options::Highp;
    flatten_constants();
}

// GLSL ES 3.00 has no arrays of arrays. SPIRV-Cross flattens such variables and their indices, but
// not the constructors and constants that fill them, which is how shaders write their phosphor
// masks.

void EsCompiler::emit_instruction(const spirv_cross::Instruction& instruction) {
    const std::span<const uint32_t> words(stream(instruction), instruction.length);
    if (instruction.op != spv::OpCompositeConstruct || get<SPIRType>(words[0]).array.size() < 2)
        return CompilerGLSL::emit_instruction(instruction);
    const auto& type = get<SPIRType>(words[0]);
    // The outermost length comes last.
    const uint32_t row_length =
        std::reduce(type.array.begin(), type.array.end() - 1, 1U, std::multiplies());
    std::vector<std::string> elements;
    for (const uint32_t row : words.subspan(2)) {
        for (uint32_t i = 0; i < row_length; ++i)
            elements.push_back(concat(to_enclosed_expression(row), '[', i, ']'));
    }
    emit_op(words[0], words[1], concat(type_to_glsl(type), "[](", join(elements, ", "), ')'),
            false);
}

void EsCompiler::flatten_constants() {
    std::vector<uint32_t> nested;
    ir.for_each_typed_id<SPIRConstant>([&](uint32_t id, const SPIRConstant& constant) {
        if (get<SPIRType>(constant.constant_type).array.size() > 1) nested.push_back(id);
    });
    // A constant comes after its parts, so those are flat by then.
    for (const uint32_t id : nested) {
        auto& constant = get<SPIRConstant>(id);
        decltype(constant.subconstants) elements;
        for (const uint32_t row : constant.subconstants) {
            for (const uint32_t element : get<SPIRConstant>(row).subconstants)
                elements.push_back(element);
        }
        SPIRType flat = get<SPIRType>(get<SPIRConstant>(constant.subconstants[0]).constant_type);
        flat.array = {static_cast<uint32_t>(elements.size())};
        flat.array_size_literal = {true};
        constant.subconstants = std::move(elements);
        constant.constant_type = ir.increase_bound_by(1);
        // For a struct, this is the type that has its name.
        const spirv_cross::ID named = flat.self;
        set<SPIRType>(constant.constant_type, std::move(flat)).self = named;
    }
}

}  // namespace afterglow
