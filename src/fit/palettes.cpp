#include "fit/palettes.hpp"

namespace afterglow {

Result<bool> resolve_palettes(Look& look, double time, TableCache& tables, Wait& wait) {
    for (Layer& effect : look.effects) {
        for (size_t i = 0; i < effect.tracks.size(); ++i) {
            const std::string& count_param = effect.definition->params[i].auto_count;
            Value& value = effect.tracks[i][0].value;
            if (count_param.empty() || value != Value(std::string(auto_palette))) continue;

            if (!effect.measured.colors) {
                if (effect.off || is_skipped(look, effect)) continue;
                // Nothing could be drawn to measure. The same fault is about to come again.
                value = format_color(Color{});
                continue;
            }
            const int count = evaluate(effect, phase_of(look, time)).integer(count_param);
            const FuturePicture palette = tables.palette_of(effect.measured.colors, count);
            AWAIT(wait.until(palette));
            value = format_palette(picture_in(palette).image->pixels());
        }
    }
    return true;
}

Result<bool> find_final_palette(const Look& look, double time, TableCache& tables, Wait& wait,
                                FinalPalette& found) {
    for (size_t i = look.effects.size(); i-- > 0;) {
        const Definition& effect = *look.effects[i].definition;
        if (look.effects[i].off || !effect.palette || mixes(look.effects[i])) continue;
        const Settings settings = evaluate(look.effects[i], phase_of(look, time));
        if (!settings.meets(effect.palette_when)) continue;

        const FuturePicture row = tables.table(*effect.palette, settings);
        AWAIT(wait.until(row));
        const auto colors = picture_in(row).image->pixels();
        found = {{colors.begin(), colors.end()}, i};
        break;
    }
    return true;
}

}  // namespace afterglow
