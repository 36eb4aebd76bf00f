// WebP, still and animated, through libwebp.
#include <webp/decode.h>
#include <webp/demux.h>

#include <memory>

#include "image/formats.hpp"
#include "image/read/faults.hpp"
#include "image/read/orientation.hpp"
#include "image/reader.hpp"

namespace afterglow {
namespace {

Result<Image> decode_fragment(WebPData fragment, Size size) {
    Image image(size);
    auto* pixels = reinterpret_cast<uint8_t*>(image.pixels().data());
    if (!WebPDecodeRGBAInto(fragment.bytes, fragment.size, pixels, image.bytes().size(),
                            4 * size.width)) {
        return damaged("WebP");
    }
    return image;
}

ByteView find_chunk(const WebPDemuxer* demuxer, const char* type) {
    WebPChunkIterator found;
    if (!WebPDemuxGetChunk(demuxer, type, 1, &found)) return {};
    return {found.chunk.bytes, found.chunk.size};
}

}  // namespace

Result<Outline> formats::outline_webp(ByteView file) {
    Reader riff(file, Endian::little);
    if (riff.skip(riff.skip(4).u32()).overran()) return cut_short("WebP");
    const WebPData data{file.data(), file.size()};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> demuxer(WebPDemux(&data),
                                                                           WebPDemuxDelete);
    WebPIterator frame;
    if (!demuxer || !WebPDemuxGetFrame(demuxer.get(), 1, &frame)) return damaged("WebP");

    Outline outline;
    TRY(outline.size, checked_size(WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_WIDTH),
                                   WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_HEIGHT)));
    outline.plays = static_cast<int>(WebPDemuxGetI(demuxer.get(), WEBP_FF_LOOP_COUNT));
    outline.orientation = read_orientation(find_chunk(demuxer.get(), "EXIF"));
    const ByteView profile = find_chunk(demuxer.get(), "ICCP");
    outline.profile.assign(profile.begin(), profile.end());
    do {
        const Size size{frame.width, frame.height};
        const bool clears = frame.dispose_method == WEBP_MUX_DISPOSE_BACKGROUND;
        Patch patch{
            .rect = {frame.x_offset, frame.y_offset, size},
            .decode = [fragment = frame.fragment, size] { return decode_fragment(fragment, size); },
            .blend = frame.blend_method == WEBP_MUX_BLEND && frame.has_alpha != 0,
            .disposal = clears ? Disposal::clear : Disposal::keep,
            .delay_ms = frame.duration};
        RETURN_IF_FAILED(add_patch(outline, std::move(patch)));
    } while (WebPDemuxNextFrame(&frame));
    return outline;
}

}  // namespace afterglow
