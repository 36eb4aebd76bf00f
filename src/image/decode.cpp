#include "image/decode.hpp"

#include "image/read/canvas.hpp"
#include "image/read/orientation.hpp"
#include "image/read/profile.hpp"

namespace afterglow {

Result<Decoded> decode(ByteView file, DecodeOptions options) {
    TRY(const Outline outline, read_outline(file, options));
    Canvas canvas;
    RETURN_IF_FAILED(canvas.seek(outline, 0));
    if (options.as_stored) return Decoded{std::move(canvas.image())};
    ProfileConverter(outline.profile).convert(canvas.image());
    return Decoded{.image = turn_upright(std::move(canvas.image()), outline.orientation),
                   .link = outline.link,
                   .moving = outline.patches.size() > 1 || !outline.tags.empty()};
}

Result<Size> measure(ByteView file) {
    TRY(const Outline outline, read_outline(file, {}));
    return upright_size(outline.size, outline.orientation);
}

}  // namespace afterglow
