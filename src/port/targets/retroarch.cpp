// A look as a preset for RetroArch, in both of its formats.
//
// A preset can size a target only by the one before it, by the viewport, or outright. So each pass
// gets one that is large enough, and draws its own grid in the top left corner.

#include "port/targets/targets.hpp"

#include <algorithm>

#include "effect/param_glsl.hpp"
#include "port/compile/portable.hpp"
#include "port/files/bundle.hpp"
#include "port/files/template.hpp"
#include "port/print/standalone.hpp"

namespace afterglow::port {
namespace {

/// What a target's size follows.
struct Extent {
    enum class Kind { source, viewport, absolute };
    Kind kind = Kind::source;
    Size size = {1, 1};  ///< outright, or as multiples of the source
};

/// A side that follows the game's shape gets room for the tallest and the widest of games.
Size room_for_resize(const Step& step) {
    const int width = step.settings.integer("width");
    const int height = step.settings.integer("height");
    if ((width > 0) == (height > 0)) return step.mapping.size.now();
    return width > 0 ? Size{width, 2 * width} : Size{3 * height, height};
}

bool enlarges(const ShaderPass& shader) {
    return shader.pass.steps[0].purpose == Purpose::enlargement;
}

std::vector<Extent> extents_of(const Recipe& recipe) {
    // Twice the smallest of games holds a small buffer, and lets the next pass find the source's
    // size again.
    constexpr int small_buffer = 128;
    std::vector<Extent> extents;
    Extent picture;
    bool enlarged = false;
    for (const ShaderPass& shader : recipe.passes) {
        const Step& head = shader.pass.steps[0];
        const GridRule* rule = head.settings.definition->grid;
        if (enlarges(shader) && !std::exchange(enlarged, true)) picture = {Extent::Kind::viewport};
        if (rule && rule->name == "resize")
            picture = {Extent::Kind::absolute, room_for_resize(head)};
        if (rule && among("multiply turn", rule->name) && head.stage->kind != StageKind::buffer &&
            head.mapping.size.now() != head.input.now()) {
            // Twice each side holds any game's picture that has been turned.
            const int factor =
                rule->name == "turn" ? 2 : head.mapping.size.now().width / head.input.now().width;
            picture.size = picture.size.times(factor);
        }
        Extent own = picture;
        if (const auto size = head.stage->size) {
            const bool is_small = std::max(size->width, size->height) <= small_buffer;
            own = is_small && picture.kind == Extent::Kind::source
                      ? Extent{Extent::Kind::source, {2, 2}}
                      : Extent{Extent::Kind::absolute, *size};
            if (picture.kind == Extent::Kind::source && !is_small)
                picture = {Extent::Kind::viewport};
        }
        extents.push_back(own);
    }
    return extents;
}

std::string capitals(std::string_view name) { return uppercase(glsl_name(name)); }

/// Its own name may be too long, or hold two underscores in a row.
std::string table_name(size_t table) { return concat("TABLE", table + 1); }

struct Parameter {
    std::string name;
    std::string line;
};

Parameter parameter(const std::string& name, std::string label, double value, const Param& range) {
    constexpr size_t longest_label = 63;
    std::erase_if(label, [](unsigned char c) { return c == '"' || c == '\\' || c > 127; });
    return {name, concat("#pragma parameter ", name, " \"", label.substr(0, longest_label), "\" ",
                         real_literal(value), ' ', real_literal(range.min), ' ',
                         real_literal(range.max), ' ', real_literal(range.step))};
}

std::vector<Parameter> parameters_of(const Recipe& recipe, const ShaderPass& shader) {
    std::vector<Parameter> list;
    const auto controls = controls_of(recipe, shader);
    if (std::ranges::any_of(controls, [](auto* control) { return !control->keyframes.empty(); }))
        list.push_back(parameter("PLAY_KEYFRAMES", "Play keyframes", 1, {}));
    if (std::ranges::any_of(shader.bindings,
                            [](const Binding& binding) { return binding.tables > 1; })) {
        list.push_back(parameter("PALETTE", concat("Palette: ", join(recipe.palettes, ", ")), 0,
                                 {.max = double(recipe.palettes.size() - 1)}));
    }
    for (const Control* control : controls) {
        const std::string name = capitals(control->name);
        const std::string label = concat(control->group, ": ", label_of(control->param));
        if (const auto* color = std::get_if<Color>(&control->value)) {
            list.push_back(parameter(name + "_R", label + ", red", color->r, {.max = 255}));
            list.push_back(parameter(name + "_G", label + ", green", color->g, {.max = 255}));
            list.push_back(parameter(name + "_B", label + ", blue", color->b, {.max = 255}));
        } else {
            list.push_back(
                parameter(name, label, std::get<double>(control->value), control->param));
        }
    }
    return list;
}

/// In the patterns, $ is a pass's number.
struct PresetFormat {
    std::string_view extension;
    std::string_view given;  ///< before a uniform
    std::string_view size_type;
    std::string_view original;
    std::string_view original_size;
    std::string_view previous;
    std::string_view previous_size;
    std::string_view earlier;
    std::string_view earlier_size;
    int first_number;
};

constexpr std::array preset_formats = {
    PresetFormat{"slang", "u_given.", "vec4", "Original", "OriginalSize", "Source", "SourceSize",
                 "PassOutput$", "PassOutputSize$", 0},
    PresetFormat{"glsl", "", "vec2", "OrigTexture", "OrigInputSize", "Texture", "InputSize",
                 "Pass$Texture", "Pass$InputSize", 1},
};

std::string desktop_glsl(std::string_view glsl_es) {
    Words code(glsl_es);
    avoid(code, "buffer shared precise fma noise1 noise2 noise3 noise4");
    return code.written();
}

class PassWriter {
public:
    PassWriter(const Recipe& recipe, int index, const PresetFormat& format)
        : recipe_(recipe), index_(index), shader_(recipe.passes[index]), format_(format) {}

