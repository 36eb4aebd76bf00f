// Truevision TGA.
#include "image/blend.hpp"
#include "image/formats.hpp"
#include "image/read/faults.hpp"
#include "image/read/stb.hpp"
#include "image/reader.hpp"

namespace afterglow {

Result<Outline> formats::outline_tga(ByteView file) {
    Reader header(file, Endian::little);
    const int id_length = header.u8();
    const bool has_table = header.u8() != 0;
    const bool run_length = header.u8() > 8;
    if (header.u16() != 0 && has_table)
        return unsupported("a TGA whose colour table starts past 0");
    const int width = header.seek(12).u16();
    TRY(const Size size, checked_size(width, header.u16()));
    const int pixel_bytes = (header.u8() + 7) / 8;
    const bool right_to_left = (header.u8() & 0x10) != 0;
    if (!run_length && header.skip(id_length).skip(size.area() * pixel_bytes).overran()) {
        return cut_short("TGA");
    }
    const auto decode = [=] { return decode_with_stb(file, "TGA", size).map(opaque_if_unseen); };
    return Outline{
        .size = size, .patches = {{{0, 0, size}, decode}}, .orientation = right_to_left ? 2 : 1};
}

}  // namespace afterglow
