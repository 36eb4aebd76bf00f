#include "platform/cli/heap.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdlib>

namespace afterglow {

void tune_heap() {
#ifdef __GLIBC__
    // One heap for all threads, the GL driver's too, that keeps what is freed for the next buffer.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);

    // Its first gigabyte is marked for huge pages. That takes addresses but no memory.
    rlimit addresses{};
    if (getrlimit(RLIMIT_AS, &addresses) != 0 || addresses.rlim_cur != RLIM_INFINITY) return;
    constexpr size_t size = size_t{1} << 30;
    void* const start = std::aligned_alloc(getpagesize(), size);
    if (start != nullptr) madvise(start, size, MADV_HUGEPAGE);
    std::free(start);
#endif
}

}  // namespace afterglow
