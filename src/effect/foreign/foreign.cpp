#include "effect/foreign/foreign.hpp"

#include <algorithm>

#include "effect/param_glsl.hpp"

namespace afterglow {
namespace {

/// Whether a comment's words are a line of our header. Others write "@param n number of steps".
bool is_directive(const std::vector<std::string_view>& parts) {
    if (parts[0] != "@param")
        return among("@title @summary @also @about @example @category @screen @moves @handle",
                     parts[0]);
    const auto rest = std::span(parts).subspan(std::min<size_t>(parts.size(), 3));
    const auto is_value = [&](std::string_view word) {
        return parts[2] == "color"    ? parse_color(word).has_value()
               : parts[2] == "flag"   ? parse_value({.type = Type::flag}, word).has_value()
               : parts[2] == "choice" ? rest.size() == 2 || word.find('|') != word.npos
                                      : among("number int", parts[2]) &&
                                            word.find("..") != word.npos && parse_number(rest[0]);
    };
    return std::ranges::any_of(rest, is_value);
}

}  // namespace

const ForeignFormat* foreign_format(std::string_view source) {
    for (const ForeignFormat* format : {&gl_transition_format, &shadertoy_format}) {
        if (format->recognises(source)) return format;
    }
    return nullptr;
}

Result<Header> foreign_header(std::string_view path, std::string_view source) {
    const std::vector<std::string_view> rows = split(source, '\n');
    const auto words_in = [](std::string_view row) {
        return words(row.starts_with("//") ? row.substr(2) : "");
    };
    const auto first = std::ranges::find_if(rows, [&](std::string_view row) {
        const auto parts = words_in(row);
        return !parts.empty() && (parts[0] == "@title" || parts[0] == "@param") &&
               is_directive(parts);
    });
    if (first == rows.end()) return Header{};
    TRY(Header header, split_header(path, source.substr(first->data() - source.data()),
                                    static_cast<int>(first - rows.begin()) + 1));
    std::erase_if(header.directives, [&](const Directive& directive) {
        return !is_directive(words_in(rows[directive.line - 1]));
    });
    return header;
}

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

size_t add_param(Definition& definition, Param param) {
    while (definition.find_param(param.name)) param.name.insert(0, "i-");
    definition.params.push_back(std::move(param));
    return definition.params.size() - 1;
}

void declare_as_uniform(const Param& param, size_t index, const std::string& name,
                        ChainPass& pass) {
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

}  // namespace afterglow
