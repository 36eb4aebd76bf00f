#include "platform/cli/port_folder.hpp"

#include <algorithm>
#include <map>

#include "core/hash.hpp"
#include "image/decode.hpp"
#include "look/link.hpp"
#include "platform/cli/destination.hpp"
#include "platform/files/input_file.hpp"
#include "platform/files/output_file.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

/// Checksums of the files that ports have written, by their paths in the folder.
using Checksums = std::map<std::string, std::string, std::less<>>;

constexpr std::string_view readme_name = "README.md";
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

/// A port from the page or from version 0.1 has no list. But its README gives the target and the
/// look, and with its reference pictures those are enough to make its files again.
Result<Checksums> remake_list(const fs::path& folder, std::string_view readme,
                              const Catalogue& catalogue) {
    const auto targets = port_targets();
    const auto target = std::ranges::find_if(targets, [readme](const PortTarget& candidate) {
        return readme.starts_with(concat(port_heading, ": ", candidate.title, '\n'));
    });
    if (target == targets.end()) return Checksums{};

    Checksums checksums;
    const auto picture_at = [&](const char* path) {
        const Bytes file = read_file(folder / path).value_or(Bytes{});
        auto decoded = decode(file);
        return decoded ? std::move(decoded->image) : Image({1, 1});
    };
    const std::string link(text_between(readme, "\n\n```\n", "\n"));
    TRY(const ParsedLink parsed, parse_link(link, catalogue));
    const Image input = picture_at("reference/input.png");
    TRY(const std::vector<PortFile> files,
        write_port({.target = std::string(target->id),
                    .reference = port_reference(target->id, parsed.look, {}, input),
                    .time = parsed.look.time.value_or(0),
                    .output = picture_at("reference/output.png"),
                    .link = link}));
    for (const PortFile& file : files) checksums[file.path] = checksum_of(file.bytes);
    return checksums;
}

Checksums earlier_ports(const fs::path& folder, const Catalogue& catalogue) {
    const std::string readme = with_plain_lines(read_file(folder / readme_name).value_or(Bytes{}));
    if (readme.find(list_start) != readme.npos) return read_list(readme);
    return remake_list(folder, readme, catalogue).value_or(Checksums{});
}

Result<> check_replaceable(const fs::path& folder, const PortFile& file, const Checksums& earlier) {
    const fs::path path = folder / file.path;
    if (std::error_code error; !fs::exists(path, error)) return {};
    const auto listed = earlier.find(file.path);
    if (std::error_code error; fs::is_regular_file(path, error)) {
        TRY(const Bytes present, about(path, read_file(path)));
        const std::string checksum = checksum_of(present);
        if (checksum == checksum_of(file.bytes)) return {};
        if (listed != earlier.end() && listed->second == checksum) return {};
    }
    return fail(quote_path(path), ": this would be overwritten, and ",
                listed == earlier.end() ? "is no part of an earlier port"
                                        : "differs from what the earlier port wrote",
                "; move it away, or choose a new folder and copy from there");
}

/// No file takes its place until all have been written.
Result<> write_together(const fs::path& folder, const std::vector<PortFile>& files) {
    std::vector<OutputFile> drafts;
    for (const PortFile& file : files) {
        const fs::path path = folder / file.path;
        RETURN_IF_FAILED(make_folder(path.parent_path()));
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
                           std::span<const fs::path> files_read, const Catalogue& catalogue) {
    Inputs inputs;
    for (const fs::path& path : files_read) inputs.add(path);
    Checksums checksums = earlier_ports(folder, catalogue);
    for (const PortFile& file : files) {
        RETURN_IF_FAILED(inputs.protect_from(folder / file.path));
        RETURN_IF_FAILED(check_replaceable(folder, file, checksums));
    }

    // Files of an earlier port that this one leaves in place stay on the list.
    std::erase_if(checksums, [&folder](const auto& entry) {
        std::error_code error;
        return !fs::exists(folder / entry.first, error);
    });
    for (const PortFile& file : files) checksums[file.path] = checksum_of(file.bytes);
    Bytes& readme = std::ranges::find(files, readme_name, &PortFile::path)->bytes;
    std::ranges::copy(format_list(checksums), std::back_inserter(readme));
    return write_together(folder, files);
}

}  // namespace afterglow
