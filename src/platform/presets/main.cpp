// The module of the Web Worker that imports RetroArch presets; see web/src/worker/presets.ts.

#include "effect/asset_name.hpp"
#include "importer/import.hpp"
#include "platform/js/api.hpp"

namespace afterglow {

struct ImportedPreset {
    /// The "asset-HASH" of the bundle, which is all its files as one.
    std::string file;
    Bytes bundle;
    /// For the page's module.
    Bytes packed;
};

JS_RECORD(ImportedPreset, file, bundle, packed);

namespace {

Result<ImportedPreset> imported(PresetFiles files) {
    TRY(Preset preset, import_preset(files));
    const Bytes bundle = files.bundle();
    return ImportedPreset{hashed_asset_name(bundle), bundle, pack_preset(std::move(preset))};
}

}  // namespace

void js::define_module() {
    const Api api("Jobs");
    api.add("importFiles preset find",
            [](const std::string& preset, const Callback<Result<Bytes>(std::string)>& find) {
                return imported(PresetFiles(preset, find));
            });
    api.add("importBundle bundle", [](const Bytes& bundle) {
        return PresetFiles::from_bundle(bundle).and_then(imported);
    });
}

}  // namespace afterglow
