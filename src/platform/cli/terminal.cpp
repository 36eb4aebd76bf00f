#include "platform/cli/terminal.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <thread>

#include "core/memory.hpp"
#include "platform/files/output_file.hpp"

namespace afterglow {
namespace {

bool on_terminal() { return isatty(STDERR_FILENO) != 0; }

/// Writes over any progress bar.
void put(std::string_view text) {
    std::fputs(concat(on_terminal() ? "\r\x1b[K" : "", text).c_str(), stderr);
}

constexpr std::array crash_signals = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
std::array<struct sigaction, NSIG> earlier_actions;
std::terminate_handler earlier_terminate = nullptr;

/// Drivers take it that memory never runs out, and crash when it does.
void leave_if_memory_is_short() {
    abandon_output_files();
    if (!memory_is_short()) return;
    for (const std::string_view part : {{"afterglow: "}, memory_shortage, {"\n"}}) {
        write_all(STDERR_FILENO, bytes_of(part));
    }
    _exit(static_cast<int>(Status::failed));
}

void handle_crashes() {
    // Mesa would say that a driver which it has no room for is missing.
    if (rlimit room{}; getrlimit(RLIMIT_AS, &room) == 0 && room.rlim_cur != RLIM_INFINITY) {
        setenv("EGL_LOG_LEVEL", "fatal", 0);
    }
    struct sigaction action{};
    action.sa_handler = [](int number) {
        leave_if_memory_is_short();
        sigaction(number, &earlier_actions[number], nullptr);
        std::raise(number);
    };
    for (const int number : crash_signals) sigaction(number, &action, &earlier_actions[number]);
    earlier_terminate = std::set_terminate([] {
        leave_if_memory_is_short();
        earlier_terminate();
    });
}

}  // namespace

void say(std::string_view message) {
    put(concat("afterglow: ", replace_all(trim(message), "\n", " "), '\n'));
}

void warn(std::string_view message) { say(concat("warning: ", message)); }

Status report(const Result<>& result, Status on_failure) {
    if (result) return Status::done;
    say(result.error().message);
    return on_failure;
}

Progress::~Progress() { put(""); }

void Progress::show(size_t done) {
    using namespace std::chrono_literals;
    const auto now = Clock::now();
    if (total_ < 2 || now - shown_ < 100ms || !on_terminal()) return;
    shown_ = now;

    constexpr size_t width = 24;
    std::string line;
    for (size_t i = 0; i < width; ++i) line += i < done * width / total_ ? "█" : "░";
    line += concat(' ', done, '/', total_, ' ', unit_);
    if (done > 0 && now - start_ > 1s) {
        line += concat(", ", (now - start_) * (total_ - done) / done / 1s + 1, " s left");
    }
    put(line);
}

void reserve_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        // open() gives the lowest free number.
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDOUT_FILENO ? O_RDONLY : O_WRONLY);
    }
}

void handle_signals() {
    handle_crashes();
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    sigset_t fatal;
    sigemptyset(&fatal);
    sigaddset(&fatal, SIGINT);
    sigaddset(&fatal, SIGTERM);
    // Under nohup, hanging up stays harmless.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaddset(&fatal, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &fatal, nullptr);

    std::thread([fatal] {
        int number = 0;
        sigwait(&fatal, &number);
        abandon_output_files();
        say("interrupted; no unfinished file was kept");
        // Dying of the signal itself is what stops a shell's loop.
        std::signal(number, SIG_DFL);
        pthread_sigmask(SIG_UNBLOCK, &fatal, nullptr);
        std::raise(number);
    }).detach();
}

}  // namespace afterglow
