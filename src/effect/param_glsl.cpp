#include "effect/param_glsl.hpp"

#include "effect/glsl.hpp"

namespace afterglow {

const char* glsl_type(Type type) {
    if (type == Type::number) return "float";
    if (type == Type::flag) return "bool";
    if (type == Type::color) return "vec3";
    return type == Type::picture || type == Type::lut ? "sampler2D" : "int";
}

std::string choice_constant(const Param& param, size_t index) {
    return uppercase(glsl_name(concat(param.name, '_', param.choices[index])));
}

std::string real_literal(double value) {
    const std::string text = format_number(value);
    return text.find_first_of(".e") == text.npos ? text + ".0" : text;
}

}  // namespace afterglow
