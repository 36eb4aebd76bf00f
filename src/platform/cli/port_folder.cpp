#include "platform/cli/port_folder.hpp"

#include "platform/cli/destination.hpp"
#include "platform/files/input_file.hpp"
#include "platform/files/output_file.hpp"
#include "port/files/checksums.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

Result<> check_replaceable(const fs::path& folder, const PortFile& file, const Checksums& earlier) {
    const fs::path path = folder / file.path;
    std::error_code error;
    if (!fs::exists(path, error)) return {};
    const auto listed = earlier.find(file.path);
    if (fs::is_regular_file(path, error)) {
        TRY(const Bytes present, about(path, read_file(path)));
        const std::string checksum = checksum_of(present);
        if (checksum == checksum_of(file.bytes) ||
            (listed != earlier.end() && listed->second == checksum))
            return {};
    }
    return fail(quote_path(path), ": this would be overwritten, and ",
                listed == earlier.end() ? "is no part of an earlier port"
                                        : "differs from what the earlier port wrote",
                "; move it away, or choose a new folder and copy from there");
}

/// No file takes its place until all have been written.
Result<> write_together(const fs::path& folder, const PortFiles& files) {
    NewFolders folders;
    std::vector<OutputFile> drafts;
    for (const PortFile& file : files) {
        const fs::path path = folder / file.path;
        RETURN_IF_FAILED(folders.make(path.parent_path()));
        TRY(OutputFile draft, OutputFile::create(path));
        RETURN_IF_FAILED(draft.write(file.bytes));
        RETURN_IF_FAILED(draft.close());
        drafts.push_back(std::move(draft));
    }
    for (OutputFile& draft : drafts) RETURN_IF_FAILED(draft.commit());
    return {};
}

}  // namespace

Result<> write_port_folder(const fs::path& folder, PortFiles files,
                           std::span<const fs::path> files_read) {
    Inputs inputs;
    for (const fs::path& path : files_read) inputs.add(path);
    Checksums checksums = read_checksums(read_file(folder / port_readme).value_or(Bytes{}));
    for (const PortFile& file : files) {
        RETURN_IF_FAILED(inputs.protect_from(folder / file.path));
        RETURN_IF_FAILED(check_replaceable(folder, file, checksums));
    }
    // Files of an earlier port that this one leaves in place stay on the list.
    std::erase_if(checksums, [&folder](const auto& entry) {
        std::error_code error;
        return !fs::exists(folder / entry.first, error);
    });
    list_checksums(files, std::move(checksums));
    return write_together(folder, files);
}

}  // namespace afterglow
