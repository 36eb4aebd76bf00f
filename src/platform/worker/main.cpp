// The module of the Web Worker that does the engine's long tasks, and reads parameters' files.

#include "image/video_length.hpp"
#include "palette/files/palette_file.hpp"
#include "platform/js/records.hpp"
#include "sheet/atlas.hpp"
#include "work/art_grid_text.hpp"
#include "work/open_asset.hpp"
#include "work/perform.hpp"

namespace afterglow {

JS_RECORD(OpenedAsset, name, image);

namespace {

using js::val;

/// `format` is "gpl", "hex" or "png".
Result<Bytes> write_palette(const std::string& colors, const std::string& format) {
    TRY(const Palette palette, parse_palette(colors));
    return encode_palette(palette, format, "Afterglow").value();
}

/// Gives its JSON.
Result<std::string> open_atlas(const Bytes& file) {
    TRY(const Atlas atlas, read_atlas(file));
    return *atlas.sheet.json;
}

/// Fails if it is cut short.
Result<> check_video(const js::Made<js::Foreign<"Blob">>& file) {
    const val reader = val::global("FileReaderSync").new_();
    const auto read = [&](uint64_t offset, size_t count) {
        const val part = file.value.call<val>("slice", double(offset), double(offset + count));
        return js::from_js<Bytes>(
            val::global("Uint8Array").new_(reader.call<val>("readAsArrayBuffer", part)));
    };
    return check_video_length({js::from_js<uint64_t>(file.value["size"]), read});
}

}  // namespace

void js::define_module() {
    const Api api("Jobs");
    api.add("perform task", [](Task task) { return perform(std::move(task), page_decoding); });
    api.add("openValue type file isPrivate", [](Type type, const Bytes& file, bool is_private) {
        return open_asset(type, file, is_private, page_decoding);
    });
    api.add("findGrid image", [](const Image& image) {
        return Result<std::string>(format_art_grid(find_art_grid(image)));
    });
    api.add("writePalette colors format", write_palette);
    api.add("openAtlas file", open_atlas);
    api.add("checkVideo file", check_video);
}

}  // namespace afterglow
