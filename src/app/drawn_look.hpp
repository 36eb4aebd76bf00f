// What a source implies for a look. It is derived when needed, and never written into the document.
#pragma once

#include "look/document.hpp"
#include "work/footage.hpp"

namespace afterglow {

/// The document's look with a moving source's length as its loop, with any grid that was found on
/// the source, and with its scale and its scene's size lowered, if need be, to what fits a GPU with
/// this texture limit.
Look drawn_look(const Document& document, const Footage& source, int largest_side,
                const std::optional<ArtGrid>& found = {});

/// Says what has been lowered, or is empty.
std::string describe_lowering(const Look& chosen, const Look& drawn);

}  // namespace afterglow
