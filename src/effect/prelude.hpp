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

/// What differs between game engines, and so is kept out of effects.
inline constexpr std::array<std::string_view, 7> host_only_names = {
    "gl_FragCoord", "texture", "texelFetch", "sampler2D", "discard", "dFdx", "dFdy"};

}  // namespace afterglow
