#include "platform/cli/console.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <thread>

#include "platform/files/output_file.hpp"

namespace afterglow {
namespace {

bool on_terminal() { return isatty(STDERR_FILENO) != 0; }

/// Writes over any progress bar.
void put(std::string_view text) {
    std::fputs(concat(on_terminal() ? "\r\x1b[K" : "", text).c_str(), stderr);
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

void handle_signals() {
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
