#include "port/print/words.hpp"

namespace afterglow::port {

bool is_vector_type(std::string_view name) {
    return !name.empty() && name.back() >= '2' && name.back() <= '4' &&
           among("vec ivec uvec bvec", name.substr(0, name.size() - 1));
}

Words::Words(std::string_view source) : words_(1) {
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
    words_.push_back({blank});
}

std::string Words::written() const {
    std::string text;
    for (const Word& word : words_) text += word.blank + word.written;
    return text;
}

void Words::wrap(Phrase phrase, std::string_view function) {
    words_[phrase.first].written.insert(0, concat(function, '('));
    words_[phrase.last].written += ')';
}

bool Words::is_name(size_t i) const {
    return words_[i].kind == TokenKind::name && words_[i - 1].text != ".";
}

bool Words::is_declared(size_t i) const {
    const std::string_view type = words_[i - 1].text;
    return is_name(i) && (among("bool int uint float", type) || is_vector_type(type));
}

size_t Words::leaving(size_t from, int depth) const {
    while (words_[++from].depth >= depth) continue;
    return from;
}

int Words::argument_count(size_t function) const {
    int count = 1;
    for (size_t i = function + 2, close = closing(function + 1); i < close; ++i) {
        count += words_[i].text == "," && words_[i].depth == words_[function].depth + 1;
    }
    return count;
}

Phrase Words::before(size_t sign, std::string_view stops) const {
    const int depth = words_[sign].depth;
    size_t i = sign - 1;
    while (words_[i].depth > depth || (words_[i].depth == depth && !among(stops, words_[i].text)))
        --i;
    return {i + 1, sign - 1};
}

Phrase Words::after(size_t sign, std::string_view stops) const {
    const int depth = words_[sign].depth;
    size_t i = sign + 1;
    while (words_[i].depth > depth || (words_[i].depth == depth && !among(stops, words_[i].text)))
        ++i;
    return {sign + 1, i - 1};
}

/// By the nearest declaration above. Nothing for one of GLSL's own functions.
std::string_view Words::declared_type(size_t name) const {
    for (size_t i = name; i > 0; --i) {
        if (words_[i].text == words_[name].text && is_declared(i) &&
            is_called(i) == is_called(name)) {
            return words_[i - 1].text;
        }
    }
    return {};
}

std::string Words::vector_type(Phrase phrase) const {
    for (size_t i = phrase.first; i <= phrase.last; ++i) {
        const std::string_view text = words_[i].text;
        std::string type;
        if (text == "(") {
            type = vector_type({i + 1, closing(i) - 1});
            i = closing(i);
        } else if (is_name(i)) {
            type = is_vector_type(text) ? text : declared_type(i);
            const bool follows_arguments =
                type.empty() && !among("bool int uint float dot length distance any all", text);
            if (is_called(i) && follows_arguments) type = vector_type({i + 2, closing(i + 1) - 1});
            if (is_called(i)) i = closing(i + 1);
        }
        if (!is_vector_type(type)) continue;
        for (; words_[i + 1].text == "."; i += 2)
            type.back() = concat(words_[i + 2].text.size())[0];
        if (is_vector_type(type) && words_[i + 1].text != "[") return type;
    }
    return {};
}

}  // namespace afterglow::port
