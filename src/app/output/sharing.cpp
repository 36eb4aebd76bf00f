#include "app/output/sharing.hpp"

#include "core/limits.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"

namespace afterglow {

size_t hiding_length(const Look& look) {
    size_t length = 0;
    for (size_t i = 0; i < look.effects.size(); ++i) {
        const Layer& effect = look.effects[i];
        if (!effect.off && !is_skipped(look, effect) && has_placed_region(effect)) length = i + 1;
    }
    return length;
}

Look with_picture(Look look, const PackedPicture& picture) {
    look.picture = picture.name;
    look.picture_size = picture.size;
    look.picture_stretch = picture.stretch;
    if (picture.applied > 0) look.frame_padding = 0;
    const Layer* grid = picture.size ? grid_effect(look) : nullptr;
    for (Layer& effect : std::span(look.effects).first(picture.applied)) {
        // The picture has a moving region only where it starts.
        const bool goes_on = has_placed_region(effect) && moves({.effects = {effect}});
        if (&effect == grid || effect.off || goes_on) continue;
        effect.off = effect.is_in_picture = true;
        if (effect.definition->screen_pitch > 0) look.scale.reset();
    }
    return look;
}

ptrdiff_t room_in_link(Look look) {
    look.time = 3599.999;
    return ptrdiff_t{limits::link_bytes} - std::ssize(format_link(look));
}

}  // namespace afterglow
