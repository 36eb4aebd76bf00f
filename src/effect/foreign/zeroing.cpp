#include "effect/foreign/zeroing.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "effect/glsl.hpp"

namespace afterglow {
namespace {

bool is_basic_type(std::string_view name) {
    static const auto types = words(
        "float int uint bool vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 bvec2 bvec3 bvec4 "
        "mat2 mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4");
    return std::ranges::count(types, name) > 0;
}

/// Walks the code's words without preprocessing it, and notes what is to follow some of them.
class Zeroer {
public:
    explicit Zeroer(std::string_view source) : source_(source) {
        bool in_directive = false;
        bool joins = false;
        for (const Token& token : tokenize(source)) {
            const bool breaks =
                token.kind == TokenKind::space && token.text.find('\n') != source.npos;
            if (breaks && !joins && std::exchange(in_directive, false))
                words_.push_back(token.text.substr(token.text.find('\n'), 1));
            joins = token.text == "\\";
            in_directive |= token.text == "#";
            if (token.kind > TokenKind::comment && !joins) words_.push_back(token.text);
        }
    }

    ZeroedCode run() {
        for (size_t i = 0; i < words_.size(); ++i) {
            if (at(i) != "#") {
                read(i);
                continue;
            }
            // What a macro's body declares is left as it is.
            read_directive(i);
            while (i < words_.size() && at(i) != "\n") ++i;
        }
        size_t copied = 0;
        for (const auto& [word, addition] : additions_) {
            const size_t end = words_[word].data() + words_[word].size() - source_.data();
            code_.text += concat(source_.substr(copied, end - copied), addition);
            copied = end;
        }
        code_.text += source_.substr(copied);
        return std::move(code_);
    }

private:
    struct Place {
        /// For each open brace, the name of its struct or "".
        std::vector<std::string_view> scopes;
        int brackets = 0;
    };

    /// "" beyond either end, and "\n" for the end of a directive.
    [[nodiscard]] std::string_view at(size_t i) const { return i < words_.size() ? words_[i] : ""; }

    void read(size_t i) {
        const std::string_view word = at(i);
        place_.brackets += word == "(" ? 1 : word == ")" ? -1 : 0;
        if (word == "{") {
            const bool is_named = opens_struct_.contains(at(i - 2));
            if (is_named) structs_.erase(at(i - 1));
            place_.scopes.push_back(is_named                            ? at(i - 1)
                                    : opens_struct_.contains(at(i - 1)) ? "struct"
                                                                        : "");
            if (place_.scopes.size() == 1 && at(i - 1) == ")") additions_[i] += outputs_;
        }
        if (word == "{" || word == ";") outputs_.clear();
        if (word == "}" && !place_.scopes.empty()) close_scope(i);
        if (zero_of(word).empty() || (!place_.scopes.empty() && !place_.scopes.back().empty()))
            return;

        size_t before = i - 1;
        if (at(before) == "highp" || at(before) == "mediump" || at(before) == "lowp") --before;
        const std::string_view opening = at(before);
        if (opening == "out" && !in_conditional_parameter() &&
            (at(i + 2) == "," || at(i + 2) == ")"))
            outputs_ += concat(' ', at(i + 1), " = ", zero_of(word), ';');
        const bool starts_statement = opening.empty() || opening == ";" || opening == "{" ||
                                      opening == "}" || opening == "\n" || opening == ":";
        if ((starts_statement && place_.brackets == 0) ||
            (opening == "(" && at(before - 1) == "for"))
            read_declaration(i, opening == "(");
    }

    [[nodiscard]] bool in_conditional_parameter() const {
        return !conditions_.empty() && conditions_.back().brackets > 0;
    }

