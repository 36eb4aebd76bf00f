// A limit on how long a frame may take. Nothing can stop a shader that hangs but ending the
// program.
#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string_view>
#include <thread>

namespace afterglow {

/// For code that has come in a link.
inline constexpr double strangers_seconds = 20;

/// If it lives for longer than that, it removes unfinished files, says why, and ends the program.
class TimeLimit {
public:
    TimeLimit(std::optional<double> seconds, std::function<void(std::string_view)> say);
    TimeLimit(const TimeLimit&) = delete;
    TimeLimit& operator=(const TimeLimit&) = delete;
    ~TimeLimit() { done_.set_value(); }

private:
    std::promise<void> done_;
    std::jthread watch_;
};

}  // namespace afterglow
