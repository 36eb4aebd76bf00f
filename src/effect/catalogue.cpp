#include "effect/catalogue.hpp"

#include <algorithm>

#include "effect/header.hpp"
#include "effect/mixing.hpp"

namespace afterglow {
namespace {

SharedDefinition find(const std::vector<SharedDefinition>& definitions, std::string_view id) {
    const auto found = std::ranges::find(definitions, id, &Definition::id);
    return found == definitions.end() ? nullptr : *found;
}

bool is_in(std::string_view folder, const SourceFile& file) {
    const auto folders = split(file.path, '/');
    return folders.size() > 1 && folders[folders.size() - 2] == folder;
}

Result<std::vector<NamedLook>> parse_looks(const SourceFile& file) {
    std::vector<NamedLook> looks;
    int line = 0;
    for (const std::string_view row : split(file.text, '\n')) {
        ++line;
        if (trim(row).empty() || row.starts_with("//")) continue;
        const auto fields = split(row, '|');
        if (fields.size() != 4 && fields.size() != 5) {
            return fail(file.path, ':', line,
                        ": a look is written as id | title | category | link [| other names]");
        }
        const auto field = [&](size_t i) { return std::string(trim(fields[i])); };
        looks.push_back(
            {field(0), field(1), field(2), field(3), fields.size() > 4 ? field(4) : ""});
    }
    return looks;
}

void insert(std::vector<SharedDefinition>& definitions, SharedDefinition definition) {
    std::erase_if(definitions, [&](const auto& old) { return old->id == definition->id; });
    const auto later = std::ranges::find_if(definitions, [&](const auto& other) {
        return std::tie(other->category, other->id) >
               std::tie(definition->category, definition->id);
    });
    definitions.insert(later, std::move(definition));
}

}  // namespace

std::string builtin_source(std::string_view path) {
    std::vector<SourceFile> files = builtin_sources();
    return std::move(std::ranges::find(files, path, &SourceFile::path)->text);
}

SharedDefinition Catalogue::find_effect(std::string_view id) const { return find(effects, id); }
SharedDefinition Catalogue::find_scene(std::string_view id) const { return find(scenes, id); }

Result<Catalogue> load_catalogue(std::span<const SourceFile> files) {
    const auto library = std::make_shared<Module>();
    Catalogue catalogue{.library = library};
    for (const SourceFile& file : files) {
        if (!is_in("lib", file)) continue;
        TRY(const Module module, parse_module(file.text, file.path));
        library->insert(library->end(), module.begin(), module.end());
    }
    for (const SourceFile& file : files) {
        if (file.path.ends_with(".txt")) {
            TRY(catalogue.looks, parse_looks(file));
        } else if (is_in("engine", file)) {
            if (!file.path.ends_with(".glsl")) continue;
            TRY(SharedDefinition stages, parse_definition(file.path, file.text, library));
            if (stages->id == "enlargement") catalogue.enlargement = stages;
            if (stages->id == "mixing") catalogue.mixing = stages;
        } else if (!is_in("lib", file)) {
            TRY(SharedDefinition definition, parse_definition(file.path, file.text, library));
            auto& definitions = definition->is_scene ? catalogue.scenes : catalogue.effects;
            insert(definitions, std::move(definition));
        }
    }
    for (SharedDefinition& effect : catalogue.effects) {
        if (catalogue.mixing) effect = with_mixing(*effect, catalogue.mixing);
    }
    return catalogue;
}

const Catalogue& builtin_catalogue() {
    static const Catalogue catalogue = load_catalogue(builtin_sources()).value();
    return catalogue;
}

}  // namespace afterglow
