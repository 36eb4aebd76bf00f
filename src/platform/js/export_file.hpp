// An export's file and frames as JavaScript objects; web/src/engine/export.ts has the same shape.
#pragma once

#include "export/file.hpp"
#include "platform/js/parcel.hpp"

namespace afterglow::js {

template <class Number>
std::optional<Number> given(const val& value) {
    return is_missing(value) ? std::nullopt : std::optional(value.as<Number>());
}

val to_js(const FileSpec& file);
val to_js(const ExportFrame& frame);

FileSpec file_from(const val& object);
ExportFrame frame_from(const val& object);

}  // namespace afterglow::js
