#include "image/read/outline.hpp"

#include "core/limits.hpp"
#include "image/read/faults.hpp"

namespace afterglow {
namespace {

Result<Outline> outline_by_format(ByteView file) {
    const Format format = identify(file);
    switch (format) {
        case Format::aseprite:
            return outline_aseprite(file);
        case Format::bmp:
            return outline_bmp(file);
        case Format::gif:
            return outline_gif(file);
        case Format::jpeg:
            return outline_jpeg(file);
        case Format::png:
            return outline_png(file);
        case Format::psd:
            return outline_psd(file);
        case Format::tga:
            return outline_tga(file);
        case Format::webp:
            return outline_webp(file);
        case Format::unknown:
            return fail("this is not a picture; use a PNG, JPEG, GIF, WebP, BMP, TGA or PSD file");
        case Format::web_page:
            return fail("this is a web page, not a picture; open it and save the picture itself");
        case Format::zip:
            return fail("this is a ZIP archive, not a picture; unpack it, or export a PNG");
        default:
            if (is_video(format)) {
                return fail("this is a video (", format_name(format),
                            "), not a picture; save a frame of it as a PNG");
            }
            return fail(format_name(format), " files cannot be read; convert it to PNG or JPEG");
    }
}

}  // namespace

Result<Outline> read_outline(ByteView file, DecodeOptions options) {
    if (file.empty()) return fail("the file is empty; download or export it again");
    if (file.size() > limits::file_bytes) {
        return fail("the file is over the limit of ", limits::file_bytes >> 20,
                    " MB; make it smaller");
    }
    TRY(Outline outline, outline_by_format(file));
    // Frames need a canvas, and perhaps a copy of it to restore.
    const int canvases = outline.patches.size() > 1 ? 2 : 0;
    const uint64_t needed =
        2 * file.size() + outline.size.area() * (outline.bytes_per_pixel + 4 * canvases);
    if (needed > options.memory_budget) {
        return fail("decoding its ", format_size(outline.size), " pixels would need ",
                    needed / 1'000'000, " MB, over the limit of ",
                    options.memory_budget / 1'000'000,
                    " MB; make it smaller, or use the command line");
    }
    return outline;
}

Result<Size> checked_size(int64_t width, int64_t height) {
    if (const auto fits = check_size(width, height); !fits) {
        return fail("the picture is ", fits.error().message);
    }
    return Size{static_cast<int>(width), static_cast<int>(height)};
}

Result<> add_patch(Outline& outline, Patch patch) {
    if (outline.patches.size() == limits::animation_frames) {
        return fail("the animation is over the limit of ", limits::animation_frames,
                    " frames; shorten it");
    }
    outline.patches.push_back(std::move(patch));
    return {};
}

}  // namespace afterglow
