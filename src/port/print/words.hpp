// A shader as words that can be rewritten in place, and what the translator must know of its
// grammar.
#pragma once

#include <string>
#include <vector>

#include "effect/glsl.hpp"

namespace afterglow::port {

bool is_vector_type(std::string_view name);

/// A token, with the spaces and comments before it. It is rewritten in `written` alone.
struct Word {
    std::string blank;
    std::string_view text;
    TokenKind kind = TokenKind::space;
    std::string written;
    int depth = -1;  ///< how many brackets of any kind are open around it
};

/// Words `first` to `last`, both included.
struct Phrase {
    size_t first = 0;
    size_t last = 0;
};

/// The real words are numbered from 1 to below end(). An empty one lies on either side.
class Words {
public:
    explicit Words(std::string_view source);

    Word& operator[](size_t i) { return words_[i]; }
    const Word& operator[](size_t i) const { return words_[i]; }
    [[nodiscard]] size_t end() const { return words_.size() - 1; }

    [[nodiscard]] std::string written() const;
    void wrap(Phrase phrase, std::string_view function);

    /// Whether a word is a name, and not a field's.
    [[nodiscard]] bool is_name(size_t i) const;
    [[nodiscard]] bool is_called(size_t i) const { return words_[i + 1].text == "("; }
    [[nodiscard]] bool is_declared(size_t i) const;

    /// The first word after `from` that lies outside `depth` brackets.
    [[nodiscard]] size_t leaving(size_t from, int depth) const;
    [[nodiscard]] size_t closing(size_t open) const {
        return leaving(open, words_[open].depth + 1);
    }
    [[nodiscard]] int argument_count(size_t function) const;

    /// What lies beside a sign, as far as a bracket or one of `stops`.
    [[nodiscard]] Phrase before(size_t sign, std::string_view stops) const;
    [[nodiscard]] Phrase after(size_t sign, std::string_view stops) const;

    /// The vector type of an expression, or nothing for a scalar. Since arithmetic takes the size
    /// of its largest operand, this needs no parser.
    [[nodiscard]] std::string vector_type(Phrase phrase) const;

private:
    [[nodiscard]] std::string_view declared_type(size_t name) const;

    std::vector<Word> words_;
};

}  // namespace afterglow::port
