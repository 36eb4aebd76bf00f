#include "effect/glsl.hpp"

#include <algorithm>
#include <cctype>
#include <cstdio>

namespace afterglow {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }
bool is_space(char c) { return std::isspace(static_cast<unsigned char>(c)) != 0; }
bool is_blank(const Token& token) { return token.kind <= TokenKind::comment; }
int count_lines(std::string_view text) { return static_cast<int>(std::ranges::count(text, '\n')); }

Token first_token(std::string_view source) {
    const auto run = [source](auto belongs) {
        return source.substr(0, std::ranges::find_if_not(source, belongs) - source.begin());
    };
    if (is_space(source[0])) return {TokenKind::space, run(is_space)};
    if (source.starts_with("//")) return {TokenKind::comment, source.substr(0, source.find('\n'))};
    if (source.starts_with("/*")) {
        const size_t end = source.find("*/", 2);
        return {TokenKind::comment, source.substr(0, end == source.npos ? end : end + 2)};
    }
    if (is_digit(source[0])) {
        return {TokenKind::number, run([](char c) { return is_word(c) || c == '.'; })};
    }
    if (is_word(source[0])) return {TokenKind::name, run(is_word)};
    return {TokenKind::sign, source.substr(0, 1)};
}

/// A row of a compiler's log: the line that it names, or 0, and what it says of that.
std::pair<int, std::string> read_log_row(std::string_view text) {
    const std::string row(text);
    // How Mesa, ANGLE and NVIDIA name a line.
    for (const char* form : {"0:%9d(%*9d): %n", "ERROR: 0:%9d: %n", "0(%9d) : %n"}) {
        int line = 0;
        int length = 0;
        if (std::sscanf(row.c_str(), form, &line, &length) == 1 && length > 0)
            return {line, row.substr(length)};
    }
    return {0, row};
}

/// Takes in a top-level declaration token by token.
class DeclarationReader {
public:
    Declaration declaration;

    /// True once the declaration is complete.
    Result<bool> read(const Token& token) {
        declaration.text += token.text;
        if (is_blank(token)) return false;
        if (token.kind == TokenKind::name && previous_ != ".") note_name(token.text);
        const std::string_view previous = std::exchange(previous_, token.text);
        if (token.kind != TokenKind::sign) return false;

        const char sign = token.text[0];
        if (sign == '#') return fail("preprocessor lines are not allowed; use const");
        if (depth_ == 0) {
            if (sign == ',') return fail("declare one name at a time");
            const bool ends_name =
                sign == '=' || sign == '{' || sign == ';' || (sign == '(' && previous != "layout");
            if (ends_name && declaration.name.empty()) {
                declaration.name = last_name_;
                is_function_ = sign == '(';
            }
        }
        if (sign == '(' || sign == '{' || sign == '[') ++depth_;
        if (sign == ')' || sign == '}' || sign == ']') --depth_;
        if (depth_ < 0) return fail("this ", sign, " closes nothing");
        return depth_ == 0 && (sign == ';' || (sign == '}' && is_function_));
    }

    [[nodiscard]] bool started() const { return !previous_.empty(); }

private:
    void note_name(std::string_view name) {
        if (depth_ == 0) last_name_ = name;
        auto& names = declaration.mentions;
        if (std::ranges::find(names, name) == names.end()) names.emplace_back(name);
    }

    std::string_view previous_;
    std::string_view last_name_;
    int depth_ = 0;
    bool is_function_ = false;
};

/// Adds the declarations of `name` in `module` to `found`, each after those that it needs.
void collect(std::string_view name, const Module& module, std::vector<const Declaration*>& found,
             std::vector<std::string_view>& seen) {
    if (std::ranges::find(seen, name) != seen.end()) return;
    seen.push_back(name);
    for (const Declaration& declaration : module) {
        if (declaration.name != name) continue;
        for (const std::string& other : declaration.mentions) collect(other, module, found, seen);
        found.push_back(&declaration);
    }
}

}  // namespace

std::vector<Token> tokenize(std::string_view source) {
    std::vector<Token> tokens;
    while (!source.empty()) {
        tokens.push_back(first_token(source));
        source.remove_prefix(tokens.back().text.size());
    }
    return tokens;
}

