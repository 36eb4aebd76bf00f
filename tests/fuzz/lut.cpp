#include "palette/lut/lut.hpp"

#include "fuzz/target.hpp"
#include "image/decode.hpp"

void afterglow::fuzz(ByteView input) {
    // Large pictures are only slow, and have a target of their own.
    if (const auto size = measure(input); size && size->area() > 1 << 16) return;
    const auto lut = read_lut(input);
    if (!accepted(lut)) return;
    const auto texels = lut->pixels();
    const size_t side = texels[768].r;
    require(side >= 2 && texels.size() >= 1024 + 2 * side * side * side, "every node is there");
    for (const Color place : texels.first(768)) require(place.r + 1U < side, "curves stay inside");
}
