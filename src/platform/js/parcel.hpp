// Parcels as JavaScript objects; web/src/engine/parcel.ts has the same shape.
#pragma once

#include <emscripten/val.h>

#include "work/task.hpp"

namespace afterglow::js {

using emscripten::val;

bool is_missing(const val& value);

/// No copy: it lasts until the module's memory next grows.
val view_of(ByteView bytes);

Bytes bytes_from(const val& array);
std::vector<std::string> words_from(const val& array);
/// An empty image for null or undefined.
Image image_from(const val& pixels);
Parcel parcel_from(const val& object);
/// An object with `error` is a failure.
Result<Parcel> result_from(const val& object);

/// These copy out of the module's memory.
val to_js(ByteView bytes);
val to_js(const Image& image);
val to_js(const Parcel& parcel);
val to_js(const Error& error);
val to_js(const Result<Parcel>& result);

}  // namespace afterglow::js
