#include "platform/media/ffmpeg.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include "platform/files/output_file.hpp"

namespace afterglow {
namespace {

/// Returns 0 or an errno. `streams` become the standard input, output and error, and
/// descriptor 3 unless the last is -1.
int spawn(pid_t& process, std::string_view arguments, std::array<int, 4> streams) {
    const std::string line =
        concat("ffmpeg -nostdin -hide_banner -nostats -v level+info ", arguments);
    const auto views = words(line);
    std::vector<std::string> strings(views.begin(), views.end());
    std::vector<char*> argv(strings.size() + 1);
    for (size_t i = 0; i < strings.size(); ++i) argv[i] = strings[i].data();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 4 && streams[i] >= 0; ++i)
        posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    // In a group of its own, ffmpeg leaves Ctrl-C to us, and ends when our end of the pipe closes.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);

    const int error = posix_spawnp(&process, argv[0], &actions, &attributes, argv.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

Result<std::unique_ptr<Ffmpeg>> start(int file, std::string_view arguments, bool reading,
                                      int second = -1) {
    const auto cannot_start = [](int error) {
        if (error == ENOENT)
            return fail(
                "video needs ffmpeg, which is not on the PATH; install it, or use GIF or APNG");
        return fail("ffmpeg cannot be started (", std::strerror(error),
                    "); check how it is installed");
    };
    OpenFile log(std::tmpfile());
    std::array<int, 2> ends{};
    if (!log || pipe2(ends.data(), O_CLOEXEC) != 0) return cannot_start(errno);
#ifdef F_SETPIPE_SZ
    // A frame then takes a few turns instead of a hundred.
    fcntl(ends[0], F_SETPIPE_SZ, 1 << 20);
#endif
    OpenFile read_end(fdopen(ends[0], "r"));
    OpenFile write_end(fdopen(ends[1], "w"));

    pid_t process = 0;
    const std::array streams{reading ? file : ends[0], reading ? ends[1] : file, fileno(log.get()),
                             second};
    if (const int error = spawn(process, arguments, streams)) return cannot_start(error);
    return std::make_unique<Ffmpeg>(process, std::move(reading ? read_end : write_end),
                                    std::move(log));
}

/// "[h264 @ 0x55d0] [error] no frame!". Lines that are not ffmpeg's own have no level.
Ffmpeg::LogLine read_log_line(std::string_view line) {
    Ffmpeg::LogLine entry;
    while (line.starts_with('[') && line.find("] ") != line.npos) {
        const std::string_view label = line.substr(1, line.find("] ") - 1);
        line.remove_prefix(label.size() + 3);
        if (label.find(" @ ") == label.npos) {
            entry.is_error = label == "error" || label == "fatal" || label == "panic";
            break;
        }
        entry.source = label.substr(0, label.find(" @ "));
    }
    entry.text = trim(line);
    return entry;
}

bool is_empty_file(int file) {
    struct stat status{};
    return fstat(file, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0 &&
           (fcntl(file, F_GETFL) & O_APPEND) == 0;
}

}  // namespace

Result<std::unique_ptr<Ffmpeg>> Ffmpeg::reading(int file, std::string_view input_options,
                                                std::string_view arguments,
                                                std::string_view after) {
    // As a file and not a stream, since an MP4's index may be at its end.
    return start(file, concat(input_options, " -i file:/dev/stdin ", arguments, " pipe:1 ", after),
                 true);
}

Result<std::unique_ptr<Ffmpeg>> Ffmpeg::writing(int file, std::string_view arguments, int second) {
    // ffmpeg opens its output afresh, empties it, and goes back in it to note the duration.
    OpenFile stand_in;
    if (!is_empty_file(file)) {
        stand_in.reset(std::tmpfile());
        if (!stand_in) {
            return fail("there is no room for a temporary copy of the video (",
                        std::strerror(errno), "); name a file instead");
        }
    }
    TRY(auto writer, start(stand_in ? fileno(stand_in.get()) : file,
                           concat(arguments, " -y file:/dev/stdout"), false, second));
    writer->output_ = file;
    writer->stand_in_ = std::move(stand_in);
    return writer;
}

Ffmpeg::~Ffmpeg() {
    if (process_ == 0) return;
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
}

std::optional<std::string> Ffmpeg::read_line() {
    std::array<char, 512> line{};
    if (std::fgets(line.data(), line.size(), pipe_.get()) == nullptr) return {};
    return std::string(trim(line.data()));
}

Result<> Ffmpeg::finish(const Excuse& excuse) {
    pipe_.reset();
    int status = 0;
    waitpid(std::exchange(process_, 0), &status, 0);

    // Some errors, such as a full disk at the very end, leave the status 0.
    const std::vector<LogLine> lines = log();
    for (const LogLine& line : lines) {
        if (line.is_error && (status != 0 || !excuse || !excuse(line)))
            return fail("ffmpeg says ", quote(line.text));
    }
    if (status == 0) return output_ < 0 ? Result<>() : deliver();
    if (WIFSIGNALED(status)) return fail("ffmpeg was ended: ", strsignal(WTERMSIG(status)));
    if (lines.empty()) return fail("ffmpeg ended without saying why");
    return fail("ffmpeg says ", quote(lines.back().text));
}

std::vector<Ffmpeg::LogLine> Ffmpeg::log() const {
    constexpr off_t longest = 16 << 20;
    struct stat status{};
    fstat(fileno(log_.get()), &status);
    std::string text(std::clamp<off_t>(status.st_size - log_start_, 0, longest), '\0');
    text.resize(
        std::max<ssize_t>(pread(fileno(log_.get()), text.data(), text.size(), log_start_), 0));
    std::vector<LogLine> lines;
    for (const std::string_view line : split(text, '\n')) {
        if (!trim(line).empty()) lines.push_back(read_log_line(line));
    }
    const auto opened = std::ranges::find(lines, "Stream mapping:", &LogLine::text);
    if (opened == lines.end()) return lines;
    for (LogLine& line : std::span(lines.begin(), opened)) line.while_opening = true;
    return lines;
}

void Ffmpeg::clear_log() { log_start_ = lseek(fileno(log_.get()), 0, SEEK_CUR); }

/// Leaves the caller's file as if the video had been written through its descriptor.
Result<> Ffmpeg::deliver() {
    if (!stand_in_) {
        lseek(output_, 0, SEEK_END);
        return {};
    }
    if (!copy_all(stand_in_.get(), output_)) return fail(std::strerror(errno));
    return {};
}

}  // namespace afterglow
