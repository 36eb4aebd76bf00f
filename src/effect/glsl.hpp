// Just enough understanding of GLSL to cut a file into declarations, keep those that a function
// needs, and rename them so that several effects can share a shader.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace afterglow {

enum class TokenKind { space, comment, name, number, sign };

struct Token {
    TokenKind kind;
    std::string_view text;
};

/// The tokens, joined, give `source` back.
std::vector<Token> tokenize(std::string_view source);

/// With "\n" to end each line, however it was saved, and no byte order mark.
std::string plain_source(std::string_view file);

/// A function, constant, struct or variable at the top level of a file.
struct Declaration {
    std::string name;
    std::string text;  ///< with the comment above it
    std::string path;
    int line = 0;
    std::vector<std::string> mentions;  ///< every other name in it, fields aside
};

using Module = std::vector<Declaration>;

/// `first_line` is the line of `path` on which `source` begins.
Result<Module> parse_module(std::string_view source, std::string_view path, int first_line = 1);

/// What `roots` need, directly or not, in an order that compiles: first from `library`, then from
/// `own`, whose names hide the library's.
std::vector<const Declaration*> needed_by(std::span<const std::string> roots, const Module& own,
                                          const Module& library);

bool mentions(std::span<const Declaration* const> declarations, std::string_view name);

/// Passes each name, fields and comments aside, through `rename`. `called`: a "(" follows it.
std::string rename_in(std::string_view source,
                      const std::function<std::string(std::string_view name, bool called)>& rename);

/// A parameter's or an effect's name as a GLSL name: "offset-x" becomes "offset_x".
std::string glsl_name(std::string_view name);

/// A shader under construction, which remembers where its lines came from.
class ShaderText {
public:
    /// Adds generated lines.
    void add(std::string_view lines);
    /// Adds a declaration's lines, which may have been renamed.
    void add(std::string_view lines, const Declaration& origin);

    [[nodiscard]] const std::string& text() const { return text_; }

    /// The first error of a compiler's log. Where its line came from a file, it is "path:line: "
    /// and all that the log goes on to say of that line.
    [[nodiscard]] std::string explain(std::string_view log) const;

private:
    struct Origin {
        int first;
        int count;
        std::string path;
        int line;
    };

    std::string text_;
    int lines_ = 0;
    std::vector<Origin> origins_;
};

}  // namespace afterglow