    std::string written() {
        const auto enlargement = static_cast<int>(std::ranges::find_if(recipe_.passes, enlarges) -
                                                  recipe_.passes.begin());
        const Supply supply{
            .control = [this](const Control& control) { return read(control); },
            .playing = concat(format_.given, "PLAY_KEYFRAMES > 0.5"),
            .palette = concat(format_.given, "PALETTE + 0.5"),
            .size = size_of(source_target),
            .room =
                enlargement < index_ ? size_of(enlargement) : concat(format_.given, "OutputSize"),
            .time = concat("float(", format_.given, "FrameCount) / 60.0"),
            .frame = [this](int target) { return frame(target); },
            .table =
                [this](size_t table) {
                    return concat("texelFetch(", *samplers_.insert(table_name(table)).first,
                                  ", inside, 0)");
                },
        };
        const std::string body = desktop_glsl(standalone_body(recipe_, shader_, supply));

        const bool is_slang = format_.extension == "slang";
        std::vector<std::string> pragmas;
        std::vector<std::string> uniforms;
        std::vector<std::string> samplers;
        for (const std::string& size : sizes_)
            uniforms.push_back(
                concat(is_slang ? "" : "uniform ", format_.size_type, ' ', size, ';'));
        for (const auto& [name, line] : parameters_of(recipe_, shader_)) {
            pragmas.push_back(line);
            uniforms.push_back(concat(is_slang ? "" : "uniform ", "float ", name, ';'));
        }
        for (const std::string& name : samplers_) {
            samplers.push_back(concat(
                is_slang ? concat("layout(set = 0, binding = ", samplers.size() + 1, ") ") : "",
                "uniform highp sampler2D ", name, ';'));
        }
        if (is_slang && shader_.pass.head().half)
            pragmas.emplace_back("#pragma format R16G16B16A16_SFLOAT");
        const bool is_last = &shader_ == &recipe_.passes.back();
        return fill(
            concat("retroarch/pass.", format_.extension),
            {{"title", shader_.title},
             {"pragmas", join(pragmas, "\n")},
             {"uniforms", join(uniforms, "\n")},
             {"samplers", join(samplers, "\n")},
             {"formulas", std::string(trim(fill("formulas.glsl")))},
             {"body", body},
             {"draw",
              std::string(trim(fill(is_last ? "retroarch/last.glsl" : "retroarch/inner.glsl",
                                    {{"given", std::string(format_.given)}})))}});
    }

private:
    [[nodiscard]] std::string read(const Control& control) const {
        std::string name = concat(format_.given, capitals(control.name));
        if (control.param.type == Type::flag) return name + " > 0.5";
        if (control.param.type == Type::integer) return concat("floor(", name, " + 0.5)");
        if (control.param.type != Type::color) return name;
        return concat("vec3(", name, "_R, ", name, "_G, ", name, "_B) / 255.0");
    }

    [[nodiscard]] std::string named(int target, std::string_view previous,
                                    std::string_view original, std::string_view earlier) const {
        if (target == index_ - 1) return std::string(previous);
        if (target == source_target) return std::string(original);
        return replace_all(earlier, "$", concat(target + format_.first_number));
    }

