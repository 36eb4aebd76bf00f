// The list of routines. One without arguments is also a built-in picture of that name.

#include <algorithm>

#include "effect/pictures/glyph_strip.hpp"
#include "effect/pictures/ripples.hpp"
#include "effect/pictures/sample.hpp"
#include "effect/pictures/secrets.hpp"
#include "effect/pictures/sprite_strip.hpp"
#include "effect/routine.hpp"
#include "palette/fade_lookup.hpp"

namespace afterglow {

const Routine* find_routine(std::string_view name) {
    static const std::vector<Routine> routines = {
        // Palettes and fades.
        routine<fade_palette>("fade-palette"),
        routine<fade_lookup>("fade-lookup"),

        // Patterns.
        routine<sprite_strip>("sprite-strip"),
        routine<glyph_strip>("glyph-strip"),

        // Pictures.
        routine<sample_picture>("sample"),

        // Water and light.
        routine<broad_ripple_table>("broad-ripples"),
        routine<fine_ripple_table>("fine-ripples"),
        routine<secret_marks>("secret-marks"),
        routine<worn_mask>("worn"),
        routine<flames>("flames"),
    };
    const auto found = std::ranges::find(routines, name, &Routine::name);
    return found == routines.end() ? nullptr : &*found;
}

}  // namespace afterglow
