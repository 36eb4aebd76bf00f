#include "app/output_layer.hpp"

#include "effect/header.hpp"

namespace afterglow {
namespace {

constexpr std::string_view common_header = R"(// @title Output
// @summary How large the result is, and how long its loop.
// @param scale int 0 0..32 log
//        Output pixels for each cell: 1 is true pixel art. At 0 the result is as large as the source.
// @param loop number 4 0.1..120 step=0.1 log
//        The loop's length in seconds.
// @param seed int 0 0..9999 log
//        Another seed gives other noise.
// @param background color 000000
//        What shows through clear pixels in formats without alpha, such as MP4.
)";

constexpr std::string_view scene_header = R"(// @param width int 640 16..3840 log
//        The scene's width in pixels.
// @param height int 360 16..2160 log
//        The scene's height in pixels.
)";

enum OutputParam : size_t { scale, loop, seed, background, width, height };

SharedDefinition definition_of(std::string_view header) {
    return parse_definition("scenes/output.glsl", header).value();
}

}  // namespace

Layer output_as_layer(const Look& look) {
    static const SharedDefinition for_picture = definition_of(common_header);
    static const SharedDefinition for_scene = definition_of(concat(common_header, scene_header));
    Layer layer = default_layer(look.scene ? for_scene : for_picture);
    const auto set = [&](size_t param, double number) { layer.tracks[param] = {{number}}; };
    set(scale, look.scale.value_or(0));
    set(loop, look.loop);
    set(seed, look.seed);
    layer.tracks[background] = {{look.background}};
    if (look.scene) {
        set(width, look.size.width);
        set(height, look.size.height);
    }
    return layer;
}

void set_output_param(Document& document, size_t param, const Value& value) {
    Look& look = document.look;
    if (param == loop) document.source.sets_loop = false;
    if (param == background) {
        look.background = std::get<Color>(value);
        return;
    }
    const auto whole = static_cast<int>(std::get<double>(value));
    if (param == scale) look.scale = whole > 0 ? std::optional(whole) : std::nullopt;
    if (param == loop) look.loop = std::get<double>(value);
    if (param == seed) look.seed = whole;
    if (param == width) look.size.width = whole;
    if (param == height) look.size.height = whole;
}

}  // namespace afterglow
