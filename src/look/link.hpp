// A look as text: the fragment of a link. docs/links.md is the specification.
#pragma once

#include "effect/catalogue.hpp"
#include "look/spec.hpp"

namespace afterglow {

struct ParsedLink {
    Look look;
    Problems problems;
};

/// Takes a whole address, a fragment, or bare pairs; an empty fragment is the showcase, the
/// catalogue's first look. It fails only beyond the limits; other faults are skipped and listed.
Result<ParsedLink> parse_link(std::string_view link, const Catalogue& catalogue);

/// The fragment, with its '#'. It may be longer than a link is allowed to be.
std::string format_link(const Look& look);

/// Sets scale, output, size, loop or the like from text, as a link or a flag gives it.
Result<> set_output(Look& look, std::string_view name, std::string_view text);

/// The look with as few of its inline files named by hash instead as brings its link within the
/// limit, largest first.
Look fit_to_link(Look look);

}  // namespace afterglow
