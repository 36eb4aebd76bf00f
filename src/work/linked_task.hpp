// Getting the pixels of a picture that a link holds or names.
#pragma once

#include "core/limits.hpp"
#include "core/text.hpp"
#include "effect/asset_name.hpp"
#include "look/look.hpp"
#include "work/task.hpp"

namespace afterglow {

/// Its image is then for restore_picture().
inline Task linked_picture_task(const Look& look) {
    if (look.picture == sample_sprite) return {TaskKind::routine, {{look.picture}}};
    Task task{TaskKind::decode, {{concat(limits::linked_source_pixels)}}};
    if (!look.picture.empty()) task.parcel.bytes = inline_asset_file(look.picture);
    return task;
}

}  // namespace afterglow
