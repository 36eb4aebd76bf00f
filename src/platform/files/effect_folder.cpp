#include "platform/files/effect_folder.hpp"

#include <fstream>

namespace afterglow {

Result<Catalogue> load_catalogue_with(const std::filesystem::path& folder) {
    std::vector<SourceFile> files = builtin_sources();
    if (folder.empty()) return load_catalogue(files);

    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
         !error && entry != end; entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        const bool hidden = path.filename().string().starts_with('.');
        if (hidden || (path.extension() != ".glsl" && path.filename() != "looks.txt")) continue;
        const std::string builtin = "shaders/" + path.lexically_relative(folder).generic_string();
        std::erase_if(files, [&](const SourceFile& file) { return file.path == builtin; });
        std::ifstream text(path, std::ios::binary);
        if (!text) return fail(quote(path.string()), ": it cannot be read");
        files.push_back({path.generic_string(), {std::istreambuf_iterator<char>(text), {}}});
    }
    if (error) return fail(quote(folder.string()), ": ", error.message());
    return load_catalogue(files);
}

}  // namespace afterglow
