#include "platform/files/preset_file.hpp"

#include "effect/asset_name.hpp"
#include "importer/import.hpp"
#include "platform/files/input_file.hpp"

namespace afterglow {
namespace {

/// Many presets were written on Windows, where the case of a name does not matter.
std::filesystem::path in_any_case(std::filesystem::path folder, const std::filesystem::path& path) {
    std::error_code error;
    for (std::filesystem::path part : path) {
        if (!std::filesystem::exists(folder / part, error)) {
            for (const auto& entry : std::filesystem::directory_iterator(folder / ".", error)) {
                if (lowercase(entry.path().filename().string()) == lowercase(part.string()))
                    part = entry.path().filename();
            }
        }
        folder /= part;
    }
    return folder;
}

}  // namespace

Result<PresetFile> read_preset_file(const std::filesystem::path& path) {
    std::error_code error;
    if (std::filesystem::is_directory(path, error))
        return fail(quote_path(path), ": this is a folder; name a .slangp or .glslp in it");
    const std::filesystem::path folder = std::filesystem::absolute(path, error).parent_path();
    PresetFile read;
    PresetFiles files(path.filename().string(), [&](const std::string& name) -> Result<Bytes> {
        const std::filesystem::path found = in_any_case(folder, name);
        // A pipe or a device might never end.
        if (!std::filesystem::is_regular_file(found, error)) {
            return fail(quote_path(found.filename()), " is missing; it was looked for in ",
                        quote_path(found.parent_path().lexically_normal()));
        }
        return about(found, read_file(read.files_read.emplace_back(found)));
    });
    TRY(read.preset, import_preset(files));
    read.bundle = files.bundle();
    read.name = hashed_asset_name(read.bundle);
    return read;
}

}  // namespace afterglow
