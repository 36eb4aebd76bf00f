#include <algorithm>

#include "fuzz/target.hpp"
#include "image/animation.hpp"
#include "image/decode.hpp"

void afterglow::fuzz(ByteView input) {
    const DecodeOptions options{.memory_budget = 1 << 20};
    const auto size = measure(input);
    accepted(size);
    const auto decoded = decode(input, options);
    if (!accepted(decoded)) return;
    require(size && *size == decoded->image.size(), "the header gives the decoded size");
    if (!decoded->moving) return;

    auto animation = Animation::open({input.begin(), input.end()}, options);
    if (!accepted(animation)) return;
    for (int i = 0; i < std::min<int>(8, std::ssize(animation->delays())); ++i) {
        const auto frame = animation->frame(i);
        if (accepted(frame)) require(frame->size() == *size, "every frame has the same size");
    }
}