std::string plain_source(std::string_view file) {
    if (file.starts_with("\xef\xbb\xbf")) file.remove_prefix(3);
    return replace_all(file, "\r", file.find('\n') == file.npos ? "\n" : "");
}

Result<Module> parse_module(std::string_view source, std::string_view path, int first_line) {
    Module module;
    DeclarationReader reader;
    int line = first_line;
    int last_end = 0;
    for (const Token& token : tokenize(source)) {
        Declaration& next = reader.declaration;
        const int token_line = std::exchange(line, line + count_lines(token.text));
        if (!reader.started() && is_blank(token)) {
            if (token_line == last_end && line == token_line) {
                module.back().text += token.text;  // a comment behind a declaration belongs to it
                continue;
            }
            if (token.kind == TokenKind::space && line - token_line > 1) next.text.clear();
            if (token.kind == TokenKind::space && next.text.empty()) continue;
        }
        if (next.text.empty()) next.line = token_line;
        const auto complete = reader.read(token);
        if (!complete) return fail(path, ':', line, ": ", complete.error().message);
        if (*complete) {
            next.path = path;
            std::erase(next.mentions, next.name);
            module.push_back(std::move(next));
            reader = {};
            last_end = line;
        }
    }
    if (reader.started()) return fail(path, ':', reader.declaration.line, ": this is never closed");
    return module;
}

std::vector<const Declaration*> needed_by(std::span<const std::string> roots, const Module& own,
                                          const Module& library) {
    std::vector<const Declaration*> from_own;
    std::vector<std::string_view> names;
    for (const std::string& root : roots) collect(root, own, from_own, names);
    std::ranges::sort(from_own);

    std::vector<const Declaration*> found;
    std::vector<std::string_view> seen;
    for (const std::string_view name : names) {
        if (std::ranges::count(own, name, &Declaration::name) == 0) {
            collect(name, library, found, seen);
        }
    }
    found.insert(found.end(), from_own.begin(), from_own.end());
    return found;
}

bool mentions(std::span<const Declaration* const> declarations, std::string_view name) {
    return std::ranges::any_of(declarations, [name](const Declaration* declaration) {
        return std::ranges::count(declaration->mentions, name) > 0;
    });
}

std::string rename_in(std::string_view source,
                      const std::function<std::string(std::string_view, bool)>& rename) {
    const std::vector<Token> tokens = tokenize(source);
    std::string renamed;
    std::string_view previous;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        if (token->kind == TokenKind::name && previous != ".") {
            const auto next = std::find_if_not(token + 1, tokens.end(), is_blank);
            renamed += rename(token->text, next != tokens.end() && next->text == "(");
        } else {
            renamed += token->text;
        }
        if (!is_blank(*token)) previous = token->text;
    }
    return renamed;
}

std::string glsl_name(std::string_view name) { return replace_all(name, "-", "_"); }

void ShaderText::add(std::string_view lines) {
    text_.append(lines) += '\n';
    lines_ += count_lines(lines) + 1;
}

void ShaderText::add(std::string_view lines, const Declaration& origin) {
    origins_.push_back({lines_ + 1, count_lines(lines) + 1, origin.path, origin.line});
    add(lines);
}

std::string ShaderText::explain(std::string_view log) const {
    const auto rows = split(trim(log), '\n');
    auto error = std::ranges::find_if(
        rows, [](std::string_view row) { return lowercase(row).find("error") != row.npos; });
    if (error == rows.end()) error = rows.begin();
    auto [line, cause] = read_log_row(*error);
    const auto origin = std::ranges::find_if(origins_, [at = line](const Origin& one) {
        return at >= one.first && at < one.first + one.count;
    });
    if (origin == origins_.end()) return std::string(*error);
    for (auto row = error + 1; row != rows.end(); ++row) {
        const auto [next, more] = read_log_row(*row);
        if (next != line) break;
        cause += concat(cause.ends_with(':') ? " " : "; ",
                        trim(std::string_view(more).substr(more.starts_with("error:") ? 6 : 0)));
    }
    return concat(origin->path, ':', origin->line + line - origin->first, ": ", cause);
}

}  // namespace afterglow
