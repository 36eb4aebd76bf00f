#include "platform/media/ffmpeg.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

namespace afterglow {
namespace {

/// Returns 0 or an errno. `streams` become the standard input, output and error.
int spawn(pid_t& process, std::string_view arguments, std::array<int, 3> streams) {
    const std::string line = concat("ffmpeg -nostdin -v error ", arguments);
    const auto views = words(line);
    std::vector<std::string> strings(views.begin(), views.end());
    std::vector<char*> argv(strings.size() + 1);
    for (size_t i = 0; i < strings.size(); ++i) argv[i] = strings[i].data();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; ++i) posix_spawn_file_actions_adddup2(&actions, streams[i], i);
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

Result<std::unique_ptr<Ffmpeg>> start(int file, std::string_view arguments, bool reading) {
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
    OpenFile read_end(fdopen(ends[0], "r"));
    OpenFile write_end(fdopen(ends[1], "w"));

    pid_t process = 0;
    const std::array streams{reading ? file : ends[0], reading ? ends[1] : file, fileno(log.get())};
    if (const int error = spawn(process, arguments, streams)) return cannot_start(error);
    return std::make_unique<Ffmpeg>(process, std::move(reading ? read_end : write_end),
                                    std::move(log));
}

}  // namespace

Result<std::unique_ptr<Ffmpeg>> Ffmpeg::reading(int file, std::string_view input_options,
                                                std::string_view arguments) {
    // As a file and not a stream, since an MP4's index may be at its end.
    return start(file, concat(input_options, " -i file:/dev/stdin ", arguments, " pipe:1"), true);
}

Result<std::unique_ptr<Ffmpeg>> Ffmpeg::writing(int file, std::string_view arguments) {
    return start(file, concat(arguments, " -y file:/dev/stdout"), false);
}

Ffmpeg::~Ffmpeg() {
    if (process_ == 0) return;
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
}

Result<> Ffmpeg::finish() {
    pipe_.reset();
    int status = 0;
    waitpid(std::exchange(process_, 0), &status, 0);

    std::array<char, 256> start{};
    const ssize_t count = pread(fileno(log_.get()), start.data(), start.size() - 1, 0);
    if (count <= 0 && status == 0) return {};
    if (count <= 0) return fail("ffmpeg ended without saying why");
    std::string_view line = split(start.data(), '\n')[0];
    if (line.starts_with('[')) line.remove_prefix(line.find(']') + 1);  // a codec and its address
    return fail("ffmpeg says ", quote(trim(line)));
}

}  // namespace afterglow
