// A worker that replies only when a test lets it, as the page's does some time later.
#pragma once

#include <deque>

#include "work/perform.hpp"

namespace afterglow {

class HeldWorker : public Worker {
public:
    void post(Task task, Reply reply) override {
        held_.emplace_back(std::move(task), std::move(reply));
    }

    /// False if no task was waiting.
    bool reply_to_next() {
        if (held_.empty()) return false;
        auto [task, reply] = std::move(held_.front());
        held_.pop_front();
        reply(perform(std::move(task)));
        return true;
    }

private:
    std::deque<std::pair<Task, Reply>> held_;
};

}  // namespace afterglow
