#include "port/translate.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <vector>

#include "effect/glsl.hpp"

namespace afterglow::port {
namespace {

// Free in GLSL ES, but not there.
constexpr std::string_view taken_in_love =
    "number effect position Image Texel noise1 noise2 noise3 noise4 shadow2D texture2D";
constexpr std::string_view taken_in_godot =
    "PI TAU E TIME UV COLOR NORMAL VERTEX TEXTURE LIGHT fragment vertex light global instance "
    "source_color target_size group_uniforms render_mode shader_type fma";
constexpr std::string_view taken_in_hlsl =
    "line point triangle linear vector matrix string pass technique shared register compile "
    "target_size export groupshared precise snorm unorm dword sampler vert frag lerp frac saturate "
    "rsqrt atan2 "
    "fmod mul mad rcp lit dst clip noise ddx ddy sincos";

constexpr std::string_view scalar_types = "bool int uint float";
constexpr std::string_view vector_types =
    "vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 bvec2 bvec3 bvec4";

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

bool among(std::string_view list, std::string_view word) {
    return std::ranges::count(words(list), word) > 0;
}

/// A token, with the spaces and comments before it. It is rewritten in `written` alone.
struct Word {
    std::string blank;
    std::string_view text;
    TokenKind kind;
    std::string written;
    int depth;  ///< how many brackets of any kind are open around it
};

class Translator {
public:
    explicit Translator(std::string_view source) {
        // With an empty word at each end, every real one has neighbours.
        words_.push_back({.kind = TokenKind::space, .depth = -1});
        std::string blank;
        int depth = 0;
        for (const auto& [kind, text] : tokenize(source)) {
            if (kind <= TokenKind::comment) {
                blank += text;
                continue;
            }
            depth -= among(") } ]", text);
            words_.push_back({std::exchange(blank, {}), text, kind, std::string(text), depth});
            depth += among("( { [", text);
        }
        words_.push_back({.blank = blank, .kind = TokenKind::space, .depth = -1});
    }

    void avoid(std::string_view taken) {
        for (size_t i = 1; i < last(); ++i) {
            if (is_name(i) && among(taken, words_[i].text)) words_[i].written += '_';
        }
    }

    /// Godot lets no local variable hide a name of the file's, and HLSL none hide a function.
    void unhide() {
        std::set<std::string_view> globals;
        for (size_t i = 1; i < last(); ++i) {
            if (is_name(i) && (is_called(i) || (declares(i) && words_[i].depth == 0))) {
                globals.insert(words_[i].text);
            }
        }
        for (size_t i = 1; i < last(); ++i) {
            if (declares(i) && words_[i].depth > 0 && globals.contains(words_[i].text)) {
                rename_local(i);
            }
        }
    }

    /// Godot's reference shows the suffix 'u' on decimal numbers only.
    void write_unsigned_in_decimal() {
        for (Word& word : words_) {
            if (!word.text.starts_with("0x") || !word.text.ends_with('u')) continue;
            word.written = concat(std::strtoull(word.written.c_str(), nullptr, 16), 'u');
        }
    }

    void to_hlsl() {
        for (size_t i = 1; i < last(); ++i) {
            if (is_name(i)) respell(i);
        }
        for (size_t i = 1; i < last(); ++i) {
            if (among(vector_types, words_[i].text) && is_called(i) && argument_count(i) == 1) {
                write_as_cast(i);
            }
        }
        for (size_t i = 1; i < last(); ++i) {
            if (is_equality(i)) reduce_comparison(i);
        }
        for (const std::string_view macro : hlsl_macros) {
            if (std::ranges::count(words_, macro.substr(0, macro.find('(')), &Word::text) > 0) {
                words_[0].written += concat("#define ", macro, "\n\n");
            }
        }
    }

    [[nodiscard]] std::string text() const {
        std::string text;
        for (const Word& word : words_) text += word.blank + word.written;
        return text;
    }

private:
    [[nodiscard]] size_t last() const { return words_.size() - 1; }
    [[nodiscard]] bool is_called(size_t i) const { return words_[i + 1].text == "("; }

    [[nodiscard]] bool is_name(size_t i) const {
        return words_[i].kind == TokenKind::name && words_[i - 1].text != ".";
    }

    [[nodiscard]] bool declares(size_t i) const {
        const std::string_view type = words_[i - 1].text;
        return is_name(i) && (among(scalar_types, type) || among(vector_types, type));
    }

    /// The first word after `from` that lies outside `depth` brackets.
    [[nodiscard]] size_t leaving(size_t from, int depth) const {
        while (words_[++from].depth >= depth) continue;
        return from;
    }

