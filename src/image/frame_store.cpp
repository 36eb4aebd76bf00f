#include "image/frame_store.hpp"

#include <algorithm>

#include "image/png_chunks.hpp"
#include "image/read/inflate.hpp"
#include "image/resample.hpp"

namespace afterglow {
namespace {

/// Applied twice, it undoes itself.
void toggle(Image& image, ByteView change) {
    auto* const bytes = reinterpret_cast<uint8_t*>(image.pixels().data());
    std::transform(change.begin(), change.end(), bytes, bytes, std::bit_xor());
}

}  // namespace

void FrameStore::add(const Image& frame) {
    keep(frame);
    if (taken_ <= room_) return;
    FrameStore smaller({(2 * size().width + 2) / 3, (2 * size().height + 2) / 3}, room_);
    std::ignore = for_each([&](const Image& kept) {
        smaller.keep(kept);
        return Result<>();
    });
    *this = std::move(smaller);
}

void FrameStore::keep(const Image& frame) {
    constexpr int fastest = 1;
    Image next = frame.size() == size() ? frame : reduce_by_area(frame, size());
    toggle(last_, next.bytes());
    taken_ += changes_.emplace_back(png::compress(last_.bytes(), fastest)).size();
    last_ = std::move(next);
}

Result<> FrameStore::for_each(const std::function<Result<>(const Image&)>& visit) const {
    Image frame(size());
    for (const Bytes& change : changes_) {
        toggle(frame, inflate(change, frame.bytes().size()));
        RETURN_IF_FAILED(visit(frame));
    }
    return {};
}

}  // namespace afterglow
