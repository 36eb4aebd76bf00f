#include "port/print/translate.hpp"

#include <array>
#include <cstdlib>
#include <map>
#include <set>

namespace afterglow::port {
namespace {

// Free in GLSL ES, but not there.
constexpr std::string_view taken_in_godot =
    "PI TAU E TIME UV COLOR NORMAL VERTEX TEXTURE LIGHT fragment vertex light global instance "
    "source_color target_size group_uniforms render_mode shader_type fma";
constexpr std::string_view taken_in_hlsl =
    "line point triangle linear vector matrix string pass technique shared register compile "
    "target_size export groupshared precise snorm unorm dword sampler vert frag lerp frac saturate "
    "rsqrt atan2 "
    "fmod mul mad rcp lit dst clip noise ddx ddy sincos";

/// GLSL's functions that HLSL lacks. Its own fmod() rounds the other way.
constexpr std::array<std::string_view, 8> hlsl_macros = {
    "mod(x, y) ((x) - (y) * floor((x) / (y)))",
    "lessThan(x, y) ((x) < (y))",
    "lessThanEqual(x, y) ((x) <= (y))",
    "greaterThan(x, y) ((x) > (y))",
    "greaterThanEqual(x, y) ((x) >= (y))",
    "equal(x, y) ((x) == (y))",
    "notEqual(x, y) ((x) != (y))",
    "not(x) (!(x))",
};

/// What binds less tightly than a comparison or a bitwise operator.
constexpr std::string_view operand_ends = "& | ^ ? : , ; = return";

void rename_local(Words& code, size_t declared) {
    const auto next_semicolon = [&code](size_t from) { return code.after(from, ";").last + 1; };
    Word& name = code[declared];
    size_t end = code.leaving(declared, name.depth);
    // The scope of a function's parameter or a loop's counter runs on through the body.
    if (code[end].text == ")") {
        end = code[end + 1].text == "{" ? code.closing(end + 1) : next_semicolon(end);
    }
    // Within its own initialiser, the name is still the outer one.
    const size_t start = code[declared + 1].text == "=" ? next_semicolon(declared) : declared;
    name.written = concat(name.text, "_here");
    for (size_t i = start; i < end; ++i) {
        if (code.is_name(i) && !code.is_called(i) && code[i].text == name.text) {
            code[i].written = name.written;
        }
    }
}

/// Godot lets no local variable hide a name of the file's, and HLSL none hide a function.
void unhide(Words& code) {
    std::set<std::string_view> globals;
    for (size_t i = 1; i < code.end(); ++i) {
        if (code.is_name(i) && (code.is_called(i) || (code.is_declared(i) && code[i].depth == 0))) {
            globals.insert(code[i].text);
        }
    }
    for (size_t i = 1; i < code.end(); ++i) {
        if (code.is_declared(i) && code[i].depth > 0 && globals.contains(code[i].text)) {
            rename_local(code, i);
        }
    }
}

/// Godot's &, | and ^ take no scalar beside a vector.
void spread_bitwise_operand(Words& code, size_t sign) {
    const std::string_view text = code[sign].text;
    if (code[sign - 1].text == text || code[sign + 1].text == text || code[sign + 1].text == "=")
        return;
    const Phrase left = code.before(sign, operand_ends);
    const Phrase right = code.after(sign, operand_ends);
    const std::string left_type = code.vector_type(left);
    const std::string right_type = code.vector_type(right);
    if (left_type.empty() && !right_type.empty()) code.wrap(left, right_type);
    if (right_type.empty() && !left_type.empty()) code.wrap(right, left_type);
}

/// Before 4.4, Godot groups a chain of ?: from the left.
void bracket_chained_choice(Words& code, size_t colon) {
    const Phrase rest = code.after(colon, ", ;");
    if (code.after(colon, "? , ;").last < rest.last) code.wrap(rest, "");
}

void spell_in_hlsl(Words& code, size_t i) {
    static const std::map<std::string_view, std::string_view> functions = {
        {"mix", "lerp"},
        {"fract", "frac"},
        {"inversesqrt", "rsqrt"},
        {"roundEven", "round"},
        {"floatBitsToInt", "asint"},
        {"floatBitsToUint", "asuint"},
        {"intBitsToFloat", "asfloat"},
        {"uintBitsToFloat", "asfloat"},
    };
    static const std::map<char, std::string_view> elements = {
        {'v', "float"}, {'i', "int"}, {'u', "uint"}, {'b', "bool"}};
    Word& word = code[i];
    if (is_vector_type(word.text)) {
        word.written = concat(elements.at(word.text.front()), word.text.back());
    } else if (word.text == "const" && word.depth == 0) {
        word.written = "static const";  // or it would be a uniform
    } else if (code.is_called(i) && functions.contains(word.text)) {
        word.written = functions.at(word.text);
    } else if (code.is_called(i) && word.text == "atan" && code.argument_count(i) == 2) {
        word.written = "atan2";
    }
}

/// HLSL's constructors neither spread a scalar nor shorten a vector, but its casts do.
void write_as_cast(Words& code, size_t type) {
    const size_t close = code.closing(type + 1);
    if (code.vector_type({type + 2, close - 1}).ends_with(code[type].text.back())) return;
    code.wrap({type, type}, "");
    if (close == type + 3) {
        code[type + 1].written.clear();
        code[close].written.clear();
    }
    if (among(". [", code[close + 1].text)) code.wrap({type, close}, "");
}

/// GLSL's == and != compare whole vectors, and HLSL's each component.
void reduce_comparison(Words& code, size_t sign) {
    const Phrase left = code.before(sign, operand_ends);
    if (code.vector_type(left).empty()) return;
    code.wrap({left.first, code.after(sign + 1, operand_ends).last},
              code[sign].text == "=" ? "all" : "any");
}

/// A compiler unrolls what it can, and for loops within loops that may take minutes. One that
/// indexes a vector may need it.
void keep_loop(Words& code, size_t keyword) {
    const size_t body = code.closing(keyword + 1) + 1;
    const size_t end = code[body].text == "{" ? code.closing(body) : code.after(body - 1, ";").last;
    for (size_t i = body; i < end; ++i) {
        if (code[i].text == "[") return;
    }
    code[keyword].written = "[loop] for";
}

}  // namespace

void avoid(Words& code, std::string_view taken) {
    for (size_t i = 1; i < code.end(); ++i) {
        if (code.is_name(i) && among(taken, code[i].text)) code[i].written += '_';
    }
}

void to_godot(Words& code) {
    avoid(code, taken_in_godot);
    unhide(code);
    for (size_t i = 1; i < code.end(); ++i) {
        // Its reference shows the suffix 'u' on decimal numbers only.
        if (code[i].text.starts_with("0x") && code[i].text.ends_with('u')) {
            code[i].written = concat(std::strtoull(code[i].written.c_str(), nullptr, 16), 'u');
        }
    }
    for (size_t i = 1; i < code.end(); ++i) {
        if (among("& | ^", code[i].text)) spread_bitwise_operand(code, i);
    }
    for (size_t i = 1; i < code.end(); ++i) {
        if (code[i].text == ":") bracket_chained_choice(code, i);
    }
}

void to_hlsl(Words& code) {
    avoid(code, taken_in_hlsl);
    unhide(code);
    std::set<std::string_view> called;
    for (size_t i = 1; i < code.end(); ++i) {
        if (code.is_name(i)) spell_in_hlsl(code, i);
        if (code.is_called(i)) called.insert(code[i].text);
        if (code[i].text == "for") keep_loop(code, i);
    }
    for (size_t i = 1; i < code.end(); ++i) {
        if (is_vector_type(code[i].text) && code.is_called(i) && code.argument_count(i) == 1) {
            write_as_cast(code, i);
        }
    }
    for (size_t i = 1; i < code.end(); ++i) {
        if (among("= !", code[i].text) && code[i + 1].text == "=") reduce_comparison(code, i);
    }
    for (const std::string_view macro : hlsl_macros) {
        if (called.contains(macro.substr(0, macro.find('(')))) {
            code[0].written += concat("#define ", macro, "\n\n");
        }
    }
}

}  // namespace afterglow::port
