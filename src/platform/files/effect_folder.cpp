#include "platform/files/effect_folder.hpp"

#include "effect/carried.hpp"
#include "platform/files/input_file.hpp"

namespace afterglow {

Result<Catalogue> load_catalogue_with(const std::filesystem::path& folder) {
    if (folder.empty()) return builtin_catalogue();
    std::vector<SourceFile> files = builtin_sources();

    // A file's folder tells what it is, so "." needs its name.
    std::error_code error;
    const bool nameless = folder.lexically_normal() == ".";
    const std::filesystem::path root = nameless ? std::filesystem::current_path(error) : folder;
    for (std::filesystem::recursive_directory_iterator entry(root, error), end;
         !error && entry != end; entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        const bool hidden = path.filename().string().starts_with('.');
        if (hidden || (path.extension() != ".glsl" && path.filename() != "looks.txt")) continue;
        const std::string builtin =
            ("shaders" / path.parent_path().filename() / path.filename()).generic_string();
        std::erase_if(files, [&](const SourceFile& file) { return file.path == builtin; });
        TRY(const Bytes file, about(path, read_file(path)));
        files.push_back({path.generic_string(), std::string(text_of(file))});
    }
    if (error) return fail(quote_path(folder), ": ", error.message());
    TRY(Catalogue catalogue, load_catalogue(files));
    for (SharedDefinition& effect : catalogue.effects) effect = made_to_travel(effect);
    return catalogue;
}

}  // namespace afterglow
