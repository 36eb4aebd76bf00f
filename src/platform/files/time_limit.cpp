#include "platform/files/time_limit.hpp"

#include <unistd.h>

#include "platform/files/output_file.hpp"

namespace afterglow {

TimeLimit::TimeLimit(std::optional<double> seconds, std::function<void(std::string_view)> say) {
    if (!seconds) return;
    watch_ = std::jthread([limit = *seconds, say = std::move(say), done = done_.get_future()] {
        if (done.wait_for(std::chrono::duration<double>(limit)) == std::future_status::ready)
            return;
        abandon_output_files();
        say(concat("a frame took over the time limit of ", limit,
                   " s, so a shader may hang; if you trust it, give a longer --time-limit"));
        _exit(EXIT_FAILURE);
    });
}

}  // namespace afterglow