    std::string size_of(int target) {
        const std::string name =
            named(target, format_.previous_size, format_.original_size, format_.earlier_size);
        sizes_.insert(name);
        return concat(format_.given, name);
    }

    /// A game's picture is opaque, whatever its fourth channel holds.
    std::string frame(int target) {
        const std::string& name =
            *samplers_.insert(named(target, format_.previous, format_.original, format_.earlier))
                 .first;
        const std::string read = concat("texelFetch(", name, ", inside, 0)");
        return target == source_target ? concat("vec4(", read, ".rgb, 1.0)") : read;
    }

    const Recipe& recipe_;
    int index_;
    const ShaderPass& shader_;
    const PresetFormat& format_;
    NameSet sizes_;
    NameSet samplers_;
};

/// `before` is the extent of the pass before.
std::string scale_lines(size_t pass, const Extent& own, const Extent& before) {
    switch (own.kind) {
        case Extent::Kind::source:
            return concat("scale_type", pass, " = source\nscale", pass, " = ",
                          real_literal(double(own.size.width) / before.size.width), '\n');
        case Extent::Kind::viewport:
            return concat("scale_type", pass, " = viewport\nscale", pass, " = 1.0\n");
        case Extent::Kind::absolute:
            return concat("scale_type", pass, " = absolute\nscale_x", pass, " = ", own.size.width,
                          "\nscale_y", pass, " = ", own.size.height, '\n');
    }
    return {};
}

std::string preset_text(const Recipe& recipe, const PresetFormat& format) {
    const std::vector<Extent> extents = extents_of(recipe);
    std::string text = concat("# A look from Afterglow.\n\nshaders = ", recipe.passes.size(), '\n');
    for (size_t i = 0; i < recipe.passes.size(); ++i) {
        const ShaderPass& shader = recipe.passes[i];
        text += concat("\nshader", i, " = \"shaders/", shader.name, '.', format.extension,
                       "\"\nfilter_linear", i, " = true\n");
        if (shader.pass.head().half) text += concat("float_framebuffer", i, " = true\n");
        // The last pass draws straight into the viewport.
        if (i + 1 < recipe.passes.size())
            text += scale_lines(i, extents[i], i > 0 ? extents[i - 1] : Extent());
    }
    std::vector<std::string> names;
    std::string files;
    for (const TablePicture& table : recipe.tables) {
        names.push_back(table_name(names.size()));
        files += concat(names.back(), " = \"tables/", table.name, ".png\"\n");
    }
    return names.empty() ? text : concat(text, "\ntextures = \"", join(names, ";"), "\"\n", files);
}

Result<> check_for_retroarch(const Layer& layer) {
    const GridRule* rule = layer.definition->grid;
    if (!rule || rule->name != "resize") return check_portable(layer);
    if (layer.off) return fail("a preset's sizes are fixed");
    const auto own = std::span(layer.tracks).first(layer.definition->own_params().size());
    if (std::ranges::any_of(own, [](const Track& track) { return track.size() > 1; }))
        return fail(layer.definition->id,
                    " has keyframes, but a preset's sizes are fixed; give it one size");
    return check_portable(layer);
}

}  // namespace

constinit const PortTarget retroarch_target = {
    "retroarch",
    "RetroArch",
    "A .slangp and a .glslp preset for any emulated game, with parameters in the menu.",
    "Run in RetroArch 1.22, with the same pixels as here.",
    PortTarget::shaders,
    check_for_retroarch};

Result<PortFiles> write_retroarch(const PortRequest& request, Gaps& readme) {
    TRY(const Recipe recipe, engine_recipe(request, Runtime::emulator, readme));
    constexpr size_t most_passes = 64;
    constexpr size_t most_tables = 64;
    if (recipe.passes.size() > most_passes || recipe.tables.size() > most_tables)
        return fail("RetroArch takes ", most_passes, " passes and ", most_tables,
                    " tables; remove effects or palettes");
    PortFiles files;
    for (const PresetFormat& format : preset_formats) {
        files.push_back(
            text_file(concat("afterglow.", format.extension, 'p'), preset_text(recipe, format)));
        for (int index = 0; const ShaderPass& shader : recipe.passes) {
            files.push_back(text_file(concat("shaders/", shader.name, '.', format.extension),
                                      PassWriter(recipe, index++, format).written()));
        }
    }
    std::ranges::move(Bundle(recipe, retroarch_target).tables("tables").files(),
                      std::back_inserter(files));
    return files;
}

}  // namespace afterglow::port
