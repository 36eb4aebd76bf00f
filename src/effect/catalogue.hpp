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

struct NamedLook {
    std::string id;
    std::string title;
    std::string category;
    std::string link;
};

/// Looks point into a catalogue, so it must outlive them and stay unchanged.
struct Catalogue {
    std::vector<Definition> effects;  ///< by category, then id
    std::vector<Definition> scenes;
    std::vector<NamedLook> looks;
    Module library;
    Definition enlargement;

    [[nodiscard]] const Definition* find_effect(std::string_view id) const;
    [[nodiscard]] const Definition* find_scene(std::string_view id) const;
};

/// A later effect or scene replaces an earlier one with the same id.
Result<Catalogue> load_catalogue(std::span<const SourceFile> files);

/// The catalogue of builtin_sources(), which the build has checked.
const Catalogue& builtin_catalogue();

}  // namespace afterglow
