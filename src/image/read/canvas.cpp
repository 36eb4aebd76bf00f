#include "image/read/canvas.hpp"

#include <cerrno>

#include "image/blend.hpp"
#include "image/read/faults.hpp"

namespace afterglow {
namespace {

/// Whether nothing drawn before patch `index` can show in its frame or a later one.
bool starts_afresh(const Outline& outline, int index) {
    if (index == 0) return true;
    const Patch& patch = outline.patches[index];
    const Patch& before = outline.patches[index - 1];
    return (before.rect.size == outline.size && before.disposal == Disposal::clear) ||
           (patch.rect.size == outline.size && !patch.blend && patch.disposal != Disposal::restore);
}

/// The libraries take their memory from malloc, and not all can tell its failure from damage.
Result<Image> pixels_of(const Patch& patch) {
    errno = 0;
    Result<Image> pixels = patch.decode();
    if (!pixels && errno == ENOMEM) return short_of_memory();
    return pixels;
}

}  // namespace

Result<> Canvas::seek(const Outline& outline, int index) {
    int start = index;
    while (start != index_ && !starts_afresh(outline, start)) --start;
    if (start != index_) {
        image_ = {};
        index_ = start - 1;
    }
    while (index_ < index) {
        if (auto drawn = draw_next(outline); !drawn) {
            *this = {};
            return drawn;
        }
    }
    return {};
}

Result<> Canvas::draw_next(const Outline& outline) {
    if (!image_.empty()) {
        const Patch& last = outline.patches[index_];
        if (last.disposal == Disposal::clear) erase(image_, last.rect);
        if (last.disposal == Disposal::restore) image_ = std::exchange(saved_, {});
    }
    const Patch& patch = outline.patches[++index_];
    TRY(Image pixels, pixels_of(patch));
    if (patch.disposal == Disposal::restore) saved_ = image_.empty() ? Image(outline.size) : image_;
    if (image_.empty() && patch.rect.size == outline.size) {
        image_ = std::move(pixels);
        return {};
    }
    if (image_.empty()) image_ = Image(outline.size);
    for (int y = 0; y < pixels.height(); ++y) {
        const auto row = row_within(image_, patch.rect, patch.rect.y + y);
        if (patch.blend) {
            std::ranges::transform(pixels.row(y), row, row.begin(), over);
        } else {
            std::ranges::copy(pixels.row(y), row.begin());
        }
    }
    return {};
}

}  // namespace afterglow
