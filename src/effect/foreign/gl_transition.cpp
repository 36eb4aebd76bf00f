// An effect file in the format of gl-transitions: one `vec4 transition(vec2 uv)` in GLSL ES 1.00,
// and uniforms whose comments give their defaults, as in `uniform float size; // = 0.2`.

#include <algorithm>
#include <cmath>

#include "effect/foreign/foreign.hpp"
#include "effect/foreign/zeroing.hpp"

namespace afterglow {
namespace {

// The triangle of the format's own renderer, since a transition's noise makes much of the last bit
// of its place.
constexpr std::string_view transition_vertex = R"(#version 300 es
out vec2 v_at;
void main() {
    vec2 corner = vec2(gl_VertexID >= 2 ? 4.0 : -1.0, gl_VertexID == 1 ? 4.0 : -1.0);
    gl_Position = vec4(corner, 0.0, 1.0);
    v_at = 0.5 * (corner + 1.0);
})";

// The second picture covers the first, as it does there.
constexpr std::string_view transition_inputs = R"(#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
#define texture2D texture
uniform sampler2D u_from, u_to;
uniform vec2 u_size;
uniform int u_has_picture;
uniform vec3 u_color;
uniform float progress;
float ratio;
in vec2 v_at;
out vec4 o_color;
vec4 getFromColor(vec2 uv) { return texture(u_from, uv); }
vec4 getToColor(vec2 uv) {
    vec2 size = vec2(textureSize(u_to, 0));
    vec2 shown = vec2(size.y * u_size.x, size.x * u_size.y);
    return u_has_picture == 0 ? vec4(u_color, 1.0) : texture(u_to, 0.5 + (uv - 0.5) * min(shown / shown.yx, 1.0));
})";

// Many transitions miss their ends a little, or darken alpha along with the colours.
constexpr std::string_view transition_main = R"(
    vec4 o_from = getFromColor(v_at), o_to = getToColor(v_at);
    o_color = progress <= 0.0 ? o_from : progress >= 1.0 ? o_to : transition(v_at);
    o_color.a = max(o_color.a, min(o_from.a, o_to.a));
})";

/// Free in GLSL ES 1.00, but not in 3.00.
constexpr std::string_view newer_names =
    "active centroid common determinant filter inverse layout modf partition patch resource round "
    "sample sinh cosh smooth tanh texture transpose trunc uint";

constexpr Sampling smooth = {.linear = true, .edge = Sampling::Edge::clamp};

/// What a file declares beside its functions, taken out of its code.
class Globals {
public:
    Globals(Definition& definition, ChainPass& pass) : definition_(definition), pass_(pass) {}

    /// Statements for the start of `main`. A global may start from a uniform, which 3.00 forbids.
    std::string start;

    /// Gives the code that is left, with the same lines.
    std::string take_from(std::string_view source) {
        const std::vector<Token> tokens = tokenize(source);
        std::string code;
        int depth = 0;
        bool is_plain = true;  // whether the statement so far could be a variable's
        std::string_view name;
        for (auto at = tokens.begin(); at != tokens.end(); ++at) {
            const auto until = [&](auto is_last) {
                const char* const first = at->text.data();
                while (at + 1 != tokens.end() && !is_last(at[1].text)) ++at;
                return std::string_view(first, at->text.data() + at->text.size());
            };
            const auto drop = [&code](std::string_view text) {
                code.append(std::ranges::count(text, '\n'), '\n');
            };
            if (at->text == "#") {
                code += until([](std::string_view next) { return next.find('\n') != next.npos; });
            } else if (depth == 0 && at->text == "uniform") {
                bool has_ended = false;
                const std::string_view line = until([&](std::string_view next) {
                    has_ended |= next == ";";
                    return has_ended && next != ";" && !next.starts_with('/') &&
                           next.find_first_not_of(" \t") != next.npos;
                });
                code += add_uniforms(line);
                drop(line);
            } else if (depth == 0 && is_plain && at->text == "=") {
                int inner = 0;
                const std::string_view value = until([&](std::string_view next) {
                    inner += (next == "(") - (next == ")");
                    return inner == 0 && (next == ";" || next == ",");
                });
                start += concat("\n    ", name, ' ', value, ';');
                drop(value);
            } else {
                if (at->kind == TokenKind::name) name = at->text;
                depth += among("( {", at->text) - among(") }", at->text);
                is_plain = among("; }", at->text) || (is_plain && at->text != "const");
                code += at->text;
            }
        }
        return code;
    }

private:
    /// Gives plain variables in their place. A comment holds for each name before it.
    std::string add_uniforms(std::string_view line) {
        std::vector<std::string_view> names;
        std::vector<std::vector<double>> defaults;
        for (const Token& token : tokenize(line)) {
            if (token.kind == TokenKind::name && !among("uniform lowp mediump highp", token.text))
                names.push_back(token.text);
            if (token.kind == TokenKind::comment && token.text.find('=') != token.text.npos)
                defaults.resize(std::max(defaults.size(), names.size()), numbers_in(token.text));
        }
        defaults.resize(names.size());
        std::string variables;
        for (size_t i = 1; i < names.size(); ++i) {
            if (among("progress ratio", names[i])) continue;
            if (names[0] == "sampler2D") {
                add_picture(names[i]);
                continue;
            }
            variables += concat(names[0], ' ', names[i], "; ");
            start += concat("\n    ", names[i], " = ", names[0], '(',
                            add_controls(names[0], names[i], defaults[i]), ");");
        }
        return variables;
    }