    [[nodiscard]] size_t closing(size_t open) const {
        return leaving(open, words_[open].depth + 1);
    }

    [[nodiscard]] int argument_count(size_t name) const {
        int count = 1;
        for (size_t i = name + 2, end = closing(name + 1); i < end; ++i) {
            count += words_[i].text == "," && words_[i].depth == words_[name].depth + 1;
        }
        return count;
    }

    void rename_local(size_t declared) {
        const Word& name = words_[declared];
        size_t end = leaving(declared, name.depth);
        // The scope of a function's parameter or a loop's counter runs on through the body.
        if (words_[end].text == ")" && words_[end + 1].text == "{") {
            end = closing(end + 1);
        } else if (words_[end].text == ")") {
            while (words_[end].text != ";") ++end;
        }
        // Within its own initialiser, the name is still the outer one.
        size_t start = declared + 1;
        if (words_[start].text == "=") {
            while (words_[start].text != ";") ++start;
        }
        words_[declared].written = concat(name.text, "_here");
        for (size_t i = start; i < end; ++i) {
            if (is_name(i) && !is_called(i) && words_[i].text == name.text) {
                words_[i].written = name.written;
            }
        }
    }

    void respell(size_t i) {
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
        Word& word = words_[i];
        if (among(vector_types, word.text)) {
            const char first = word.text[0];
            word.written = first == 'v'   ? "float"
                           : first == 'i' ? "int"
                           : first == 'u' ? "uint"
                                          : "bool";
            word.written += word.text.back();
        } else if (word.text == "const" && word.depth == 0) {
            word.written = "static const";  // or it would be a uniform
        } else if (is_called(i) && functions.contains(word.text)) {
            word.written = functions.at(word.text);
        } else if (is_called(i) && word.text == "atan" && argument_count(i) == 2) {
            word.written = "atan2";
        }
    }

    /// HLSL has no constructor that spreads one number over a vector, but its casts do.
    void write_as_cast(size_t type) {
        const size_t close = closing(type + 1);
        words_[type].written = concat('(', words_[type].written, ')');
        if (close == type + 3) {
            words_[type + 1].written.clear();
            words_[close].written.clear();
        }
        if (among(". [", words_[close + 1].text)) {
            words_[type].written.insert(0, "(");
            words_[close].written += ')';
        }
    }

    /// Whether words i and i + 1 are == or !=.
    [[nodiscard]] bool is_equality(size_t i) const {
        return among("= !", words_[i].text) && words_[i + 1].text == "=" &&
               words_[i + 1].blank.empty();
    }

    /// Whether words `first` to `last` are plainly not a vector.
    [[nodiscard]] bool is_scalar(size_t first, size_t last) const {
        bool scalar = true;
        for (size_t i = first; i <= last; ++i) {
            if (words_[i].kind != TokenKind::name) continue;
            if (words_[i - 1].text == ".") {
                scalar = scalar && words_[i].text.size() == 1;
            } else if (words_[i + 1].text != ".") {
                scalar = scalar && !may_be_vector(words_[i].text);
            }
        }
        return scalar;
    }

    [[nodiscard]] bool may_be_vector(std::string_view name) const {
        for (size_t i = 1; i < last(); ++i) {
            if (words_[i].text == name && among(vector_types, words_[i - 1].text)) return true;
        }
        return among(vector_types, name);
    }

    /// GLSL compares whole vectors, and HLSL each component.
    void reduce_comparison(size_t sign) {
        const auto ends_operand = [&](size_t i) {
            const int depth = words_[sign].depth;
            return words_[i].depth < depth ||
                   (words_[i].depth == depth && among("& | ^ ? : , ; = return", words_[i].text));
        };
        size_t first = sign;
        while (!ends_operand(first - 1)) --first;
        size_t last = sign + 1;
        while (!ends_operand(last + 1)) ++last;
        if (is_scalar(first, sign - 1) || is_scalar(sign + 2, last)) return;
        words_[first].written.insert(0, words_[sign].text == "=" ? "all(" : "any(");
        words_[last].written += ')';
    }

    std::vector<Word> words_;
};

}  // namespace

std::string translate(std::string_view glsl, Dialect dialect) {
    Translator translator(glsl);
    if (dialect == Dialect::love) translator.avoid(taken_in_love);
    if (dialect == Dialect::godot) {
        translator.avoid(taken_in_godot);
        translator.unhide();
        translator.write_unsigned_in_decimal();
    }
    if (dialect == Dialect::hlsl) {
        translator.avoid(taken_in_hlsl);
        translator.unhide();
        translator.to_hlsl();
    }
    return translator.text();
}

}  // namespace afterglow::port
