// Effect files that tests write, and links that carry them.
#pragma once

#include "core/base64url.hpp"
#include "core/text.hpp"

namespace afterglow {

/// One point stage whose colour is the expression, on line 9.
inline std::string effect_file(std::string_view color, std::string_view title = "Tint") {
    return concat("// @title ", title, R"(
// @summary For a test.
// @category tone
// @param amount number 1 0..1
//        How much.
// @stage point tint

vec4 tint(vec4 color, ivec2 cell) {
    return )",
                  color, ";\n}\n");
}

/// As `def=` holds it, in the stored blocks of RFC 1951.
inline std::string packed(std::string_view text) {
    constexpr size_t block = 60'000;
    Bytes stream;
    for (size_t start = 0; start < text.size(); start += block) {
        const std::string_view part = text.substr(start, block);
        const auto low = static_cast<uint8_t>(part.size());
        const auto high = static_cast<uint8_t>(part.size() >> 8);
        stream.insert(stream.end(),
                      {start + block >= text.size(), low, high, uint8_t(~low), uint8_t(~high)});
        stream.insert(stream.end(), part.begin(), part.end());
    }
    return to_base64url(stream);
}

}  // namespace afterglow
