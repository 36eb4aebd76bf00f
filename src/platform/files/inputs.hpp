// Which files must not be replaced.
#pragma once

#include <filesystem>
#include <set>

#include "core/result.hpp"

namespace afterglow {

/// The files that have been read, by whatever name or link they are reached.
class Inputs {
public:
    /// "-" is the standard input.
    void add(const std::filesystem::path& path);

    /// Fails if writing to `path` would replace one of them.
    [[nodiscard]] Result<> protect_from(const std::filesystem::path& path) const;

private:
    std::set<std::pair<uint64_t, uint64_t>> inodes_;
};

/// Notes on an open file that we have written it, where its disk can keep such a note.
void mark_as_ours(int descriptor);

/// Whether there is a file by that name that we are not known to have written.
bool is_foreign(const std::filesystem::path& path);

}  // namespace afterglow
