#include "platform/cli/port_folder.hpp"

#include <algorithm>
#include <map>

#include "core/hash.hpp"
#include "platform/cli/console.hpp"
#include "platform/cli/destination.hpp"
#include "platform/files/input_file.hpp"
#include "platform/files/output_file.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

/// Checksums of the files that ports have written, by their paths in the folder.
using Checksums = std::map<std::string, std::string, std::less<>>;

constexpr std::string_view readme_name = "README.md";
constexpr const char* backup_ending = ".bak";
constexpr std::string_view list_start =
    "\n<!-- Afterglow replaces these files only while they have these checksums.\n";
constexpr std::string_view list_end = "-->\n";

/// Version control may change a file's line endings, which is no edit.
std::string with_plain_lines(ByteView file) { return replace_all(text_of(file), "\r\n", "\n"); }

std::string checksum_of(ByteView file) {
    return concat(hash_bytes(bytes_of(with_plain_lines(file))));
}

std::string_view text_between(std::string_view text, std::string_view start, std::string_view end) {
    const size_t at = text.rfind(start);
    if (at == text.npos) return {};
    text.remove_prefix(at + start.size());
    return text.substr(0, text.find(end));
}

/// A README's own checksum is that of the text before its list.
std::string format_list(const Checksums& checksums) {
    std::string text(list_start);
    for (const auto& [path, checksum] : checksums) text += concat(checksum, ' ', path, '\n');
    return concat(text, list_end);
}

Checksums read_list(std::string_view readme) {
    Checksums checksums;
    for (const std::string_view line : split(text_between(readme, list_start, list_end), '\n')) {
        if (const auto parts = words(line); parts.size() == 2)
            checksums.emplace(parts[1], parts[0]);
    }
    const std::string_view prose = readme.substr(0, readme.rfind(list_start));
    const auto own = checksums.find(readme_name);
    if (own != checksums.end() && own->second == checksum_of(bytes_of(prose)) &&
        readme == concat(prose, format_list(checksums))) {
        own->second = checksum_of(bytes_of(readme));
    }
    return checksums;
}

/// True if the file in its place is to be kept beside it, and false if that can go.
Result<bool> needs_backup(const fs::path& folder, const PortFile& file, const Checksums& earlier,
                          bool is_unlisted_port) {
    const fs::path path = folder / file.path;
    std::error_code error;
    if (!fs::exists(path, error)) return false;
    const auto listed = earlier.find(file.path);
    if (fs::is_regular_file(path, error)) {
        TRY(const Bytes present, about(path, read_file(path)));
        const std::string checksum = checksum_of(present);
        if (checksum == checksum_of(file.bytes)) return false;
        if (listed != earlier.end() && listed->second == checksum) return false;
        if (is_unlisted_port && !fs::exists(folder / (file.path + backup_ending), error))
            return true;
    }
    return fail(quote_path(path), ": this would be overwritten, and ",
                listed == earlier.end() ? "is no part of an earlier port"
                                        : "differs from what the earlier port wrote",
                "; move it away, or choose a new folder and copy from there");
}

/// No file takes its place until all have been written.
Result<> write_together(const fs::path& folder, const std::vector<PortFile>& files) {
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

Result<> write_port_folder(const fs::path& folder, std::vector<PortFile> files,
                           std::span<const fs::path> files_read) {
    Inputs inputs;
    for (const fs::path& path : files_read) inputs.add(path);
    const std::string earlier = with_plain_lines(read_file(folder / readme_name).value_or(Bytes{}));
    Checksums checksums = read_list(earlier);
    // A port from the page or from version 0.1 has no list, so nothing tells whether it was edited.
    const bool is_unlisted_port = checksums.empty() && earlier.starts_with(port_heading);
    std::vector<PortFile> backups;
    for (const PortFile& file : files) {
        RETURN_IF_FAILED(inputs.protect_from(folder / file.path));
        TRY(const bool kept, needs_backup(folder, file, checksums, is_unlisted_port));
        if (!kept) continue;
        TRY(Bytes present, about(folder / file.path, read_file(folder / file.path)));
        backups.push_back({file.path + backup_ending, std::move(present)});
    }

    // Files of an earlier port that this one leaves in place stay on the list.
    std::erase_if(checksums, [&folder](const auto& entry) {
        std::error_code error;
        return !fs::exists(folder / entry.first, error);
    });
    for (const PortFile& file : files) checksums[file.path] = checksum_of(file.bytes);
    Bytes& readme = std::ranges::find(files, readme_name, &PortFile::path)->bytes;
    std::ranges::copy(format_list(checksums), std::back_inserter(readme));
    files.insert(files.begin(), backups.begin(), backups.end());
    RETURN_IF_FAILED(write_together(folder, files));
    if (!backups.empty())
        warn(
            concat("the earlier port lists no checksums, so the files that this one replaces are "
                   "kept, ending in ",
                   backup_ending));
    return {};
}

}  // namespace afterglow
