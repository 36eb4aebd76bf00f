#include "palette/lut/lut.hpp"

#include "fuzz/target.hpp"
#include "image/decode.hpp"

void afterglow::fuzz(ByteView input) {
    // Large pictures are only slow, and have a target of their own.
    if (const auto size = measure(input); size && size->area() > 1 << 16) return;
    const auto lut = read_lut(input);
    if (!accepted(lut)) return;
    // As palette/lut/lut_pack.hpp describes it.
    const int side = (lut->width() - 512) / 2;
    require(side >= 2 && 512 * lut->height() >= 768 + 2 * side * side * side,
            "every node is there");
    for (int i = 0; i < 768; ++i)
        require(lut->at(i % 512, i / 512).r + 1 < side, "curves stay inside");
}
