#include "app/picture_layer.hpp"

#include "core/text.hpp"
#include "effect/header.hpp"

namespace afterglow {
namespace {

constexpr std::string_view switches_header = R"(// @title Picture
// @summary How the stack takes your picture.
// @param keep-pixels flag 0
//        Fit the stack to the picture's own pixels: nothing resamples or sharpens them.
// @param sheet flag 0
//        The picture is a sprite sheet. Each frame goes through the stack alone.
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

enum PictureParam : size_t { keeps_pixels, is_sheet, first_of_grid };

template <class Grid>
auto grid_numbers(Grid& grid) {
    return std::array{&grid.frame.width, &grid.frame.height, &grid.margin, &grid.spacing,
                      &grid.fps};
}

}  // namespace

Layer picture_as_layer(const Document& document) {
    const auto read = [](std::string_view header) {
        return parse_definition("scenes/picture.glsl", header).value();
    };
    static const SharedDefinition for_atlas = read(switches_header);
    static const SharedDefinition for_grid = read(concat(switches_header, grid_header));

    const auto& [look, source] = document;
    Layer layer = default_layer(source.atlas.json ? for_atlas : for_grid);
    layer.tracks[keeps_pixels] = {{look.keep_pixels ? 1.0 : 0.0}};
    layer.tracks[is_sheet] = {{look.sheet || source.atlas.json ? 1.0 : 0.0}};
    if (look.sheet && !source.atlas.json) {
        size_t param = first_of_grid;
        for (const int* number : grid_numbers(*look.sheet))
            layer.tracks[param++] = {{double(*number)}};
    }
    return layer;
}

void set_picture_param(Document& document, size_t param, const Value& value) {
    auto& [look, source] = document;
    const auto whole = static_cast<int>(std::get<double>(value));
    if (param == keeps_pixels) {
        look.keep_pixels = whole != 0;
    } else if (param == is_sheet && whole == 0) {
        look.sheet.reset();
        source.atlas = {};
        source.tag.clear();
    } else if (!source.atlas.json) {
        look.sheet = look.sheet.value_or(SheetGrid{});
        if (param >= first_of_grid) *grid_numbers(*look.sheet).at(param - first_of_grid) = whole;
    }
}

bool is_sheet_switch(size_t param) { return param == is_sheet; }

}  // namespace afterglow