    void read_directive(size_t i) {
        const std::string_view directive = at(i + 1);
        const std::string_view name = at(i + 2);
        if (directive.starts_with("if")) conditions_.push_back(place_);
        // Each branch starts from where the first one did.
        if (directive.starts_with("el") && !conditions_.empty()) place_ = conditions_.back();
        if (directive == "endif" && !conditions_.empty()) conditions_.pop_back();
        if (directive != "define" && directive != "undef") return;
        // A name that has more than one meaning is left alone.
        const bool is_new = macros_.insert(name).second && structs_.erase(name) == 0;
        aliases_.erase(name);
        if (is_new && at(i + 4) == "\n" && is_basic_type(at(i + 3))) aliases_.insert(name);
        if (at(i + 3) == "struct") opens_struct_.insert(name);
    }

    /// A uniform that is never set is zero, whatever its members.
    void close_scope(size_t i) {
        const std::string_view name = place_.scopes.back();
        place_.scopes.pop_back();
        if (name.empty() || name == "struct" || !place_.scopes.empty() || at(i + 1) != ";" ||
            macros_.contains(name))
            return;
        structs_.insert(name);
        additions_[i + 1] += concat(" uniform ", name, ' ', zero_of(name), ';');
    }

    /// Empty if it is no type.
    [[nodiscard]] std::string zero_of(std::string_view type) const {
        if (is_basic_type(type) || aliases_.contains(type)) return concat(type, "(0)");
        return structs_.contains(type) ? concat("u_zero_", type) : "";
    }

    /// The first word from `i` that is one of these signs and in no bracket of its own; or the end.
    [[nodiscard]] size_t find_sign(size_t i, std::string_view signs) const {
        for (int depth = 0; i < words_.size() && at(i) != "\n" && depth >= 0; ++i) {
            if (depth == 0 && signs.find(at(i)) != signs.npos) return i;
            depth += at(i) == "(" || at(i) == "[" ? 1 : at(i) == ")" || at(i) == "]" ? -1 : 0;
        }
        return words_.size();
    }

    /// "TYPE[N] a, b[N], c = …;"
    void read_declaration(size_t i, bool starts_loop) {
        const std::string_view type = at(i++);
        const auto skip_length = [&] {
            if (at(i) != "[") return false;
            i = find_sign(i + 1, "]") + 1;
            return true;
        };
        const bool of_arrays = skip_length();
        std::string statements;
        for (; !at(i).empty(); ++i) {
            const size_t name = i++;
            const bool is_array = skip_length() || of_arrays;
            if (at(i) == "=") {
                i = find_sign(i, ",;");
            } else if (at(i) != "," && at(i) != ";") {
                return;
            } else if (is_array) {
                if (!macros_.contains("length"))
                    statements +=
                        concat(" for (int o_i = 0; o_i < ", at(name), ".length(); o_i++) ",
                               at(name), "[o_i] = ", zero_of(type), ';');
            } else if (place_.scopes.empty() && structs_.contains(type)) {
                statements += concat(' ', at(name), " = ", zero_of(type), ';');
            } else {
                additions_[name] += concat(" = ", zero_of(type));
            }
            if (at(i) == ";") break;
        }
        if (at(i) != ";" || starts_loop) return;
        if (!place_.scopes.empty()) additions_[i] += statements;
        // Under an #if, the variable may not exist.
        if (place_.scopes.empty() && conditions_.empty()) code_.start += statements;
    }

    std::string_view source_;
    std::vector<std::string_view> words_;
    /// By the word that each is to follow.
    std::map<size_t, std::string> additions_;
    Place place_;
    /// Where each open #if began.
    std::vector<Place> conditions_;
    std::set<std::string_view> macros_;
    std::set<std::string_view> opens_struct_ = {"struct"};
    std::set<std::string_view> aliases_;
    std::set<std::string_view> structs_;
    /// What zeroes the `out` parameters of the function whose head is being read.
    std::string outputs_;
    ZeroedCode code_;
};

}  // namespace

ZeroedCode with_zeros(std::string_view source) { return Zeroer(source).run(); }

}  // namespace afterglow
