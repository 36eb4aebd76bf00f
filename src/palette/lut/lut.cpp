#include "palette/lut/lut.hpp"

#include <algorithm>

#include "image/decode.hpp"
#include "image/format.hpp"
#include "image/png.hpp"
#include "palette/files/text_file.hpp"
#include "palette/lut/cube_file.hpp"
#include "palette/lut/lut_pack.hpp"
#include "palette/lut/lut_picture.hpp"

namespace afterglow {
namespace {

bool is_lut_picture(ByteView file) { return !looks_like_cube(file) && identify(file); }

}  // namespace

Result<Image> read_lut(ByteView file) {
    if (is_lut_picture(file)) return read_lut_picture(file).map(pack_lut);
    const auto text = decode_text(file);
    if (!text || lowercase(*text).find("lut_") == text->npos)
        return fail("not a LUT that can be read; use a .cube file, a Hald picture or a strip");
    return read_cube(*text).map(pack_lut);
}

Bytes bare_lut(ByteView file, int64_t most_pixels) {
    if (is_lut_picture(file))
        return measure(file).value().area() <= most_pixels ? encode_png(decode(file).value().image)
                                                           : Bytes();
    const std::string text = bare_cube(decode_text(file).value());
    return {text.begin(), text.end()};
}

bool looks_like_cube(ByteView file) {
    constexpr size_t room_for_comments = 65'536;
    const auto head = decode_text(file.first(std::min(file.size(), room_for_comments)));
    return head && opens_as_cube(*head);
}

}  // namespace afterglow
