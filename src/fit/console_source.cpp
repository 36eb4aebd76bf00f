#include "fit/console_source.hpp"

#include <algorithm>

#include "console/recognize.hpp"
#include "image/blend.hpp"
#include "image/pixel_scale.hpp"

namespace afterglow {

ConsoleSource::ConsoleSource(const Footage& source) {
    is_drawn = source && looks_drawn(*source.first().image);
    if (!is_drawn) return;
    const Image& image = *source.first().image;
    const std::optional<PixelScale> scale = find_pixel_scale(image);
    is_enlarged = scale && scale->factor < tile_side;
    // A level's map may have a clear backdrop or a loud sky, but is seldom so small.
    constexpr Size largest_sprite{128, 128};
    const bool may_be_sprite =
        source.motion().moves() || fit_within(image.size(), largest_sprite) == image.size();
    const std::optional<Color> key = key_color_of(image);
    is_sprite = key == studio_key || key == rgb(0xff00ff) || (may_be_sprite && !is_opaque(image));
}

void suit_consoles(Look& look, const Footage& source, const ConsoleSource& traits, bool for_tiles) {
    const auto is_console = [](const Layer& effect) { return effect.plays(Role::console); };
    const auto choice = [](std::string_view name) { return Track{{std::string(name)}}; };
    bool has_own_pixels = traits.is_drawn;
    for (auto effect = look.effects.begin(); effect != look.effects.end(); ++effect) {
        const bool comes_unchanged = has_own_pixels;
        has_own_pixels &= effect->off || !effect->definition->grid || is_skipped(look, *effect);
        if (!is_console(*effect)) continue;

        Track& layer = effect->track(Role::console, console_layer);
        const Settings settings = evaluate(*effect, 0);
        const Console& machine = **find_console(settings.text("machine"));
        const bool is_tall = settings.number("tall") > 0 && machine.has_tall_sprites;
        if ((source.sheet() || is_tall) && layer != choice("map")) layer = choice("sprites");
        if (settings.number("check") > 0) {
            for (Layer& above : std::span(look.effects.begin(), effect))
                above.off |= !above.plays(Role::prepare);
            continue;
        }

        const bool is_framed = settings.text("fit") != "cover" || settings.number("zoom") != 1;
        if (!comes_unchanged || is_framed || layer != choice("screen")) continue;
        const bool fits = fit_within(source.size(), machine.screen) == source.size();
        if (traits.is_enlarged && !fits) continue;
        if (for_tiles && !machine.is_bitmap()) {
            layer = choice(traits.is_sprite ? "sprites" : "map");
        } else if (fits) {
            effect->tracks[*effect->definition->find_param("fit")] = choice("center");
        }
    }
}

}  // namespace afterglow
