#include "image/read/outline.hpp"

#include "core/limits.hpp"
#include "image/formats.hpp"

namespace afterglow {
namespace {

Result<Outline> outline_by_format(ByteView file) {
    const FileFormat* format = identify(file);
    if (!format)
        return fail("this is not a picture; use a PNG, JPEG, GIF, WebP, BMP, TGA or PSD file");
    if (const auto read = formats::rows.at(format - formats::all.data()).read) return read(file);
    if (format->kind == FileFormat::video)
        return fail("this is a video (", format->name,
                    "), not a picture; save a frame of it as a PNG");
    if (format->name == "HTML")
        return fail("this is a web page, not a picture; open it and save the picture itself");
    if (format->name == "ZIP")
        return fail("this is a ZIP archive, not a picture; unpack it, or export a PNG");
    return fail(format->name, " files cannot be read; convert it to PNG or JPEG");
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
    RETURN_IF_FAILED(check_size(width, height, "the picture is "));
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
