// Small pieces of text handling, independent of the locale.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace afterglow {

/// The shortest decimal that reads back as `value`, without an exponent where that is practical.
std::string format_number(double value);

/// A finite decimal number that fills the whole text.
std::optional<double> parse_number(std::string_view text);

std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);
std::string uppercase(std::string_view text);

/// The pieces between separators, empty ones included. They point into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The runs of characters between white space. They point into `text`.
std::vector<std::string_view> words(std::string_view text);
/// Whether `word` is in a list that spaces divide.
bool among(std::string_view list, std::string_view word);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// Text from a user, made fit for a one-line message: quoted, shortened, and free of controls.
std::string quote(std::string_view text);

template <class Part>
void append(std::string& text, const Part& part) {
    if constexpr (std::floating_point<Part>) {
        text += format_number(part);
    } else if constexpr (std::integral<Part> && !std::same_as<Part, char>) {
        text += std::to_string(part);
    } else {
        text += part;
    }
}

/// Strings, characters and numbers, one after the other.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    (append(text, parts), ...);
    return text;
}

template <class Range>
std::string join(const Range& parts, std::string_view separator) {
    std::string text;
    std::string_view gap;
    for (const auto& part : parts) {
        text += std::exchange(gap, separator);
        append(text, part);
    }
    return text;
}

}  // namespace afterglow
