// How a look takes its picture, dressed as a layer, so that the inspectors need no code for it.
#pragma once

#include "look/document.hpp"

namespace afterglow {

Layer picture_as_layer(const Document& document, bool is_clip);
void set_picture_param(Document& document, std::string_view name, const Value& value);

/// The parameter that makes the picture a sheet.
inline constexpr std::string_view sheet_switch = "sheet";

}  // namespace afterglow
