// Reads an effect's or a scene's file. It is strict: any mistake is an error with file and line.
#pragma once

#include <string_view>

#include "effect/definition.hpp"

namespace afterglow {

/// The id is the file's name; a file in a folder named "scenes" is a scene.
Result<Definition> parse_definition(std::string_view path, std::string_view source,
                                    const Module& library);

}  // namespace afterglow
