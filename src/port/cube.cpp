#include "port/cube.hpp"

#include <array>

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

}  // namespace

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

Result<std::string> cube_text(const Image& graded) {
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
    return text;
}

}  // namespace afterglow::port
