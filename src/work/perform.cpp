#include "work/perform.hpp"

#include <algorithm>

#include "effect/routine.hpp"
#include "image/colors.hpp"
#include "image/png.hpp"
#include "palette/extract.hpp"
#include "palette/lut.hpp"
#include "palette/palette_file.hpp"

namespace afterglow {
namespace {

Palette palette_or_none(std::string_view text) { return parse_palette(text).value_or(Palette{}); }

Parcel census(const Image& image, const Palette& palette) {
    const auto colors = list_colors(image);
    const int count = colors ? static_cast<int>(colors->size()) : count_colors(image);
    const bool strays =
        !palette.empty() && (!colors || std::ranges::any_of(*colors, [&](Color color) {
            return std::ranges::count(palette, color) == 0;
        }));
    return {.words = {concat(count), strays ? "1" : "0"}};
}

}  // namespace

Result<Parcel> perform(Task task, DecodeOptions options) {
    auto& [words, image, bytes] = task.parcel;
    switch (task.kind) {
        case TaskKind::routine:
            return Parcel{.image = find_runnable_routine(words[0])->run(std::span(words).subspan(1),
                                                                        std::move(image))};
        case TaskKind::decode: {
            TRY(Decoded decoded, decode(bytes, options));
            return Parcel{.image = std::move(decoded.image)};
        }
        case TaskKind::read_lut: {
            TRY(Image lut, read_lut(bytes));
            return Parcel{.image = std::move(lut)};
        }
        case TaskKind::extract:
            return Parcel{.image = palette_strip(extract_palette(image, std::stoi(words[0])))};
        case TaskKind::encode_png:
            return Parcel{.bytes = encode_png(image, {words[0], palette_or_none(words[1])})};
        case TaskKind::census:
            return census(image, palette_or_none(words[0]));
    }
    return fail("unknown task");
}

}  // namespace afterglow
