#include "app/sharing.hpp"

#include "core/limits.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"

namespace afterglow {

Look with_picture(Look look, const PackedPicture& picture) {
    look.picture = picture.name;
    look.picture_size = picture.size;
    look.picture_stretch = picture.stretch;
    const Layer* grid = grid_effect(look);
    for (Layer& effect : std::span(look.effects).first(picture.applied)) {
        if (&effect != grid) effect.off = true;
    }
    return look;
}

ptrdiff_t room_in_link(Look look) {
    look.time = 3599.999;
    return ptrdiff_t{limits::link_bytes} - std::ssize(format_link(look));
}

}  // namespace afterglow
