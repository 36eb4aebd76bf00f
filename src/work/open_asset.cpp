#include "work/open_asset.hpp"

#include "core/limits.hpp"
#include "effect/asset_name.hpp"
#include "image/png.hpp"
#include "palette/files/palette_file.hpp"
#include "palette/lut/lut.hpp"

namespace afterglow {
namespace {

/// Three such files still leave room in a link.
constexpr size_t largest_inline_file = 6'000;

}  // namespace

Result<OpenedAsset> open_asset(Type type, ByteView file, bool is_private, DecodeOptions options) {
    if (type == Type::palette) {
        TRY(const Palette palette, read_palette(file));
        return OpenedAsset{format_palette(palette)};
    }
    OpenedAsset asset;
    Bytes small;
    if (type == Type::lut) {
        TRY(asset.image, read_lut(file));
        // Comments and metadata may be most of a file, but not of one that is this much larger.
        if (file.size() <= 20 * largest_inline_file)
            small = bare_lut(file, limits::linked_source_pixels);
    } else {
        TRY(Decoded decoded, decode(file, options));
        asset.image = std::move(decoded.image);
        if (!is_private && asset.image.size().area() <= limits::linked_value_pixels)
            small = encode_png(asset.image);
    }
    const bool travels = !small.empty() && small.size() <= largest_inline_file;
    asset.name = travels ? inline_asset_name(small) : hashed_asset_name(file);
    return asset;
}

}  // namespace afterglow
