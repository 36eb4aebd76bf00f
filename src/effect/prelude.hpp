// The names that a host supplies to every stage. docs/adding-an-effect.md says what each means.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace afterglow {

struct PreludeValue {
    std::string_view type;
    std::string_view name;
};

inline constexpr std::array prelude_values = {
    PreludeValue{"ivec2", "grid"},       PreludeValue{"ivec2", "input_size"},
    PreludeValue{"float", "time"},       PreludeValue{"int", "tick"},
    PreludeValue{"int", "seed"},         PreludeValue{"float", "loop_length"},
    PreludeValue{"vec2", "pitch"},       PreludeValue{"vec2", "pitch_shift"},
    PreludeValue{"ivec2", "cell_span"},  PreludeValue{"ivec2", "cell_parts"},
    PreludeValue{"ivec2", "cell_shift"}, PreludeValue{"ivec2", "earlier_ages"},
};

constexpr bool is_prelude_value(std::string_view name) {
    return std::ranges::count(prelude_values, name, &PreludeValue::name) > 0;
}

/// Fused stages must round exactly as separate passes do, and one GPU as another, so all use this
/// one expression. The bias keeps a half that float arithmetic has just missed from rounding down.
inline constexpr std::string_view whole_levels = R"(// Stages hand each other whole 8-bit levels.
vec4 whole(vec4 color) {
    return floor(clamp(color, 0.0, 1.0) * 255.0 + 0.500244140625) * (1.0 / 255.0);
})";

/// What differs between game engines, and so is kept out of effects.
inline constexpr std::array<std::string_view, 7> host_only_names = {
    "gl_FragCoord", "texture", "texelFetch", "sampler2D", "discard", "dFdx", "dFdy"};

}  // namespace afterglow
