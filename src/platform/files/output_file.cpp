#include "platform/files/output_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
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

/// Recursive, since the thread that crashes may be holding it.
std::recursive_mutex drafts_mutex;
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

std::string link_to(int descriptor) { return concat("/proc/self/fd/", descriptor); }

/// -1 unless the folder's file system has nameless files, and there is a way to name one later.
int open_nameless([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
    const int descriptor = open((folder / ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor < 0 || access(link_to(descriptor).c_str(), F_OK) == 0) return descriptor;
    close(descriptor);
#endif
    return -1;
}

/// A nameless draft lasts only while it is open, and an export may have thousands.
bool can_stay_open(int descriptor) {
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return false;
    if (static_cast<rlim_t>(descriptor) < files.rlim_cur / 2) return true;
    files.rlim_cur = files.rlim_max;
    return static_cast<rlim_t>(descriptor) < files.rlim_max / 2 &&
           setrlimit(RLIMIT_NOFILE, &files) == 0;
}

}  // namespace

template <class Make>
bool OutputFile::name_draft(const Make& make) {
    fs::path draft = target_.parent_path() / concat(".afterglow-", std::random_device()());
    const std::scoped_lock lock(drafts_mutex);
    const auto noted = drafts.insert(draft).first;
    if (!make(draft.c_str())) {
        drafts.erase(noted);
        return false;
    }
    draft_ = std::move(draft);
    return true;
}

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
        file.descriptor_ = open_nameless(file.target_.parent_path());
        file.nameless_ = file.descriptor_ >= 0;
        const auto open_named = [&file](const char* name) {
            file.descriptor_ = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
            return file.descriptor_ >= 0;
        };
        if (!file.nameless_ && !file.name_draft(open_named)) return file.failure();
        if (exists) fchmod(file.descriptor_, older.st_mode & 0777);
    }
    if (file.descriptor_ < 0) return file.failure();
    return file;
}

OutputFile::OutputFile(OutputFile&& other) noexcept
    : path_(std::move(other.path_)),
      target_(std::move(other.target_)),
      draft_(std::exchange(other.draft_, {})),
      descriptor_(std::exchange(other.descriptor_, -1)),
      nameless_(std::exchange(other.nameless_, false)) {}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
    if (draft_.empty()) return;
    const std::scoped_lock lock(drafts_mutex);
    unlink(draft_.c_str());
    drafts.erase(draft_);
}

Result<> OutputFile::write(ByteView bytes) {
    if (!write_all(descriptor_, bytes)) return failure();
    return {};
}

Result<> OutputFile::close() {
    return nameless_ && can_stay_open(descriptor_) ? Result<>() : release();
}

/// Gives up the descriptor, for which a nameless draft must get a name.
Result<> OutputFile::release() {
    const auto link = [source = link_to(descriptor_)](const char* name) {
        return linkat(AT_FDCWD, source.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    };
    if (std::exchange(nameless_, false) && !name_draft(link)) return failure();
    if (descriptor_ >= 0 && ::close(std::exchange(descriptor_, -1)) != 0) return failure();
    return {};
}

Result<> OutputFile::commit() {
    RETURN_IF_FAILED(release());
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

bool copy_all(std::FILE* from, int descriptor) {
    if (std::fseek(from, 0, SEEK_SET) != 0) return false;
    Bytes block(1 << 16);
    while (const size_t count = std::fread(block.data(), 1, block.size(), from)) {
        if (!write_all(descriptor, std::span(block).first(count))) return false;
    }
    return std::ferror(from) == 0;
}

bool write_all(int descriptor, ByteView bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes = bytes.subspan(count);
        } else if (errno == EAGAIN) {
            // The program that started us has left its pipe non-blocking.
            pollfd room{.fd = descriptor, .events = POLLOUT};
            poll(&room, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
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
