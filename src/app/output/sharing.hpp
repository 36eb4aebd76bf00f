// Whether the source travels in a link, and in what form.
#pragma once

#include "look/document.hpp"

namespace afterglow {

/// The source as it would travel; see app/output/picture_packer.hpp.
struct PackedPicture {
    /// Of all that it was made from.
    uint64_t signature = 0;
    /// An inline asset's name; empty if nothing fits.
    std::string name;
    /// The original's size, if this is its grid, or if it is a reduced copy.
    std::optional<Size> size;
    std::optional<Size> stretch;
    /// If not 0, the picture is the result of this many of the stack's effects.
    size_t applied = 0;
    /// Whether an edit to any effect calls for packing it again.
    bool follows_stack = false;
};

/// It is never stored, and starts afresh with each source and each link that is opened. So nothing
/// but the user's own request puts their picture into a link.
struct Sharing {
    bool wanted = false;
    /// Whether it may travel without the effects that hide a part of it.
    bool reveals = false;
    PackedPicture packed;
};

/// How many effects it takes, from the top of the stack, to hide all that its regions may be
/// hiding.
size_t hiding_length(const Look& look);

/// The look that shows a reader the same from `picture`.
Look with_picture(Look look, const PackedPicture& picture);

/// How many more characters its link could take, with a paused moment added. Negative if it is too
/// long.
ptrdiff_t room_in_link(Look look);

}  // namespace afterglow
