#include "effect/grid.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "console/machine.hpp"
#include "core/limits.hpp"

namespace afterglow {
namespace {

void set_number(Settings& settings, std::string_view name, double number) {
    settings.values[settings.definition->find_param(name).value()] = number;
}

LiveMapping blocks(const Pair& grid, const Settings& /*settings*/, const LiveNumbers& number) {
    const Formula size = number("size");
    const Formula span = pick(size > 0, size, grid.x).named("span");
    const Formula parts = pick(size > 0, 1, min(number("blocks"), grid.x)).named("parts");
    // The first block is the one that holds the first cell's centre.
    const Pair shift("shift_x", "shift_y", [&](size_t axis) {
        const Formula offset = number(axis == 0 ? "offset-x" : "offset-y");
        return -floor((0.5 - offset) * parts / span) * span - offset * parts;
    });
    const Pair cells("columns", "rows", [&](size_t axis) {
        return floor(((grid[axis] - 0.5) * parts + shift[axis]) / span) + 1;
    });
    return {cells, {span, span}, {parts, parts}, shift};
}

bool always(const Settings& /*settings*/) { return true; }

void set_blocks(Settings& settings, int columns) {
    set_number(settings, "blocks", columns);
    set_number(settings, "size", 0);
}

/// One side of a shape, once its other side has been brought to that of `room`.
Formula side_like(const Pair& shape, const Pair& room, size_t axis) {
    return max(1, rounded(room[1 - axis] * shape[axis] / shape[1 - axis]));
}

Formula side_within(const Pair& shape, const Pair& room, size_t axis) {
    return min(room[axis], side_like(shape, room, axis));
}

/// The part of `spare` cells that lies before the picture or the box.
Formula margin(const Formula& spare, const LiveNumbers& number) {
    return floor(spare * number("align"));
}

LiveMapping crop(const Pair& grid, const Settings& settings, const LiveNumbers& number) {
    const Pair asked = {number("width"), number("height")};
    const Pair start("left", "top", [&](size_t axis) {
        return min(max(grid[axis] - max(asked[axis], 1), 0), number(axis == 0 ? "x" : "y"));
    });
    const Pair box("box_width", "box_height", [&](size_t axis) {
        return pick(asked[axis] > 0, min(asked[axis], grid[axis]), grid[axis] - start[axis]);
    });
    const std::string& aspect = settings.text("aspect");
    const auto shape = aspect == "square" || aspect == "auto" ? Size{1, 1} : parse_size(aspect);
    const Formula marked = aspect == "auto" ? asked.x + asked.y + start.x + start.y : 0;
    const Pair size("cropped_width", "cropped_height", [&](size_t axis) {
        return shape ? pick(marked > 0, box[axis], side_within(*shape, box, axis)) : box[axis];
    });
    return {.size = size, .shift = {"shift_x", "shift_y", [&](size_t axis) {
                                        return -start[axis] -
                                               margin(box[axis] - size[axis], number);
                                    }}};
}

bool has_one_side(const Settings& settings) {
    return (settings.integer("width") > 0) != (settings.integer("height") > 0);
}

void set_width(Settings& settings, int columns) {
    set_number(settings, "width", columns);
    set_number(settings, "height", 0);
}

/// Stretches the part of the picture that is `kept` over the part of the result that is `filled`.
LiveMapping resize(const Pair& grid, const Settings& settings, const LiveNumbers& number) {
    const Pair preset =
        std::ranges::find(named_screens(), settings.text("preset"), &NamedScreen::name)->size;
    const Pair asked = {number("width"), number("height")};
    const Pair size("new_width", "new_height", [&](size_t axis) {
        return pick(asked[axis] > 0, asked[axis],
                    pick(asked[1 - axis] > 0, side_like(grid, asked, axis), preset[axis]));
    });
    // A side that was found by rounding must not cost the picture a row, or give it a bar.
    const Formula in_shape = abs(min(asked.x, 1) - min(asked.y, 1)) > 0;
    const auto fitted = [&](std::string_view fit, const Pair& shape, const Pair& room) {
        if (settings.text("fit") != fit) return room;
        return Pair("fitted_width", "fitted_height", [&](size_t axis) {
            return pick(in_shape, room[axis], side_within(shape, room, axis));
        });
    };
    const Pair kept = fitted("cover", size, grid);
    const Pair filled = fitted("contain", grid, size);
    const Pair shift("shift_x", "shift_y", [&](size_t axis) {
        return margin(size[axis] - filled[axis], number) * kept[axis] -
               margin(grid[axis] - kept[axis], number) * filled[axis];
    });
    return {size, kept, filled, shift};
}

LiveMapping multiply(const Pair& grid, const Settings& settings, const LiveNumbers& /*number*/) {
    const int factor = settings.text("method") == "scale3x" ? 3 : 2;
    return {{grid.x * factor, grid.y * factor}, {1, 1}, {factor, factor}};
}

/// The frame does not follow the angle while that moves, or a spin would change its size.
LiveMapping turn(const Pair& grid, const Settings& settings, const LiveNumbers& /*number*/) {
    const std::string& frame = settings.text("frame");
    const bool spins = std::ranges::count(settings.keyed, settings.definition->find_param("angle"));
    const double angle = settings.number("angle");
    const bool is_sideways = !spins && std::abs(std::fmod(angle, 180)) == 90;
    if (frame != "grow") return {frame == "auto" && is_sideways ? Pair(grid.y, grid.x) : grid};

    const auto share = [&](double degrees) {
        constexpr double precision = 1 << 16;
        return std::round(std::abs(std::cos(degrees * std::numbers::pi / 180)) * precision) /
               precision;
    };
    const Formula diagonal = Formula::apply("sqrt", std::array{grid.x * grid.x + grid.y * grid.y});
    return {{"turned_width", "turned_height", [&](size_t axis) {
                 return ceil(spins
                                 ? diagonal
                                 : grid[axis] * share(angle) + grid[1 - axis] * share(angle - 90));
             }}};
}

/// A part of the picture fills the machine's screen. Its edges need not lie between pixels.
Mapping console_screen(Size grid, const Settings& settings) {
    const Console& machine = **find_console(settings.text("machine"));
    const bool are_sprites = settings.text("layer") == "sprites" && machine.has_sprites();
    if (settings.number("check") > 0 || are_sprites || settings.text("layer") == "map")
        return {grid};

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
        const int cell = machine.background.cell.width;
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

/// For a rule of effects that run on the CPU, whose values are never live.
template <Mapping (*rule)(Size, const Settings&)>
LiveMapping as_now(const Pair& grid, const Settings& settings, const LiveNumbers& /*number*/) {
    return LiveMapping::of(rule(grid.now(), settings));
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

constexpr std::array multiply_inputs = {GridInput{"method", Type::choice}};

constexpr std::array turn_inputs = {
    GridInput{"angle", Type::number, -3600, 3600},
    GridInput{"frame", Type::choice},
};

constexpr std::array rules = {
    GridRule{"art", true, as_now<art_cells>, art_inputs, true},
    GridRule{"blocks", false, blocks, blocks_inputs, false, always, set_blocks},
    GridRule{"console", true, as_now<console_screen>, console_inputs},
    GridRule{"crop", true, crop, crop_inputs},
    GridRule{"multiply", true, multiply, multiply_inputs},
    GridRule{"resize", true, resize, resize_inputs, false, has_one_side, set_width},
    GridRule{"turn", true, turn, turn_inputs},
};

}  // namespace

LiveMapping LiveMapping::of(const Mapping& fixed) {
    const auto& [size, x, y, pixel_shape] = fixed;
    return {size, {x.span, y.span}, {x.parts, y.parts}, {x.shift, y.shift}, pixel_shape};
}

Mapping LiveMapping::now() const {
    const auto along = [this](size_t axis) {
        return Axis{span[axis].whole(), parts[axis].whole(), shift[axis].whole()};
    };
    return {size.now(), along(0), along(1), pixel_shape};
}

Mapping GridRule::map(Size grid, const Settings& settings) const {
    return follow(grid, settings, [&](std::string_view param) { return settings.number(param); })
        .now();
}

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
