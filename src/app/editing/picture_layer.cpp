#include "app/editing/picture_layer.hpp"

#include "core/text.hpp"
#include "effect/header.hpp"

namespace afterglow {
namespace {

constexpr std::string_view switches_header = R"(// @title Picture
// @summary How the stack takes your picture.
// @param keep-pixels flag 0
//        Fit the stack to the picture's own pixels: nothing resamples or sharpens them.
)";

constexpr std::string_view sheet_header = R"(// @param sheet flag 0
//        The picture is a sprite sheet. Each frame goes through the stack alone.
// @param frame-padding int 0 0..64 log
//        Clear pixels added round each frame, as room for an outline or a shadow.
)";

constexpr std::string_view clip_header = R"(// @param start number 0 0..86400 log
//        The second at which the part in use starts. Keyframes span that part.
// @param end number 0 0..86400 log
//        The second at which it ends. At 0 it runs to the clip's end.
)";

constexpr std::string_view grid_header = R"(// @param frame-width int 16 1..4096 log when=sheet:1
//        Of each frame, in pixels.
// @param frame-height int 16 1..4096 log when=sheet:1
//        Of each frame, in pixels.
// @param margin int 0 0..64 when=sheet:1
//        Pixels around the frames.
// @param spacing int 0 0..64 when=sheet:1
//        Pixels between the frames.
// @param rate int 10 1..60 when=sheet:1
//        Frames a second, when an animation plays.
)";

template <class Grid>
auto grid_numbers(Grid& grid) {
    return std::array{std::pair("frame-width", &grid.frame.width),
                      std::pair("frame-height", &grid.frame.height),
                      std::pair("margin", &grid.margin), std::pair("spacing", &grid.spacing),
                      std::pair("rate", &grid.fps)};
}

}  // namespace

Layer picture_as_layer(const Document& document, bool is_clip) {
    const auto read = [](const auto&... more) {
        return parse_definition("scenes/picture.glsl", concat(switches_header, more...)).value();
    };
    static const SharedDefinition for_clip = read(clip_header);
    static const SharedDefinition for_atlas = read(sheet_header);
    static const SharedDefinition for_grid = read(sheet_header, grid_header);

    const auto& [look, source] = document;
    const bool is_sheet = look.sheet || source.atlas.json;
    Layer layer = default_layer(source.atlas.json      ? for_atlas
                                : is_clip && !is_sheet ? for_clip
                                                       : for_grid);
    const auto set = [&](std::string_view name, double number) {
        if (layer.definition->find_param(name)) layer[name] = {{number}};
    };
    set("keep-pixels", look.keep_pixels || source.keeps_pixels ? 1 : 0);
    set(sheet_switch, is_sheet ? 1 : 0);
    set("frame-padding", look.frame_padding);
    set("start", source.cut.start.value_or(0));
    set("end", source.cut.end.value_or(0));
    if (look.sheet) {
        for (const auto& [name, number] : grid_numbers(*look.sheet)) set(name, *number);
    }
    return layer;
}

void set_picture_param(Document& document, std::string_view name, const Value& value) {
    auto& [look, source] = document;
    const double number = std::get<double>(value);
    if (name == "keep-pixels") {
        source.keeps_pixels = number != 0;
        look.keep_pixels = false;
    } else if (name == "frame-padding") {
        look.frame_padding = static_cast<int>(number);
    } else if (name == "start" || name == "end") {
        (name == "start" ? source.cut.start : source.cut.end) =
            number > 0 ? std::optional(number) : std::nullopt;
    } else if (name == sheet_switch && number == 0) {
        look.sheet.reset();
        source = {.file = source.file, .name = source.name, .keeps_pixels = source.keeps_pixels};
    } else if (!source.atlas.json) {
        look.sheet = look.sheet.value_or(SheetGrid{});
        for (const auto& [own, field] : grid_numbers(*look.sheet)) {
            if (own == name) *field = static_cast<int>(number);
        }
    }
}

}  // namespace afterglow
