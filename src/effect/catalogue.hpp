// Every effect, scene and built-in look, read from the files of shaders/.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "effect/definition.hpp"

namespace afterglow {

struct SourceFile {
    std::string path;
    std::string text;
};

/// The files of shaders/, which are compiled into the program.
std::vector<SourceFile> builtin_sources();
/// The text of one of them.
std::string builtin_source(std::string_view path);

struct NamedLook {
    std::string id;
    std::string title;
    std::string category;
    std::string link;
    /// Other names that a search finds it by, with commas between.
    std::string also;
};

/// A look shares the definitions that it uses, so it does not depend on its catalogue.
struct Catalogue {
    std::vector<SharedDefinition> effects;  ///< by category, then id
    std::vector<SharedDefinition> scenes;
    std::vector<NamedLook> looks;
    std::shared_ptr<const Module> library;
    /// The stages that the planner adds by itself.
    SharedDefinition enlargement;
    SharedDefinition mixing;

    /// Null if there is none.
    [[nodiscard]] SharedDefinition find_effect(std::string_view id) const;
    [[nodiscard]] SharedDefinition find_scene(std::string_view id) const;
};

/// A later effect or scene replaces an earlier one with the same id.
Result<Catalogue> load_catalogue(std::span<const SourceFile> files);

/// The catalogue of builtin_sources(), which the build has checked.
const Catalogue& builtin_catalogue();

}  // namespace afterglow
