// Reads an effect's or a scene's file. It is strict: any mistake is an error with file and line.
#pragma once

#include <string_view>

#include "effect/definition.hpp"

namespace afterglow {

/// The id is the file's name; a file in a folder named "scenes" is a scene.
Result<SharedDefinition> parse_definition(
    std::string_view path, std::string_view source,
    std::shared_ptr<const Module> library = std::make_shared<Module>());

}  // namespace afterglow
