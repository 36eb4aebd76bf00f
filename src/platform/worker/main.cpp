// The module of the Web Worker that does the engine's long tasks, and reads parameters' files.

#include <emscripten/bind.h>

#include "image/video_length.hpp"
#include "palette/palette_file.hpp"
#include "platform/js/serving.hpp"
#include "sheet/atlas.hpp"
#include "work/open_asset.hpp"
#include "work/perform.hpp"

namespace afterglow {
namespace {

using js::page_decoding;
using js::val;

/// "picture", "lut" or "palette", and a file → the parameter's value; and any image.
Result<Parcel> open_value(const Parcel& file) {
    const std::string& kind = file.words[0];
    const Type type = kind == "palette" ? Type::palette : kind == "lut" ? Type::lut : Type::picture;
    TRY(OpenedAsset asset, open_asset(type, file.bytes, page_decoding));
    return Parcel{{asset.name}, std::move(asset.image)};
}

/// "gpl", "hex" or "png", and a palette → the file.
Result<Parcel> write_palette(const Parcel& request) {
    TRY(const Palette palette, parse_palette(request.words[1]));
    return Parcel{.bytes = encode_palette(palette, request.words[0], "Afterglow").value()};
}

/// An atlas's file → its JSON.
Result<Parcel> open_atlas(const Parcel& file) {
    TRY(const Atlas atlas, read_atlas(file.bytes));
    return Parcel{{*atlas.sheet.json}};
}

/// A video's Blob → nothing, unless it is cut short.
Result<Parcel> check_video(const val& blob) {
    const val reader = val::global("FileReaderSync").new_();
    const auto read = [&](uint64_t offset, size_t count) {
        const val part = blob.call<val>("slice", double(offset), double(offset + count));
        return js::bytes_from(
            val::global("Uint8Array").new_(reader.call<val>("readAsArrayBuffer", part)));
    };
    RETURN_IF_FAILED(check_video_length({static_cast<uint64_t>(blob["size"].as<double>()), read}));
    return Parcel{};
}

Result<Parcel> run(const std::string& job, Parcel parcel) {
    if (job == "open-value") return open_value(parcel);
    if (job == "write-palette") return write_palette(parcel);
    if (job == "open-atlas") return open_atlas(parcel);
    TRY(const TaskKind kind, task_named(job));
    return perform({kind, std::move(parcel)}, page_decoding);
}

val call(const std::string& job, const val& objects) {
    if (job == "check-video") return js::only(js::to_js(check_video(objects[0]["blob"])));
    return js::only(js::to_js(run(job, js::parcel_from(objects[0]))));
}

}  // namespace

EMSCRIPTEN_BINDINGS(worker) { emscripten::function("call", call); }

}  // namespace afterglow
