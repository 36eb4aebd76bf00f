#include "platform/files/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <mutex>
#include <random>
#include <set>

#include "platform/files/input_file.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

std::mutex drafts_mutex;
std::set<fs::path> drafts;

std::string_view remedy_for(int error) {
    switch (error) {
        case ENOENT:
            return "make its folder first";
        case ENOSPC:
        case EDQUOT:
        case EFBIG:
            return "free some space, or write somewhere else";
        default:
            return "write somewhere else";
    }
}

}  // namespace

Result<OutputFile> OutputFile::create(const fs::path& path) {
    OutputFile file(path);
    struct stat older{};
    const bool exists = stat(path.c_str(), &older) == 0;
    if (path == "-") {
        file.descriptor_ = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    } else if (exists && !S_ISREG(older.st_mode)) {
        file.descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else if (!exists || access(path.c_str(), W_OK) == 0) {
        std::error_code error;
        file.target_ = exists ? fs::canonical(path, error) : path;
        const fs::path draft =
            file.target_.parent_path() / concat(".afterglow-", std::random_device()());
        const std::scoped_lock lock(drafts_mutex);
        file.descriptor_ = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file.descriptor_ < 0) return file.failure();
        drafts.insert(file.draft_ = draft);
        if (exists) fchmod(file.descriptor_, older.st_mode & 0777);
    }
    if (file.descriptor_ < 0) return file.failure();
    return file;
}

OutputFile::OutputFile(OutputFile&& other) noexcept
    : path_(std::move(other.path_)),
      target_(std::move(other.target_)),
      draft_(std::exchange(other.draft_, {})),
      descriptor_(std::exchange(other.descriptor_, -1)) {}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
    if (draft_.empty()) return;
    const std::scoped_lock lock(drafts_mutex);
    unlink(draft_.c_str());
    drafts.erase(draft_);
}

Result<> OutputFile::write(ByteView bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
        if (count < 0) return failure();
        bytes = bytes.subspan(count);
    }
    return {};
}

Result<> OutputFile::close() {
    if (descriptor_ >= 0 && ::close(std::exchange(descriptor_, -1)) != 0) return failure();
    return {};
}

Result<> OutputFile::commit() {
    RETURN_IF_FAILED(close());
    if (draft_.empty()) return {};
    const std::scoped_lock lock(drafts_mutex);
    if (std::rename(draft_.c_str(), target_.c_str()) != 0) return failure();
    drafts.erase(std::exchange(draft_, {}));
    return {};
}

tl::unexpected<Error> OutputFile::failure() const {
    const int error = errno;
    return fail(quote_path(path_), ": it cannot be written (", std::strerror(error), "); ",
                remedy_for(error));
}

Result<> write_file(const fs::path& path, ByteView bytes) {
    TRY(OutputFile file, OutputFile::create(path));
    RETURN_IF_FAILED(file.write(bytes));
    return file.commit();
}

void abandon_output_files() {
    drafts_mutex.lock();
    for (const fs::path& draft : drafts) unlink(draft.c_str());
}

}  // namespace afterglow
