// Work that never blocks. Each step gives true when it is done, or false to be called again later.
#pragma once

#include "work/future.hpp"

/// Passes on a step's failure, or the news that it is waiting.
#define AWAIT(step)                                                       \
    do {                                                                  \
        if (auto awaited = (step); !awaited || !*awaited) return awaited; \
    } while (false)

namespace afterglow {

/// Holds the picture that is awaited, so that neither it nor its failure drops out of a cache.
class Wait {
public:
    Result<bool> until(const FuturePicture& future) {
        if (!*future) {
            held_ = future;
            return false;
        }
        RETURN_IF_FAILED(**future);
        return true;
    }

    /// For what was last awaited.
    Result<bool> resume() { return held_ ? until(held_) : true; }

private:
    FuturePicture held_;
};

}  // namespace afterglow
