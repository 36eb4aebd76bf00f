#include "core/limits.hpp"
#include "fuzz/target.hpp"
#include "image/decode.hpp"
#include "palette/files/palette_file.hpp"

void afterglow::fuzz(ByteView input) {
    // Large pictures are only slow, and have a target of their own.
    if (const auto size = measure(input); size && size->area() > 1 << 16) return;
    looks_like_palette(input);
    accepted(parse_palette(text_of(input)));
    const auto palette = read_palette(input);
    if (!accepted(palette)) return;
    require(!palette->empty() && palette->size() <= limits::palette_colors, "1 to 256 colours");
    for (const std::string& saved : {write_hex(*palette), write_gpl(*palette, text_of(input))}) {
        const auto again = read_palette(bytes_of(saved));
        require(again && *again == *palette, "a saved palette reads back the same");
    }
}
