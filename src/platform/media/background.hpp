// A thread for long work, whose results come back on the main one.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "work/task.hpp"

namespace afterglow {

class Background : public Worker {
public:
    /// `wake` is called on the other thread when there is something to deliver.
    explicit Background(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// Does `work` there, in its turn, and passes its result to `then` here.
    template <class Work, class Then>
    void run(Work work, Then then) {
        push([work = std::move(work), then = std::move(then)]() mutable -> Reaction {
            auto result = std::make_shared<decltype(work())>(work());
            return [then = std::move(then), result] { then(std::move(*result)); };
        });
    }

    void post(Task task, Reply reply) override;

    /// Hands over the results that are ready, and says whether there were any. What the work threw,
    /// such as a lack of memory, is thrown here.
    bool deliver();

private:
    using Reaction = std::function<void()>;
    using Chore = std::function<Reaction()>;

    void push(Chore chore);
    void serve(const std::stop_token& stop);

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable_any waiting_;
    std::deque<Chore> chores_;
    std::deque<Reaction> reactions_;
    std::jthread
        thread_;  ///< started with the first work; last, so that it ends before the rest goes
};

}  // namespace afterglow