    /// From "// = vec2(0.5, 1); and a remark".
    static std::vector<double> numbers_in(std::string_view comment) {
        std::string value(comment.substr(comment.find('=') + 1));
        value = value.substr(0, value.find_first_of(";/)"));
        std::ranges::replace_if(
            value, [](char c) { return c == '(' || c == ',' || c == '*'; }, ' ');
        std::vector<double> numbers;
        for (const std::string_view word : words(value)) {
            if (const auto number = parse_number(word == "true" ? "1" : word))
                numbers.push_back(*number);
        }
        return numbers;
    }

    /// Gives the uniforms that hold its components, with commas between.
    std::string add_controls(std::string_view type, std::string_view name,
                             std::vector<double> numbers) {
        const size_t count = type.find("vec") != type.npos ? type.back() - '0' : 1;
        numbers.resize(count, numbers.empty() ? 0 : numbers.back());
        const auto is_level = [](double number) { return number >= 0 && number <= 1; };
        const bool is_color = type[0] == 'v' && count >= 3 &&
                              std::ranges::all_of(numbers, is_level) &&
                              lowercase(name).find("col") != std::string::npos;
        std::vector<std::string> parts;
        const auto add = [&](Param param) {
            param.help = concat("The transition's ", name, '.');
            const size_t index = add_param(definition_, param);
            declare_as_uniform(param, index, parts.emplace_back(concat("u_control", index)), pass_);
        };
        if (is_color)
            add({std::string(name), Type::color,
                 Color{to_byte(numbers[0]), to_byte(numbers[1]), to_byte(numbers[2])}});
        for (size_t i = is_color ? 3 : 0; i < count; ++i) {
            // The file gives no range, so the slider's is a guess, and any value can be typed.
            const Type own = type[0] == 'b'   ? Type::flag
                             : type[0] == 'i' ? Type::integer
                                              : Type::number;
            const double reach =
                std::max(std::ceil(2 * std::abs(numbers[i])), own == Type::integer ? 8.0 : 1.0);
            add({.name = count == 1 ? std::string(name)
                                    : concat(name, '-', (is_color ? "rgba" : "xyzw")[i % 4]),
                 .type = own,
                 .initial = numbers[i],
                 .min = numbers[i] < 0 ? -reach : 0,
                 .max = reach,
                 .step = own == Type::integer ? 1 : 0.001,
                 .unbounded = true});
        }
        return join(parts, ", ");
    }

    void add_picture(std::string_view name) {
        const size_t param =
            add_param(definition_, {.name = std::string(name),
                                    .type = Type::picture,
                                    .initial = std::string("noise"),
                                    .is_private = true,
                                    .choices = {"noise"},
                                    .help = concat("The transition's ", name, '.')});
        pass_.fragment.add(concat("uniform sampler2D ", name, ';'));
        pass_.textures.push_back(
            {std::string(name), {Feed::Kind::param, static_cast<int>(param)}, smooth});
    }

    Definition& definition_;
    ChainPass& pass_;
};

bool is_gl_transition(std::string_view source) {
    return source.find("@stage") == source.npos && line_naming(source, "transition") > 0 &&
           line_naming(source, "getFromColor getToColor") > 0;
}

void import_gl_transition(Definition& definition) {
    using Meaning = ChainUniform::Meaning;
    const auto chain = std::make_shared<Chain>(
        Chain{.passes = {viewport_pass(definition.path)}, .is_filter = true, .draws_alpha = true});
    ChainPass& pass = chain->passes[0];
    pass.vertex = transition_vertex;
    pass.fragment.add(transition_inputs);
    for (size_t i = 0; i < definition.params.size(); ++i)
        declare_as_uniform(definition.params[i], i, glsl_name(definition.params[i].name), pass);

    const size_t progress =
        add_param(definition, {.name = "progress",
                               .initial = 0.5,
                               .step = 0.01,
                               .help = "0 is the picture so far, and 1 is the second one."});
    const size_t picture = add_param(
        definition, {.name = "picture",
                     .type = Type::picture,
                     .initial = std::string(no_picture),
                     .is_private = true,
                     .choices = {std::string(no_picture), "sample", std::string(opened_picture)},
                     .help = "The second picture."});
    const size_t color = add_param(definition, {.name = "to",
                                                .type = Type::color,
                                                .initial = Color{},
                                                .when = {{picture, {std::string(no_picture)}}},
                                                .help = "The colour that takes its place."});
    pass.textures = {{"u_from", {}, smooth},
                     {"u_to", {Feed::Kind::param, static_cast<int>(picture)}, smooth}};
    pass.uniforms.insert(
        pass.uniforms.end(),
        {{.name = "u_size",
          .meaning = Meaning::size,
          .components = 2,
          .feed = {Feed::Kind::viewport}},
         {.name = "progress", .meaning = Meaning::param, .param = progress},
         {.name = "u_has_picture",
          .meaning = Meaning::param,
          .scalar = ChainUniform::Scalar::whole,
          .param = picture},
         {.name = "u_color", .meaning = Meaning::param, .components = 3, .param = color}});

    Globals globals(definition, pass);
    const std::string source = rename_in(definition.source, [](std::string_view name, bool) {
        return concat(name, among(newer_names, name) ? "_" : "");
    });
    const ZeroedCode zeroed = with_zeros(globals.take_from(source));
    pass.fragment.add(zeroed.text, {.path = definition.path, .line = 1});
    pass.fragment.add(concat("void main() {", zeroed.start, "\n    ratio = u_size.x / u_size.y;",
                             globals.start, transition_main));

    definition.stages = {{.kind = StageKind::chain, .line = line_naming(source, "transition")}};
    definition.roles = {{Role::transition, {picture}}};
    definition.start = "progress:0@0.25~1@0.75";
    definition.clears = true;
    definition.chain = chain;
}

}  // namespace

constinit const ForeignFormat gl_transition_format = {
    "GL transition", "A transition in the format of gl-transitions.", "action", is_gl_transition,
    import_gl_transition};

}  // namespace afterglow
