// What the modules of the page's Web Workers share. Each exports `call(job, parcels)`, which gives
// an array of parcels, or of one object with `error`. A worker does one job at a time, and is ended
// to cancel it; web/src/engine/programs.ts says which module has which job.
#pragma once

#include "image/decode.hpp"
#include "platform/js/parcel.hpp"

namespace afterglow::js {

/// The page refuses a picture whose decoding would need more than this.
inline constexpr DecodeOptions page_decoding{.memory_budget = 1'500'000'000};

inline val only(const val& reply) { return val::array(std::vector{reply}); }

}  // namespace afterglow::js
