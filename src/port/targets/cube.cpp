// A look as a .cube LUT: a lattice of colours goes through the look, and is written out.

#include "port/targets/targets.hpp"

#include <algorithm>
#include <array>
#include "effect/mixing.hpp"
#include "port/compile/refusal.hpp"

namespace afterglow::port {
namespace {

/// The size that grading programs write, and so the one that every reader takes.
constexpr int lattice_side = 33;
constexpr Size lattice_size = {lattice_side * 11, lattice_side * 3};
static_assert(lattice_size.width * lattice_size.height ==
              lattice_side * lattice_side * lattice_side);

/// Four decimals, rounded up: some readers truncate, and must still arrive at this level.
std::string unit_text(int level) {
    const int scaled = (level * 10'000 + 254) / 255;
    return concat(scaled / 10'000, '.', concat(10'000 + scaled % 10'000).substr(1));
}

/// Whether a point stage names its last argument, the cell, anywhere in its body.
bool reads_cell(const Stage& stage, const Module& body) {
    const auto function = std::ranges::find(body, stage.function, &Declaration::name);
    if (function == body.end()) return true;
    std::vector<Token> tokens = tokenize(function->text);
    std::erase_if(tokens, [](const Token& token) { return token.kind <= TokenKind::comment; });
    const auto close = std::ranges::find(tokens, ")", &Token::text);
    return std::ranges::count(tokens, (close - 1)->text, &Token::text) > 1;
}

bool depends_on_place(const Settings& settings) {
    const Definition& effect = *settings.definition;
    return effect.screen_pitch > 0 || std::ranges::any_of(effect.stages, [&](const Stage& stage) {
               return settings.meets(stage.when) &&
                      (stage.kind != StageKind::point || reads_cell(stage, effect.body));
           });
}

Result<> check_for_cube(const Layer& layer) {
    if (layer.definition->clears)
        return fail(layer.definition->id, " makes pixels clear, and a LUT has no alpha; remove it");
    if (mixes(layer) && depends_on_place(mixing_of(evaluate(layer, 0)))) {
        return fail(layer.definition->id,
                    "'s region depends on where a pixel lies, and a LUT knows only its colour; use "
                    "a region by brightness or colour, or port to webgl, love, godot or unity");
    }
    return refuse_if(depends_on_place, evaluate(layer, 0),
                     "depends on where a pixel lies, and a LUT knows only its colour",
                     "remove it, or port to webgl, love, godot or unity");
}

}  // namespace

constinit const PortTarget cube_target = {
    "cube",
    "LUT (.cube)",
    "A 33×33×33 colour table, for looks that depend on colour alone.",
    "Applied by ffmpeg's lut3d, within 2 levels of here for smooth effects.",
    PortTarget::lattice,
    check_for_cube};

Image cube_lattice() {
    const auto level = [](int node) {
        return to_byte(static_cast<double>(node % lattice_side) / (lattice_side - 1));
    };
    Image lattice(lattice_size);
    int node = 0;
    for (Color& color : lattice.pixels()) {
        color = {level(node), level(node / lattice_side),
                 level(node / (lattice_side * lattice_side))};
        ++node;
    }
    return lattice;
}

Result<PortFiles> write_cube(const PortRequest& request, Gaps& /*readme*/) {
    const Image& graded = request.output;
    if (graded.size() != lattice_size) {
        return fail("the LUT's lattice came back ", format_size(graded.size()), " instead of ",
                    format_size(lattice_size), "; render what port_reference() gives");
    }
    std::array<std::string, 256> units;
    for (int level = 0; level < 256; ++level) units.at(level) = unit_text(level);
    std::string text = concat("TITLE \"Afterglow\"\nLUT_3D_SIZE ", lattice_side, "\n\n");
    for (const Color color : graded.pixels()) {
        text += concat(units.at(color.r), ' ', units.at(color.g), ' ', units.at(color.b), '\n');
    }
    return PortFiles{text_file("look.cube", text)};
}

}  // namespace afterglow::port
