#include "image/read/libjpeg.hpp"

#include <array>
#include <csetjmp>
#include <cstdio>  // before jpeglib.h, which needs it

#include <jerror.h>
#include <jpeglib.h>

#include "image/read/faults.hpp"

namespace afterglow {
namespace {

/// The library's state. It reports a fault by a call that must not return, so we jump out of it.
struct JpegDecoder {
    jpeg_decompress_struct info{};
    jpeg_error_mgr errors{};
    jpeg_source_mgr source{};
    std::jmp_buf escape{};
    bool read_all = false;

    explicit JpegDecoder(ByteView data) {
        info.err = jpeg_std_error(&errors);
        info.client_data = this;
        errors.error_exit = give_up;
        errors.emit_message = judge_warning;
        source = {.next_input_byte = data.data(),
                  .bytes_in_buffer = data.size(),
                  .init_source = [](j_decompress_ptr) {},
                  .fill_input_buffer = give_end_marker,
                  .skip_input_data = skip,
                  .resync_to_restart = jpeg_resync_to_restart,
                  .term_source = [](j_decompress_ptr) {}};
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() { jpeg_destroy_decompress(&info); }

    [[noreturn]] static void give_up(j_common_ptr common) {
        std::longjmp(static_cast<JpegDecoder*>(common->client_data)->escape, 1);
    }

    /// These mean that pixels are being made up. The others are about stray bytes and odd labels.
    static void judge_warning(j_common_ptr common, int /*level*/) {
        const int code = common->err->msg_code;
        if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC ||
            code == JWRN_BOGUS_PROGRESSION) {
            give_up(common);
        }
    }

    static boolean give_end_marker(j_decompress_ptr jpeg) {
        static constexpr std::array<JOCTET, 2> end = {0xff, JPEG_EOI};
        static_cast<JpegDecoder*>(jpeg->client_data)->read_all = true;
        jpeg->src->next_input_byte = end.data();
        jpeg->src->bytes_in_buffer = end.size();
        return TRUE;
    }

    static void skip(j_decompress_ptr jpeg, long count) {
        const size_t skipped = std::min<size_t>(std::max(count, 0L), jpeg->src->bytes_in_buffer);
        jpeg->src->next_input_byte += skipped;
        jpeg->src->bytes_in_buffer -= skipped;
    }

    /// A jump may leave this function, so nothing in it has a destructor. It is kept apart from
    /// read() because in WebAssembly each call beside a setjmp goes through JavaScript.
    [[gnu::noinline]] bool read_rows(Image& image) {
        jpeg_create_decompress(&info);
        info.src = &source;
        jpeg_read_header(&info, TRUE);
        if (info.out_color_space != JCS_CMYK) info.out_color_space = JCS_EXT_RGBA;
        if (Size(info.image_width, info.image_height) != image.size()) return false;
        jpeg_start_decompress(&info);
        for (int y = 0; y < image.height(); ++y) {
            auto* row = reinterpret_cast<JSAMPROW>(image.row(y).data());
            if (jpeg_read_scanlines(&info, &row, 1) != 1) return false;
        }
        return true;
    }

    bool read(Image& image) {
        if (setjmp(escape) != 0) return false;
        return read_rows(image);
    }
};

/// Adobe stores each ink as the share of light that it leaves.
void print_inks(Image& image) {
    for (Color& color : image.pixels()) {
        const auto left = [black = color.a](int ink) {
            return static_cast<uint8_t>((ink * black + 127) / 255);
        };
        color = {left(color.r), left(color.g), left(color.b)};
    }
}

}  // namespace

Result<Image> decode_with_libjpeg(ByteView data, Size size) {
    Image image = Image::unfilled(size);
    JpegDecoder decoder(data);
    if (!decoder.read(image)) {
        return decoder.read_all ? cut_short("JPEG") : damaged("JPEG");
    }
    if (decoder.info.out_color_space == JCS_CMYK) print_inks(image);
    return image;
}

}  // namespace afterglow
