#include "effect/search.hpp"

#include <algorithm>
#include <array>

#include <set>
#include "core/text.hpp"

namespace afterglow {
namespace {

/// Fewer letters turn up by chance, as "nes" does in "scanlines".
constexpr size_t telling_length = 4;

/// Lower-case words in one spelling, with a space before each and a comma between names.
std::string searchable(std::string_view text) {
    constexpr std::array<std::array<std::string_view, 2>, 8> spellings = {{{"colour", "color"},
                                                                           {"grey", "gray"},
                                                                           {"centre", "center"},
                                                                           {"ise", "ize"},
                                                                           {"isi", "izi"},
                                                                           {"isa", "iza"},
                                                                           {"&", " and "},
                                                                           {"'", ""}}};
    std::string lower = lowercase(text);
    for (const auto& [variant, usual] : spellings) lower = replace_all(lower, variant, usual);
    std::string plain = " ";
    for (const char c : lower) {
        const bool in_word = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c & 0x80) != 0;
        if (c == ',' || c == '.') plain += " ,";
        plain += in_word ? c : ' ';
    }
    return plain;
}

std::string_view stem_of(std::string_view word) {
    for (const std::string_view ending : {"ing", "ed", "es", "s"}) {
        if (word.ends_with(ending) && word.size() >= ending.size() + telling_length)
            return word.substr(0, word.size() - ending.size());
    }
    return word;
}

/// Whether `text`, less its spaces, begins with `letters`.
bool spells(std::string_view text, std::string_view letters) {
    for (const char c : text) {
        if (letters.empty() || (c != ' ' && c != letters[0])) break;
        if (c != ' ') letters.remove_prefix(1);
    }
    return letters.empty();
}

bool holds_word(std::string_view names, std::string_view word) {
    const std::string_view stem = stem_of(word);
    if (stem.size() >= telling_length && names.find(stem) != names.npos) return true;
    for (size_t at = names.find(' '); at != names.npos; at = names.find(' ', at + 1)) {
        if (spells(names.substr(at), stem)) return true;
    }
    return false;
}

}  // namespace

bool finds(std::string_view query, std::string_view names) {
    const std::string asked = replace_all(searchable(query), ",", "");
    const std::string known = searchable(names);
    const auto is_known = [&](std::string_view word) { return holds_word(known, word); };
    return is_known(replace_all(asked, " ", "")) || std::ranges::all_of(words(asked), is_known);
}

double likeness(std::string_view one, std::string_view other) {
    const auto pairs_of = [](std::string_view name) {
        const std::string text = searchable(name) + ' ';
        std::set<std::string> pairs;
        for (size_t i = 0; i + 1 < text.size(); ++i) pairs.insert(text.substr(i, 2));
        return pairs;
    };
    const std::set<std::string> first = pairs_of(one);
    const std::set<std::string> second = pairs_of(other);
    const auto shared =
        std::ranges::count_if(first, [&](const auto& pair) { return second.contains(pair); });
    return 2.0 * shared / (first.size() + second.size());
}

}  // namespace afterglow
