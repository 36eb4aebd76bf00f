#include "app/editing/output_layer.hpp"

#include "effect/header.hpp"

namespace afterglow {
namespace {

constexpr std::string_view common_header = R"(// @title Output
// @summary How large the result is, and how long its loop.
// @param scale int 0 0..32 log
//        Output pixels for each cell: 1 is true pixel art. At 0 the result is as large as the source.
// @param exact-size flag 0
//        Give the result a size of your own, such as a cover's or a story's, in place of a scale.
// @param exact-width int 1080 1..16384 log when=exact-size:1
//        The result's width in pixels.
// @param exact-height int 1080 1..16384 log when=exact-size:1
//        The result's height in pixels.
// @param fit choice cover cover|contain when=exact-size:1
//        Trim the picture to that shape, or show all of it between clear bars.
// @param loop number 0 0..120 step=0.1 log
//        The loop's length in seconds. At 0 it is as long as your clip, or else 4 seconds.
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

enum OutputParam : size_t {
    scale,
    exact,
    exact_width,
    exact_height,
    fit,
    loop,
    seed,
    background,
    width,
    height
};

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
    if (const auto& output = look.output) {
        set(exact, 1);
        set(exact_width, output->size.width);
        set(exact_height, output->size.height);
        if (output->contains) layer.tracks[fit] = {{std::string("contain")}};
    }
    set(loop, look.loop.value_or(0));
    set(seed, look.seed);
    layer.tracks[background] = {{look.background}};
    if (look.scene) {
        set(width, look.size.width);
        set(height, look.size.height);
    }
    return layer;
}

void set_output_param(Look& look, size_t param, const Value& value) {
    if (param == background) look.background = std::get<Color>(value);
    if (param == fit && look.output) look.output->contains = value == Value(std::string("contain"));
    const double* number = std::get_if<double>(&value);
    if (!number) return;

    const auto whole = static_cast<int>(*number);
    if (param == scale) look.scale = whole > 0 ? std::optional(whole) : std::nullopt;
    if (param == scale || (param == exact && whole == 0)) look.output.reset();
    if (param == exact && whole == 1 && !look.output) look.output = ExactSize{{1080, 1080}};
    if (param == exact_width && look.output) look.output->size.width = whole;
    if (param == exact_height && look.output) look.output->size.height = whole;
    if (param == loop) look.loop = *number >= 0.01 ? std::optional(*number) : std::nullopt;
    if (param == seed) look.seed = whole;
    if (param == width) look.size.width = whole;
    if (param == height) look.size.height = whole;
}

}  // namespace afterglow
