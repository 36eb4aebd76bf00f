#include "effect/grid.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "console/machine.hpp"
#include "core/limits.hpp"

namespace afterglow {
namespace {

void set_number(Settings& settings, std::string_view name, double number) {
    settings.values[settings.definition->find_param(name).value()] = number;
}

/// Blocks of side span / parts, with an edge at `offset`.
Axis block_axis(int span, int parts, int offset) {
    Axis axis{span, parts, (span - offset * parts % span) % span};
    // A sliver of a block that holds no cell's centre is no block.
    if (axis.cell_of(0) > 0) axis.shift -= span;
    return axis;
}

Mapping blocks(Size grid, const Settings& settings) {
    const int size = settings.integer("size");
    const int span = size > 0 ? size : grid.width;
    const int parts = size > 0 ? 1 : std::min(settings.integer("blocks"), grid.width);
    const Axis x = block_axis(span, parts, settings.integer("offset-x"));
    const Axis y = block_axis(span, parts, settings.integer("offset-y"));
    return {{x.cell_of(grid.width - 1) + 1, y.cell_of(grid.height - 1) + 1}, x, y};
}

bool always(const Settings& /*settings*/) { return true; }

void set_blocks(Settings& settings, int columns) {
    set_number(settings, "blocks", columns);
    set_number(settings, "size", 0);
}

/// The part of `spare` cells that lies before the picture or the box.
int margin(int spare, const Settings& settings) {
    return static_cast<int>(std::floor(spare * settings.number("align")));
}

Mapping crop(Size grid, const Settings& settings) {
    const Size asked = {settings.integer("width"), settings.integer("height")};
    const auto start = [](int place, int length, int side) {
        return std::clamp(side - std::max(length, 1), 0, place);
    };
    const int x = start(settings.integer("x"), asked.width, grid.width);
    const int y = start(settings.integer("y"), asked.height, grid.height);
    const Size box = {asked.width > 0 ? std::min(asked.width, grid.width) : grid.width - x,
                      asked.height > 0 ? std::min(asked.height, grid.height) : grid.height - y};

    const std::string& aspect = settings.text("aspect");
    const bool marked = asked != Size{} || box != grid;
    const bool square = aspect == "square" || (aspect == "auto" && !marked);
    const Size size = largest_like(square ? Size{1, 1} : parse_size(aspect).value_or(box), box);
    return {size,
            {.shift = -x - margin(box.width - size.width, settings)},
            {.shift = -y - margin(box.height - size.height, settings)}};
}

Size resized(Size grid, const Settings& settings) {
    const int width = settings.integer("width");
    const int height = settings.integer("height");
    if (width > 0 && height > 0) return {width, height};
    if (width > 0) return {width, in_proportion(grid.height, width, grid.width)};
    if (height > 0) return {in_proportion(grid.width, height, grid.height), height};
    return std::ranges::find(named_screens(), settings.text("preset"), &NamedScreen::name)->size;
}

bool has_one_side(const Settings& settings) {
    return (settings.integer("width") > 0) != (settings.integer("height") > 0);
}

void set_width(Settings& settings, int columns) {
    set_number(settings, "width", columns);
    set_number(settings, "height", 0);
}

/// Stretches the part of the picture that is `kept` over the part of the result that is `filled`.
Mapping resize(Size grid, const Settings& settings) {
    const Size size = resized(grid, settings);
    const std::string& fit = settings.text("fit");
    // A side that was found by rounding must not cost the picture a row, or give it a bar.
    const bool in_shape = has_one_side(settings);
    const Size kept = fit == "cover" && !in_shape ? largest_like(size, grid) : grid;
    const Size filled = fit == "contain" && !in_shape ? largest_like(grid, size) : size;
    const auto axis = [&](int Size::* side) {
        const int bar = margin(size.*side - filled.*side, settings);
        const int trimmed = margin(grid.*side - kept.*side, settings);
        return Axis{kept.*side, filled.*side, bar * kept.*side - trimmed * filled.*side};
    };
    return {size, axis(&Size::width), axis(&Size::height)};
}

/// A part of the picture fills the machine's screen. Its edges need not lie between pixels.
Mapping console_screen(Size grid, const Settings& settings) {
    const Console& machine = **find_console(settings.text("machine"));
    const bool are_sprites = settings.text("layer") == "sprites" && machine.has_sprites();
    if (settings.number("check") > 0 || are_sprites) return {grid};

    const Size screen = machine.screen;
    const Size shape = settings.text("pixels") == "tv" ? machine.pixel_shape : Size{1, 1};
    // Old cells for each new one. A picture of the screen's size is in the machine's pixels
    // already.
    const std::string& fit = settings.text("fit");
    std::array<double, 2> step = {double(grid.width) / screen.width,
                                  double(grid.height) / screen.height};
    if (fit == "center" || grid == screen) {
        step = {1, 1};
    } else if (fit != "stretch") {
        const double stretch = double(shape.width) / shape.height;
        step[1] = fit == "cover" ? std::min(step[0] / stretch, step[1])
                                 : std::max(step[0] / stretch, step[1]);
        step[0] = step[1] * stretch;
    }
    const auto axis = [&](int old, int length, double each, std::string_view place) {
        constexpr int finer = 16;
        const double taken = each * length / settings.number("zoom");
        const double start = (old - taken) * settings.number(place);
        const auto whole = [](double number) { return static_cast<int>(std::lround(number)); };
        // Art that keeps its pixels must also keep its place in the machine's cells.
        const int cell = machine.background.cell;
        const double kept = fit == "center" ? cell * std::trunc(start / cell) : start;
        return Axis{std::max(whole(taken * finer), 1), length * finer,
                    -whole(kept * length * finer)};
    };
    return {screen, axis(grid.width, screen.width, step[0], "x"),
            axis(grid.height, screen.height, step[1], "y"), shape};
}

/// The cells themselves are fitted by a routine, so only the size need be exact.
Mapping art_cells(Size grid, const Settings& settings) {
    const auto cells_by = [&](std::string_view size, std::string_view offset) {
        return ArtAxis{std::max(settings.number(size), 1.0), settings.number(offset)};
    };
    const auto axis = [](const ArtAxis& cells) {
        constexpr int parts = 4096;
        return Axis{static_cast<int>(std::lround(cells.size * parts)), parts,
                    static_cast<int>(std::lround(-cells.start() * parts))};
    };
    const ArtGrid art{cells_by("size", "offset-x"), cells_by("height", "offset-y")};
    return {art.cells_on(grid), axis(art.x), axis(art.y)};
}

bool is_preset(std::string_view name) {
    return std::ranges::count(named_screens(), name, &NamedScreen::name) > 0;
}

bool is_console(std::string_view name) { return find_console(name).has_value(); }

bool is_aspect(std::string_view name) {
    const auto shape = parse_size(name);
    return !shape || check_size(shape->width, shape->height).has_value();
}

constexpr std::array blocks_inputs = {
    GridInput{"blocks", Type::integer, 1, 2048},
    GridInput{"size", Type::integer, 0, 2048},
    GridInput{"offset-x", Type::integer, -2048, 2048},
    GridInput{"offset-y", Type::integer, -2048, 2048},
};

constexpr std::array crop_inputs = {
    GridInput{"x", Type::integer, 0, limits::side},
    GridInput{"y", Type::integer, 0, limits::side},
    GridInput{"width", Type::integer, 0, limits::side},
    GridInput{"height", Type::integer, 0, limits::side},
    GridInput{.name = "aspect", .type = Type::choice, .knows = is_aspect},
    GridInput{"align", Type::number, 0, 1},
};

constexpr std::array resize_inputs = {
    GridInput{.name = "preset", .type = Type::choice, .knows = is_preset},
    GridInput{"width", Type::integer, 0, limits::side},
    GridInput{"height", Type::integer, 0, limits::side},
    GridInput{"fit", Type::choice},
    GridInput{"align", Type::number, 0, 1},
};

constexpr std::array art_inputs = {
    GridInput{"size", Type::number, 0, limits::side},
    GridInput{"height", Type::number, 0, limits::side},
    GridInput{"columns", Type::integer, 0, limits::side},
    GridInput{"offset-x", Type::number, -limits::side, limits::side},
    GridInput{"offset-y", Type::number, -limits::side, limits::side},
};

constexpr std::array console_inputs = {
    GridInput{.name = "machine", .type = Type::choice, .knows = is_console},
    GridInput{"check", Type::flag},
    GridInput{"layer", Type::choice},
    GridInput{"fit", Type::choice},
    GridInput{"pixels", Type::choice},
    GridInput{"zoom", Type::number, 1, 8},
    GridInput{"x", Type::number, 0, 1},
    GridInput{"y", Type::number, 0, 1},
};

constexpr std::array rules = {
    GridRule{"art", true, art_cells, art_inputs, true},
    GridRule{"blocks", false, blocks, blocks_inputs, false, always, set_blocks},
    GridRule{"console", true, console_screen, console_inputs},
    GridRule{"crop", true, crop, crop_inputs},
    GridRule{"resize", true, resize, resize_inputs, false, has_one_side, set_width},
};

}  // namespace

bool seeks_art_grid(const Settings& settings) {
    const GridRule* rule = settings.definition->grid;
    return rule && rule->follows_art && settings.number("size") == 0 &&
           settings.integer("columns") == 0;
}

bool settle_art_grid(Settings& settings, Size picture, const std::optional<ArtGrid>& found) {
    const int columns = settings.integer("columns");
    const double size = columns > 0 ? double(picture.width) / columns : settings.number("size");
    if (size == 0 && !found) return false;
    const ArtGrid art = size == 0 ? *found : ArtGrid{{size}, {size}};
    const double height = settings.number("height");

    set_number(settings, "size", std::max(art.x.size, 1.0));
    set_number(settings, "height", std::max(height > 0 ? height : art.y.size, 1.0));
    set_number(settings, "offset-x", art.x.offset + settings.number("offset-x"));
    set_number(settings, "offset-y", art.y.offset + settings.number("offset-y"));
    return true;
}

Result<> check_grid_inputs(const GridRule& rule, const Definition& effect) {
    for (const GridInput& input : rule.inputs) {
        const auto index = effect.find_param(input.name);
        const std::string needs = concat("@grid ", rule.name, " needs the parameter ", input.name);
        if (!index || effect.params[*index].type != input.type) {
            return fail(needs, ", of type ", name_of(input.type));
        }
        const Param& param = effect.params[*index];
        if (param.is_numeric() && (param.min < input.min || param.max > input.max)) {
            return fail(needs, " to stay within ", input.min, "..", input.max);
        }
        for (const std::string& choice : param.choices) {
            if (input.knows && !input.knows(choice)) return fail(needs, " without ", quote(choice));
        }
    }
    return {};
}

const GridRule* find_grid_rule(std::string_view name) {
    const auto found = std::ranges::find(rules, name, &GridRule::name);
    return found == rules.end() ? nullptr : &*found;
}

}  // namespace afterglow
