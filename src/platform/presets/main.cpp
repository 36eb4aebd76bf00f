// The module of the Web Worker that imports RetroArch presets; see web/src/worker/presets.ts.

#include <emscripten/bind.h>

#include "effect/asset_name.hpp"
#include "importer/import.hpp"
#include "platform/js/parcel.hpp"

namespace afterglow {
namespace {

using js::val;

/// → its "asset-HASH" and the packed preset; and then its bundle. A failure is one object with
/// `error`.
val imported(Result<PresetFiles> files) {
    Result<Preset> preset = files.and_then(import_preset);
    if (!preset) return val::array(std::vector{js::to_js(preset.error())});
    Bytes bundle = files->bundle();
    return val::array(std::vector{
        js::to_js(Parcel{{hashed_asset_name(bundle)}, {}, pack_preset(std::move(*preset))}),
        js::to_js(Parcel{.bytes = std::move(bundle)})});
}

/// `find(path)` gives a parcel with that file's bytes, or an error.
val import_files(const std::string& preset, const val& find) {
    return imported(PresetFiles(preset, [&find](const std::string& path) {
        return js::result_from(find(path)).map([](Parcel&& file) { return std::move(file.bytes); });
    }));
}

val import_bundle(const val& bundle) {
    return imported(PresetFiles::from_bundle(js::bytes_from(bundle)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(presets) {
    emscripten::function("importFiles", import_files);
    emscripten::function("importBundle", import_bundle);
}

}  // namespace afterglow
