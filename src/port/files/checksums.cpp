#include "port/files/checksums.hpp"
#include <algorithm>
#include "core/hash.hpp"

namespace afterglow {
namespace {

constexpr std::string_view list_start =
    "\n<!-- Afterglow replaces these files only while they have these checksums.\n";
constexpr std::string_view list_end = "-->\n";

/// Version control may change a file's line endings, which is no edit.
std::string with_plain_lines(ByteView file) { return replace_all(text_of(file), "\r\n", "\n"); }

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

}  // namespace

std::string checksum_of(ByteView file) {
    return concat(hash_bytes(bytes_of(with_plain_lines(file))));
}

void list_checksums(PortFiles& files, Checksums others) {
    Bytes& readme = std::ranges::find(files, port_readme, &PortFile::path)->bytes;
    readme.resize(std::min(text_of(readme).rfind(list_start), readme.size()));
    for (const PortFile& file : files) others[file.path] = checksum_of(file.bytes);
    std::ranges::copy(format_list(others), std::back_inserter(readme));
}

Checksums read_checksums(ByteView file) {
    const std::string readme = with_plain_lines(file);
    Checksums checksums;
    for (const std::string_view line : split(text_between(readme, list_start, list_end), '\n')) {
        if (const auto parts = words(line); parts.size() == 2)
            checksums.emplace(parts[1], parts[0]);
    }
    const std::string prose = readme.substr(0, readme.rfind(list_start));
    const auto own = checksums.find(port_readme);
    if (own != checksums.end() && own->second == checksum_of(bytes_of(prose)) &&
        readme == concat(prose, format_list(checksums))) {
        own->second = checksum_of(bytes_of(readme));
    }
    return checksums;
}

}  // namespace afterglow
