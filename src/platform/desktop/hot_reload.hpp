// Taking in effect files as they are saved.
#pragma once

#include <filesystem>

#include "app/session.hpp"

namespace afterglow {

/// Changes when a file under the folder is saved, added or removed.
uint64_t folder_signature(const std::filesystem::path& folder);

/// Reads the folder again, and draws each changed file and the session's look with it, on a tiny
/// picture. An error names the file and line.
Result<Catalogue> try_folder(const std::filesystem::path& folder, const Session& session);

}  // namespace afterglow
