#include "platform/media/background.hpp"

#include "work/perform.hpp"

namespace afterglow {

void Background::post(Task task, Reply reply) {
    run([task = std::move(task)]() mutable { return perform(std::move(task)); }, std::move(reply));
}

bool Background::deliver() {
    std::unique_lock lock(mutex_);
    const std::deque<Reaction> ready = std::exchange(reactions_, {});
    lock.unlock();
    for (const Reaction& reaction : ready) reaction();
    return !ready.empty();
}

void Background::push(Chore chore) {
    const std::scoped_lock lock(mutex_);
    if (!thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    chores_.push_back(std::move(chore));
    waiting_.notify_one();
}

void Background::serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (waiting_.wait(lock, stop, [this] { return !chores_.empty(); }) &&
           !stop.stop_requested()) {
        Chore chore = std::move(chores_.front());
        chores_.pop_front();
        lock.unlock();
        Reaction reaction;
        try {
            reaction = std::exchange(chore, {})();
        } catch (...) {
            reaction = [thrown = std::current_exception()] { std::rethrow_exception(thrown); };
        }
        lock.lock();
        reactions_.push_back(std::move(reaction));
        wake_();
    }
}

}  // namespace afterglow
