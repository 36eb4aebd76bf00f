// A text parameter's value. Like any other it is kept as a link writes it: a byte that could be
// taken for a link's own punctuation, or be changed on the way, is "~" and two hex digits.
#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"

namespace afterglow {

/// From plain UTF-8. It fails if that is not valid, or is over the limits.
Result<std::string> text_value(std::string_view plain);

/// The UTF-8 that a value stands for. It also reads what people write: any other character stands
/// for itself, and \n ends a line.
std::string plain_text(std::string_view value);

/// The characters of a valid value.
std::u32string letters_in(std::string_view value);

}  // namespace afterglow
