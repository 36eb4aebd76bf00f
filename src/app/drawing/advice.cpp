#include "app/drawing/advice.hpp"

namespace afterglow {

const Definition* too_fine_to_see(const Frame& frame, double zoom) {
    // Under this many screen pixels for each of its cells, a pattern averages out.
    constexpr double least_visible = 0.45;
    for (const Pass& pass : frame.plan.passes) {
        for (const Step& step : pass.steps) {
            const Definition& effect = *step.settings.definition;
            const bool patterned =
                categories.at(effect.category).id == "pattern" || dithers(step.settings);
            double cell = zoom * frame.plan.size.width / step.mapping.size.x.value();
            if (effect.screen_pitch > 0) cell *= step.pitch.size.y.value() / 3;
            if ((patterned || effect.screen_pitch > 0) && cell < least_visible) return &effect;
        }
    }
    return nullptr;
}

Palette colors_of(const Session& session, const Preview& preview, LayerId id, size_t param) {
    Layer layer = *session.editor.layer(id);
    const Frame* frame = preview.frame();
    if (layer.tracks[param][0].value == Value(std::string(auto_palette)) && frame && id >= 0 &&
        id < std::ssize(frame->look.effects) &&
        frame->look.effects[id].definition == layer.definition) {
        layer = frame->look.effects[id];
    }
    return parse_palette(format_value(layer.tracks[param][0].value)).value_or(Palette{});
}

}  // namespace afterglow
