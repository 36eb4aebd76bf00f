// Whether the source travels in a link, and in what form.
#pragma once

#include <map>

#include "look/document.hpp"
#include "work/future.hpp"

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
    /// The private pictures of parameters that may travel, by their names in the document, and
    /// each one's file. That is empty if nothing fits.
    std::map<std::string, Future<Bytes>> second_pictures;

    /// Whether one of those files is still being made.
    [[nodiscard]] bool packs_second_pictures() const;
};

/// Where the active effects name a private picture that is not in the link.
std::vector<AssetUse> private_pictures(const Look& look);

/// With those of them in it that may travel, and are ready to.
Look with_second_pictures(Look look, const Sharing& sharing);

/// How many effects it takes, from the top of the stack, to hide all that its regions may be
/// hiding.
size_t hiding_length(const Look& look);

/// The look that shows a reader the same from `picture`.
Look with_picture(Look look, const PackedPicture& picture);

/// How many more characters its link could take, with a paused moment added. Negative if it is too
/// long.
ptrdiff_t room_in_link(Look look);

}  // namespace afterglow
