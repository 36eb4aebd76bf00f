// A limit on how long a frame may take. Nothing can stop a shader that hangs but ending the
// program.
#pragma once

#include <future>
#include <optional>
#include <thread>

namespace afterglow {

/// If it lives for longer than that, it removes unfinished files, says why, and ends the program.
class TimeLimit {
public:
    explicit TimeLimit(std::optional<double> seconds);
    TimeLimit(const TimeLimit&) = delete;
    TimeLimit& operator=(const TimeLimit&) = delete;
    ~TimeLimit() { done_.set_value(); }

private:
    std::promise<void> done_;
    std::jthread watch_;
};

}  // namespace afterglow
