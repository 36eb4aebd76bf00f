#include "platform/files/inputs.hpp"

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "image/format.hpp"
#include "platform/files/input_file.hpp"

namespace afterglow {
namespace {

constexpr const char* our_mark = "user.afterglow";

}  // namespace

void Inputs::add(const std::filesystem::path& path) {
    struct stat status{};
    const int error = path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status);
    if (error == 0 && S_ISREG(status.st_mode)) inodes_.emplace(status.st_dev, status.st_ino);
}

Result<> Inputs::protect_from(const std::filesystem::path& path) const {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0 || !inodes_.contains({status.st_dev, status.st_ino}))
        return {};
    return fail(quote_path(path),
                ": this is an input, and would be overwritten; choose another name or folder");
}

void mark_as_ours(int descriptor) { fsetxattr(descriptor, our_mark, "", 0, 0); }

bool is_foreign(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error) ||
        getxattr(path.c_str(), our_mark, nullptr, 0) >= 0)
        return false;
    const bool would_be_marked = errno != ENOTSUP;
    // A copy loses the mark, but a PNG keeps its link, which comes before its pixels.
    const Bytes start = read_start(path, 4096).value_or(Bytes());
    if (format_name(start) != "PNG") return would_be_marked;
    return text_of(start).find("tEXtafterglow") == std::string_view::npos;
}

}  // namespace afterglow
