#include "support/random_look.hpp"

#include <algorithm>
#include <cmath>

#include "effect/text/text_value.hpp"
#include "palette/builtin.hpp"

namespace afterglow {
namespace {

double unit(std::mt19937& random) { return static_cast<double>(random()) / 4294967296.0; }

/// Any valid value.
Value random_value(const Param& param, std::mt19937& random, bool modest) {
    constexpr double modest_bound = 40;
    switch (param.type) {
        case Type::number:
            return std::lerp(param.min, param.max, unit(random));
        case Type::integer: {
            const double max = modest ? std::clamp(modest_bound, param.min, param.max) : param.max;
            return std::round(std::lerp(param.min, max, unit(random)));
        }
        case Type::flag:
            return static_cast<double>(random() % 2);
        case Type::color:
            return rgb(random());
        case Type::palette:
            if (random() % 2 == 0)
                return format_palette(Palette{rgb(random()), rgb(random()), rgb(random())});
            return std::string(builtin_palettes()[random() % builtin_palettes().size()].id);
        case Type::text:
            return *text_value(std::array{"R&D, 100% +1 ~2C #é=\\n", " two\nlines. ",
                                          "{date} {time}"}[random() % 3]);
        default:
            return param.choices[random() % param.choices.size()];
    }
}

Track random_keys(const Param& param, std::mt19937& random, bool modest) {
    Track track(2 + random() % 3);
    const bool even = random() % 2 == 0;
    for (size_t i = 0; i < track.size(); ++i) {
        const double place = static_cast<double>(i) / static_cast<double>(track.size() - 1);
        track[i] = {random_value(param, random, modest), even ? place : unit(random),
                    static_cast<Ease>(random() % ease_names.size())};
    }
    std::ranges::sort(track, {}, &Key::at);
    track.back().ease = Ease::linear;
    return track;
}

}  // namespace

Layer random_layer(const SharedDefinition& definition, std::mt19937& random, bool modest) {
    Layer layer = default_layer(definition);
    // One layer in three mixes.
    const size_t count = random() % 3 == 0 ? layer.tracks.size() : definition->own_params().size();
    for (size_t i = 0; i < count; ++i) {
        const Param& param = definition->params[i];
        if (random() % 2 == 0) continue;
        if (param.can_move() && random() % 4 == 0) {
            layer.tracks[i] = random_keys(param, random, modest);
        } else {
            layer.tracks[i] = {{random_value(param, random, modest)}};
        }
    }
    return layer;
}

}  // namespace afterglow
