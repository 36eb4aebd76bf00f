// The merged picture of a Photoshop file (Adobe's "Photoshop File Formats Specification").
#include "image/formats.hpp"
#include "image/read/faults.hpp"
#include "image/read/stb.hpp"
#include "image/reader.hpp"

namespace afterglow {
namespace {

constexpr size_t header_size = 26;
constexpr size_t channel_count_offset = 13;

Result<> read_resources(Reader reader, Outline& outline) {
    constexpr int profile = 1039, version_info = 1057;
    while (reader.text(4) == "8BIM") {
        const int id = reader.u16();
        reader.skip(reader.u8() | 1);  // a name, padded to an even length with its count
        const ByteView data = reader.take(reader.u32());
        reader.skip(data.size() % 2);
        if (id == profile) outline.profile.assign(data.begin(), data.end());
        if (id == version_info && data.size() > 4 && data[4] == 0) {
            return fail(
                "the PSD holds no merged picture; save it with \"Maximize Compatibility\", ",
                "or export a PNG");
        }
    }
    return {};
}

/// The file with only red, green and blue, since stb_image takes any fourth channel for alpha.
/// `pixels` is the last section.
Bytes without_extra_channels(ByteView file, ByteView pixels, int height) {
    Reader reader(pixels, Endian::big);
    const size_t row_lengths = reader.u16() == 0 ? 0 : 2 * height;
    Bytes plain(file.begin(), file.begin() + header_size);
    const int channels = std::exchange(plain[channel_count_offset], 3);
    plain.resize(header_size + 12);  // three empty sections
    const ByteView start = reader.seek(0).take(2 + 3 * row_lengths);
    const ByteView rest = reader.skip((channels - 3) * row_lengths).rest();
    for (const ByteView part : {start, rest}) plain.insert(plain.end(), part.begin(), part.end());
    return plain;
}

}  // namespace

Result<Outline> formats::outline_psd(ByteView file) {
    Reader reader(file, Endian::big);
    const int version = reader.skip(4).u16();
    const int channels = reader.skip(6).u16();
    const int64_t height = reader.u32();
    const int64_t width = reader.u32();
    const int depth = reader.u16();
    const bool is_rgb = reader.u16() == 3;
    if (reader.overran()) return cut_short("PSD");
    if (version != 1) return unsupported("a large-document Photoshop file (PSB)");
    if (!is_rgb) return unsupported("a PSD that is not in RGB mode");
    if (channels < 3 || channels > 56) return damaged("PSD");

    TRY(const Size size, checked_size(width, height));
    Outline outline{.size = size};
    reader.skip(reader.u32());
    RETURN_IF_FAILED(read_resources({reader.take(reader.u32()), Endian::big}, outline));
    const ByteView layers = reader.take(reader.u32());
    const ByteView pixels = reader.rest();
    const bool compressed = reader.u16() != 0;
    if (reader.overran()) return cut_short("PSD");
    if (depth != 8 && (depth != 16 || compressed))
        return unsupported(concat("a ", depth, "-bit PSD"));

    // A fourth channel is the picture's alpha if the count of layers is negative, and otherwise a
    // saved selection. 16-bit files keep their layers elsewhere, and say so with a block instead.
    const bool has_alpha = depth == 8 ? Reader(layers, Endian::big).skip(4).u16() >= 0x8000
                                      : text_of(layers).find("8BIMMt16") != std::string_view::npos;
    const auto decode = [=] {
        if (channels == 3 || has_alpha) return decode_with_stb(file, "PSD", size);
        return decode_with_stb(without_extra_channels(file, pixels, size.height), "PSD", size);
    };
    outline.patches = {{{0, 0, size}, decode}};
    return outline;
}

}  // namespace afterglow
