#include "platform/files/atlas_file.hpp"

#include <set>

#include "core/text.hpp"
#include "image/format.hpp"
#include "platform/files/input_file.hpp"

namespace afterglow {

bool is_atlas_file(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) return false;
    return read_start(path, identifying_bytes).map(looks_like_atlas).value_or(false);
}

Result<Atlas> read_atlas_file(const std::filesystem::path& path) {
    return about(path, read_file(path).and_then(read_atlas));
}

Result<std::filesystem::path> find_atlas_picture(const std::filesystem::path& path,
                                                 const Atlas& atlas) {
    namespace fs = std::filesystem;
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    const fs::path named = atlas.image.empty() ? path.filename().replace_extension(".png")
                                               : fs::path(replace_all(atlas.image, "\\", "/"));
    std::error_code error;
    if (fs::is_regular_file(path.parent_path() / named, error)) return path.parent_path() / named;

    // Exporters write paths of the machine that they ran on, which may ignore letter case.
    std::set<std::string> pictures;
    std::set<fs::path> namesakes;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        const std::string name = entry.path().filename().string();
        if (lowercase(name) == lowercase(named.filename().string()))
            return path.parent_path() / name;
        if (!is_meant_as_picture(name, {})) continue;
        pictures.insert(quote(name));
        if (lowercase(entry.path().stem().string()) == lowercase(path.stem().string()))
            namesakes.insert(path.parent_path() / name);
    }
    // The two have been renamed together. Beside the sheet may lie the sprite that it was made
    // from.
    std::erase_if(namesakes, [](const fs::path& other) {
        return lowercase(other.extension().string()) == ".aseprite";
    });
    const auto png = std::ranges::find(namesakes, ".png", &fs::path::extension);
    if (png != namesakes.end()) return *png;
    if (namesakes.size() == 1) return *namesakes.begin();

    constexpr size_t most_named = 6;
    std::vector<std::string> names(pictures.begin(), pictures.end());
    names.resize(std::min(names.size(), most_named));
    return fail(quote_path(path), ": its picture, ", quote(named.filename().string()),
                ", is not beside it", names.empty() ? "" : " (there is " + join(names, ", ") + ")",
                "; put it there, or name a picture and give this file with --sheet");
}

}  // namespace afterglow
