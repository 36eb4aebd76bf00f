#include "preset/files.hpp"

#include <algorithm>
#include <charconv>

#include "core/limits.hpp"
#include "palette/files/text_file.hpp"

namespace afterglow {
namespace {

/// After it come the preset's name, and for each file its path, its size and its bytes. All but the
/// bytes end in a line break.
constexpr std::string_view bundle_mark = "Afterglow preset 1\n";

std::string_view take_line(std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    return line;
}

}  // namespace

std::string path_from(std::string_view from, std::string_view name) {
    const std::string written = replace_all(name, "\\", "/");
    const bool absolute = written.starts_with('/') || written.find(':') < written.find('/');
    const std::string whole =
        absolute ? written : concat(from.substr(0, from.rfind('/') + 1), written);
    std::vector<std::string_view> parts;
    for (const std::string_view part : split(whole, '/')) {
        if (part == ".." && !parts.empty() && parts.back() != "..") {
            parts.pop_back();
        } else if (!part.empty() && part != ".") {
            parts.push_back(part);
        }
    }
    return concat(whole.starts_with('/') ? "/" : "", join(parts, "/"));
}

Result<PresetFiles> PresetFiles::from_bundle(ByteView bundle) {
    const auto damaged = fail("the preset that was kept is damaged; open it again");
    std::string_view rest = text_of(bundle);
    if (!rest.starts_with(bundle_mark)) return damaged;
    rest.remove_prefix(bundle_mark.size());
    PresetFiles files(std::string(take_line(rest)), [](const std::string& path) -> Result<Bytes> {
        return fail(quote(path), " was not kept with it");
    });
    while (!rest.empty()) {
        const std::string path(take_line(rest));
        const std::string digits(take_line(rest));
        size_t size = SIZE_MAX;
        std::from_chars(digits.data(), digits.data() + digits.size(), size);
        if (size > rest.size()) return damaged;
        files.files_[path].assign(rest.begin(), rest.begin() + size);
        rest.remove_prefix(size);
    }
    return files;
}

Result<ByteView> PresetFiles::bytes(const std::string& path) { return read(path, false); }

Result<std::string_view> PresetFiles::text(const std::string& path) {
    return read(path, true).map(text_of);
}

Result<ByteView> PresetFiles::read(const std::string& path, bool is_text) {
    if (const auto known = files_.find(path); known != files_.end()) return known->second;
    TRY(Bytes file, find_(path));
    size_ += file.size();
    if (size_ > limits::preset_bytes)
        return fail("the preset's files are over the limit of ", limits::preset_bytes >> 20, " MB");
    if (is_text) {
        const auto text = decode_text(file);
        if (!text) return fail(quote(path), " is not text");
        const std::string plain = replace_all(replace_all(*text, "\r\n", "\n"), "\r", "\n");
        file.assign(plain.begin(), plain.end());
    }
    return files_[path] = std::move(file);
}

Bytes PresetFiles::bundle() const {
    std::string all = concat(bundle_mark, replace_all(preset_, "\n", " "), '\n');
    for (const auto& [path, file] : files_)
        all += concat(replace_all(path, "\n", " "), '\n', file.size(), '\n', text_of(file));
    return {all.begin(), all.end()};
}

}  // namespace afterglow
