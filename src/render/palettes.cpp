#include "render/palettes.hpp"

#include "image/resample.hpp"

namespace afterglow {
namespace {

/// A palette is extracted from at most this much of a picture.
constexpr Size extraction_bounds = {1024, 1024};

Image extraction_sample(const Image& image) {
    return resample_nearest(image, fit_within(image.size(), extraction_bounds));
}

}  // namespace

Result<bool> resolve_palettes(Look& look, double time, FrameSource& source, Surface& scratch,
                              TableCache& tables, Wait& wait) {
    for (Layer& effect : look.effects) {
        for (size_t i = 0; i < effect.tracks.size() && !effect.off; ++i) {
            const std::string& count_param = effect.definition->params[i].auto_count;
            Value& value = effect.tracks[i][0].value;
            if (count_param.empty() || value != Value(std::string(auto_palette))) continue;

            AWAIT(source.first_frame(scratch, wait));
            const int count = evaluate(effect, phase_of(look, time)).integer(count_param);
            const FuturePicture palette = tables.palette_of(scratch.signature, count, [&] {
                return scratch.target ? extraction_sample(scratch.read())
                                      : extraction_sample(*scratch.picture.image);
            });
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
