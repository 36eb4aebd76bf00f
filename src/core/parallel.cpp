#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace afterglow {

void side_by_side(int count, const std::function<void(int)>& work) {
    static const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    std::atomic<int> next = 0;
    const auto take_turns = [&] {
        for (int number = next++; number < count; number = next++) work(number);
    };
    std::vector<std::future<void>> helpers(std::max(std::min(cores, count) - 1, 0));
    for (auto& helper : helpers) helper = std::async(take_turns);
    take_turns();
    for (auto& helper : helpers) helper.get();
}

}  // namespace afterglow
