#include "platform/files/input_file.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "core/limits.hpp"

namespace afterglow {

std::string quote_path(const std::filesystem::path& path) {
    constexpr size_t longest = 200;
    std::string shown = path.string();
    if (shown.size() > longest) shown = "…/" + path.filename().string();
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7f; }, '?');
    return concat('"', shown, '"');
}

Bytes read_some(std::FILE* file, size_t count) {
    Bytes bytes(count);
    bytes.resize(std::fread(bytes.data(), 1, count, file));
    return bytes;
}

Result<OpenFile> open_file(const std::filesystem::path& path) {
    OpenFile file(std::fopen(path.c_str(), "rbe"));
    if (file) return file;
    if (errno == ENOENT) return fail("there is no such file; check its name");
    return fail("it cannot be opened (", std::strerror(errno), "); check its name and permissions");
}

Result<Bytes> read_rest(std::FILE* file, Bytes start) {
    const auto too_large =
        fail("the file is over the limit of ", limits::file_bytes >> 20, " MB; make it smaller");
    struct stat status{};
    fstat(fileno(file), &status);
    if (S_ISDIR(status.st_mode)) return fail("this is a folder; name a file in it");
    if (std::cmp_greater(status.st_size, limits::file_bytes)) return too_large;

    // A pipe has no size, so reading goes on in steps until one comes up short.
    constexpr size_t step = 1 << 16;
    Bytes bytes = std::move(start);
    bytes.reserve(status.st_size + step);
    for (size_t count = step; count == step;) {
        const size_t size = bytes.size();
        bytes.resize(size + step);
        count = std::fread(&bytes[size], 1, step, file);
        bytes.resize(size + count);
        if (bytes.size() > limits::file_bytes) return too_large;
    }
    if (std::ferror(file) != 0)
        return fail("it cannot be read (", std::strerror(errno), "); try a copy of it");
    return bytes;
}

Result<Bytes> read_file(const std::filesystem::path& path) {
    TRY(const OpenFile file, open_file(path));
    return read_rest(file.get());
}

Result<Bytes> read_start(const std::filesystem::path& path, size_t count) {
    return open_file(path).map(
        [count](const OpenFile& file) { return read_some(file.get(), count); });
}

}  // namespace afterglow
