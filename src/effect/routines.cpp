// The list of routines. One without arguments is also a built-in picture of that name.

#include <algorithm>

#include "console/fit/stage.hpp"
#include "console/routines.hpp"
#include "effect/pictures/glyph_strip.hpp"
#include "effect/pictures/noise.hpp"
#include "effect/pictures/ripples.hpp"
#include "effect/pictures/sample.hpp"
#include "effect/pictures/secrets.hpp"
#include "effect/pictures/sprite.hpp"
#include "effect/pictures/sprite_strip.hpp"
#include "effect/routine.hpp"
#include "effect/text/font.hpp"
#include "effect/text/typesetting.hpp"
#include "image/unscale/art_grid.hpp"
#include "palette/fade/fade_lookup.hpp"
#include "palette/gradient.hpp"
#include "palette/ramps.hpp"
#include "palette/routines.hpp"

namespace afterglow {
namespace {

/// The numbers are as settle_art_grid() leaves them.
void unscale_grids(std::span<Image> grids, double size, double size_y, double offset_x,
                   double offset_y) {
    const ArtGrid art{{std::max(size, 1.0), offset_x}, {std::max(size_y, 1.0), offset_y}};
    for (Image& grid : grids) grid = unscale(grid, art);
}

template <bool for_worker>
const Routine* find(std::string_view name) {
    static constexpr std::array routines = {
        // Palettes and fades.
        routine<fade_palette>("fade-palette"),
        routine<fade_lookup>("fade-lookup"),
        routine<ramp_shades, for_worker>("ramp-shades", Pace::slow),
        routine<plain_entries, for_worker>("plain-entries", Pace::slow),
        routine<palette_swatches>("palette-strip"),
        routine<numbered_swatches>("palette-numbered"),
        routine<nearest_entries, for_worker>("nearest-entries", Pace::slow),
        routine<palette_mixes, for_worker>("palette-mixes", Pace::slow),
        routine<dither_thresholds, for_worker>("dither-thresholds", Pace::slow),
        routine<diffuse_errors, for_worker>("diffuse-errors", Pace::slow),
        routine<machine_swatches>("machine-colors"),
        routine<machine_entries, for_worker>("machine-entries", Pace::slow),
        routine<machine_fade>("machine-fade"),
        routine<clash_swatches>("clash-colors"),
        routine<numbered_clash_swatches>("clash-numbered"),
        routine<console_routine<console_stage>, for_worker>("console", Pace::slow),
        routine<console_routine<console_survey>, for_worker>(console_survey_name, Pace::slow),
        routine<swap_pairs>("swap-pairs"),
        routine<cycle_ramp>("cycle-ramp"),
        routine<gradient_strip>("gradient-strip"),

        // LUTs.
        routine<graded<Grade::teal_orange>>("teal-orange"),
        routine<graded<Grade::golden_hour>>("golden-hour"),
        routine<graded<Grade::moonlight>>("moonlight"),
        routine<graded<Grade::bleach_bypass>>("bleach-bypass"),
        routine<graded<Grade::cross_process>>("cross-process"),
        routine<graded<Grade::faded_film>>("faded-film"),
        routine<graded<Grade::two_strip>>("two-strip"),
        routine<graded<Grade::identity>>("identity"),

        // Patterns.
        routine<sprite_strip>("sprite-strip"),
        routine<glyph_strip>("glyph-strip"),

        // Text.
        routine<font_glyphs, for_worker>("font-glyphs", Pace::slow),
        routine<typeset>("typeset"),
        routine<month_names>("month-names"),

        // Framing.
        routine<unscale_grids, for_worker>("unscale", Pace::slow),
        // Pictures.
        routine<sample_picture>("sample"),
        routine<sprite_picture>("sprite"),
        routine<noise_picture>("noise"),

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

}  // namespace

const Routine* find_routine(std::string_view name) { return find<false>(name); }
const Routine* find_runnable_routine(std::string_view name) { return find<true>(name); }

}  // namespace afterglow
