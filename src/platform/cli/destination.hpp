// Which file each source is written to, and in which format.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "export/file.hpp"
#include "platform/files/inputs.hpp"

namespace afterglow {

/// What -o and --format ask for.
struct Destination {
    std::filesystem::path path;
    bool is_folder = false;
    const ExportFormat* format = export_format_named("png");
};

/// A failure is bad usage. `format` may be empty.
Result<Destination> read_destination(const std::string& out, std::string_view format);

/// A path for each source's stem. In a folder, a second "cat" becomes "cat-2".
std::vector<std::filesystem::path> output_paths(const Destination& destination,
                                                const std::vector<std::string>& stems);

/// Folders for results. Those that it has made, and that are still empty, go with it.
class NewFolders {
public:
    NewFolders() = default;
    NewFolders(const NewFolders&) = delete;
    NewFolders& operator=(const NewFolders&) = delete;
    ~NewFolders();

    /// With those above it, unless they are there.
    Result<> make(const std::filesystem::path& path);

private:
    std::vector<std::filesystem::path> made_;
};

}  // namespace afterglow
