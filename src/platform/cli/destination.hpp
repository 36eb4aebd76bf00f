// Which file each source is written to, and in which format.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <vector>

#include "export/file.hpp"

namespace afterglow {

/// What -o and --format ask for.
struct Destination {
    std::filesystem::path path;
    bool is_folder = false;
    ExportFormat format = ExportFormat::png;
};

/// A failure is bad usage. `format` may be empty.
Result<Destination> read_destination(const std::string& out, std::string_view format);

/// A path for each source's stem. In a folder, a second "cat" becomes "cat-2".
std::vector<std::filesystem::path> output_paths(const Destination& destination,
                                                const std::vector<std::string>& stems);

/// Makes a folder and those above it, unless they are there.
Result<> make_folder(const std::filesystem::path& path);

/// The files that a command reads, by whatever name or link they are reached.
class Inputs {
public:
    /// "-" is the standard input.
    void add(const std::filesystem::path& path);

    /// Fails if writing to `path` would replace one of them.
    [[nodiscard]] Result<> protect_from(const std::filesystem::path& path) const;

private:
    std::set<std::pair<uint64_t, uint64_t>> inodes_;
};

}  // namespace afterglow
