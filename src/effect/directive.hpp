// The lines of a header, cut into directives: "// @name word… key=value…" and the text below.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace afterglow {

/// Words are taken as they are understood, so that whatever is left over is a mistake.
class Directive {
public:
    std::string name;
    int line = 0;

    Directive(std::string_view first_line, int line_number);
    void add_line(std::string_view text);

    /// The next word, or "" if there is none.
    std::string take_word();
    /// The value of "key=value".
    std::optional<std::string> take_option(std::string_view key);
    bool take_flag(std::string_view word);
    /// The lines below the first, as paragraphs.
    std::string take_lines();
    /// All that is left, as paragraphs.
    std::string take_text();

    [[nodiscard]] bool has_words() const { return !words_.empty(); }

private:
    std::vector<std::string> words_;
    std::string lines_;
};

struct Header {
    std::vector<Directive> directives;
    std::string_view body;
    int body_line = 1;
};

/// The header is the run of "//" lines with which `source` opens, on that line of its file.
Result<Header> split_header(std::string_view path, std::string_view source, int first_line = 1);

}  // namespace afterglow
