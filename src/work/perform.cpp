#include "work/perform.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "effect/routine.hpp"
#include "image/blend.hpp"
#include "image/colors.hpp"
#include "image/png.hpp"
#include "image/resample.hpp"
#include "image/write/jpeg.hpp"
#include "palette/extract.hpp"
#include "palette/files/palette_file.hpp"
#include "palette/lut/lut.hpp"
#include "work/art_grid_text.hpp"

namespace afterglow {
namespace {

/// A few bytes can claim a vast picture. Any other fault is left for the decoder to name.
Result<> check_linked(ByteView file, int64_t most_pixels) {
    const Result<Size> size = measure(file);
    if (!size || size->area() <= most_pixels) return {};
    return fail("its picture is ", format_size(*size), ", over the limit of ", most_pixels,
                " pixels for one in a link; ask for the picture as a file");
}

Parcel census(const Image& image, const Palette& palette) {
    const auto colors = list_colors(image);
    const int count = colors ? static_cast<int>(colors->size()) : count_colors(image);
    const bool strays =
        !palette.empty() && (!colors || std::ranges::any_of(*colors, [&](Color color) {
            return std::ranges::count(palette, color) == 0;
        }));
    return {.words = {concat(count), strays ? "1" : "0"}};
}

/// A JPEG, or a PNG where there is alpha, made smaller until it fits.
Bytes squeeze(const Image& image, size_t most_bytes) {
    constexpr int quality = 72;
    constexpr double least_side = 16;
    const bool opaque = is_opaque(image);
    for (double side = std::max(image.width(), image.height()); side >= least_side;) {
        const Image small = reduce(image, fit_within(image.size(), {int(side), int(side)}));
        Bytes file = opaque ? encode_jpeg(small, quality) : encode_png(small);
        if (file.size() <= most_bytes) return file;
        side *= 0.97 * std::sqrt(static_cast<double>(most_bytes) / file.size());
    }
    return {};
}

Bytes pack_value(const Image& image, size_t most_bytes) {
    if (image.size().area() > limits::linked_value_pixels) {
        const auto side = static_cast<int>(std::sqrt(limits::linked_value_pixels));
        return squeeze(reduce(image, fit_within(image.size(), {side, side})), most_bytes);
    }
    Bytes whole = encode_png(image);
    return whole.size() <= most_bytes ? whole : squeeze(image, most_bytes);
}

}  // namespace

Result<Parcel> perform(Task task, DecodeOptions options) {
    auto& [words, image, bytes] = task.parcel;
    switch (task.kind) {
        case TaskKind::routine: {
            Parcel made{.bytes = std::move(bytes)};
            made.image = find_runnable_routine(words[0])->run(std::span(words).subspan(1),
                                                              std::move(image), &made.bytes);
            return made;
        }
        case TaskKind::decode: {
            RETURN_IF_FAILED(check_linked(bytes, std::stoll(words[0])));
            TRY(Decoded decoded, decode(bytes, options));
            return Parcel{.image = std::move(decoded.image)};
        }
        case TaskKind::read_lut: {
            RETURN_IF_FAILED(check_linked(bytes, std::stoll(words[0])));
            TRY(Image lut, read_lut(bytes));
            return Parcel{.image = std::move(lut)};
        }
        case TaskKind::extract:
            return Parcel{.image = palette_strip(extract_palette(image, std::stoi(words[0])))};
        case TaskKind::encode_png:
            return Parcel{.bytes = encode_png(image)};
        case TaskKind::squeeze:
            return Parcel{.bytes = squeeze(image, std::stoul(words[0]))};
        case TaskKind::pack_value:
            return Parcel{.bytes = pack_value(image, std::stoul(words[0]))};
        case TaskKind::census:
            return census(image, parse_palette(words[0]).value_or(Palette{}));
        case TaskKind::find_grid:
            return Parcel{{format_art_grid(find_art_grid(image))}};
    }
    return fail("unknown task");
}

}  // namespace afterglow
