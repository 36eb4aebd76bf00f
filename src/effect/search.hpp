// The rule by which the page's search and the window's "Find an effect" match what is typed.
#pragma once

#include <string_view>

namespace afterglow {

/// Whether `query` finds a thing that goes by `names`, which commas or full stops part.
///
/// Case, spaces, hyphens, British spellings and endings such as -ing count for nothing. Each word
/// of the query must begin a word of a name, or if it is long enough lie within one.
bool finds(std::string_view query, std::string_view names);

/// From 0 to 1: the share of their pairs of neighbouring letters that two names have in common.
double likeness(std::string_view one, std::string_view other);

}  // namespace afterglow
