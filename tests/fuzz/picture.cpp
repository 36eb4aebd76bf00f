#include <algorithm>

#include "fuzz/target.hpp"
#include "image/animation.hpp"
#include "image/decode.hpp"
#include "image/video_length.hpp"

void afterglow::fuzz(ByteView input) {
    const auto read = [input](uint64_t offset, size_t count) {
        const ByteView rest = input.subspan(std::min<uint64_t>(offset, input.size()));
        const ByteView part = rest.first(std::min(count, rest.size()));
        return Bytes(part.begin(), part.end());
    };
    accepted(check_video_length({input.size(), read}));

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
