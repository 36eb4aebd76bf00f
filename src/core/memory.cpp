#include "core/memory.hpp"

#include <sys/mman.h>

namespace afterglow {

bool memory_is_short() {
    // Mesa's software driver maps about 200 MB, and no buffer of one picture is over 480 MB.
    constexpr size_t room = size_t{512} << 20;
    void* const start =
        mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) return true;
    munmap(start, room);
    return false;
}

}  // namespace afterglow
