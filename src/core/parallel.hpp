// Sharing work among the processor's cores.
#pragma once

#include <functional>

namespace afterglow {

/// Calls `work` once with each number below `count`, and returns when all have ended. The calls may
/// run at the same time. In a browser, where there is one thread, they run in order.
void side_by_side(int count, const std::function<void(int)>& work);

}  // namespace afterglow
