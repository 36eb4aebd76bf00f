// What the command line says on the standard error stream.
#pragma once

#include <chrono>
#include <string>

#include "core/result.hpp"

namespace afterglow {

enum class Status { done = 0, failed = 1, bad_usage = 2 };

/// One line, after the program's name.
void say(std::string_view message);

void warn(std::string_view message);

/// Says the message of a failed result.
Status report(const Result<>& result, Status on_failure = Status::failed);

/// A bar that shows only on a terminal, and is wiped when the work ends.
class Progress {
public:
    /// `unit` is what is counted: "frames".
    Progress(size_t total, std::string_view unit) : total_(total), unit_(unit) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void show(size_t done);

private:
    using Clock = std::chrono::steady_clock;

    size_t total_;
    std::string_view unit_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point shown_;
};

/// Fills the place of any standard stream that is closed, or the next file to be opened would take
/// it. Using a closed input or output still fails. Call it first of all.
void reserve_standard_streams();

/// From now on, a crash, Ctrl-C and its kin remove unfinished files before the program dies, and a
/// closed pipe or a limit on file size is an ordinary failure. Call it before any thread is
/// started.
void handle_signals();

}  // namespace afterglow
