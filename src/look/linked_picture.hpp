// The user's picture inside a link. One that is too large can still travel as the grid of a
// leading `pixelate`, with `picture_size` saying how large it was; or as a reduced copy, with
// `picture_stretch` saying the same.
#pragma once

#include "effect/grid.hpp"
#include "image/image.hpp"
#include "look/look.hpp"

namespace afterglow {

/// The effect whose grid can stand for the picture: the first active one, if it only coarsens the
/// grid and stands still.
const Layer* grid_effect(const Look& look);

Look without_picture(Look look);
/// With the default in place of each effect's private picture.
Look without_private_pictures(Look look);

/// With the effects that its own picture had been through turned on again.
Look on_another_picture(Look look);

/// A link to the look's picture alone, with no more of its stack than restoring that needs.
std::string picture_link(const Look& look);

/// A source that gives the sender's pixels, from the decoded `look.picture`.
Result<Image> restore_picture(const Look& look, Image decoded);

}  // namespace afterglow
