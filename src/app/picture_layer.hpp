// How a look takes its picture, dressed as a layer, so that the inspectors need no code for it.
#pragma once

#include "look/document.hpp"

namespace afterglow {

Layer picture_as_layer(const Document& document);

/// Turning the sheet off also lets go of an atlas.
void set_picture_param(Document& document, size_t param, const Value& value);

/// Whether that parameter is the switch that makes the picture a sheet.
bool is_sheet_switch(size_t param);

}  // namespace afterglow
