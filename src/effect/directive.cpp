#include "effect/directive.hpp"

#include <algorithm>
#include "console/machine.hpp"

namespace afterglow {

Directive::Directive(std::string_view first_line, int line_number) : line(line_number) {
    for (const std::string_view word : words(first_line))
        words_.push_back(expand_console_sets(std::string(word)));
    name = take_word();
}

void Directive::add_line(std::string_view text) {
    if (text.empty()) {
        lines_ += "\n\n";
    } else {
        lines_ += concat(lines_.ends_with('\n') ? "" : " ", text);
    }
}

std::string Directive::take_word() {
    if (words_.empty()) return {};
    std::string word = std::move(words_.front());
    words_.erase(words_.begin());
    return word;
}

std::optional<std::string> Directive::take_option(std::string_view key) {
    const std::string start = concat(key, '=');
    const auto found =
        std::ranges::find_if(words_, [&](const auto& word) { return word.starts_with(start); });
    if (found == words_.end()) return {};
    std::string value = found->substr(start.size());
    words_.erase(found);
    return value;
}

bool Directive::take_flag(std::string_view word) { return std::erase(words_, word) > 0; }

std::string Directive::take_lines() { return std::string(trim(std::exchange(lines_, {}))); }

std::string Directive::take_text() {
    lines_ = join(std::exchange(words_, {}), " ") + lines_;
    return take_lines();
}

Result<Header> split_header(std::string_view path, std::string_view source, int first_line) {
    Header header{.body = source, .body_line = first_line};
    for (; header.body.starts_with("//"); ++header.body_line) {
        const size_t end = std::min(header.body.find('\n'), header.body.size() - 1) + 1;
        const std::string_view text = trim(header.body.substr(2, end - 2));
        header.body.remove_prefix(end);
        if (text.starts_with('@')) {
            header.directives.emplace_back(text, header.body_line);
        } else if (header.directives.empty()) {
            return fail(path, ':', header.body_line, ": a header begins with @title");
        } else {
            header.directives.back().add_line(text);
        }
    }
    return header;
}

}  // namespace afterglow
