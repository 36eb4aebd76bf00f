// Where this checkout is. Only places.cpp is compiled with its path, so that a compiler's cache can
// serve every other test to a clone in any folder.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace afterglow {

std::filesystem::path tests_folder();

/// One of the build's programs, as a word of shell.
std::string built_program(std::string_view name);

}  // namespace afterglow
