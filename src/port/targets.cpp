// The targets, and which looks can go to each.

#include "port/targets.hpp"
#include "look/linked_picture.hpp"

#include <algorithm>
#include <ranges>

#include "effect/asset_name.hpp"
#include "effect/grid.hpp"
#include "effect/mixing.hpp"
#include "image/blend.hpp"
#include "plan/console_stack.hpp"
#include "plan/controls.hpp"
#include "port/cube.hpp"
#include "port/portable.hpp"
#include "port/refusal.hpp"

namespace afterglow {
namespace {

constexpr std::array targets = {
    PortTarget{
        "webgl", "WebGL 2",
        "An ES module without dependencies, a three.js pass and a PixiJS filter, with types.",
        "Run in Chromium, three.js and PixiJS, with the same pixels as here.", true},
    PortTarget{"love", "LÖVE 11",
               "A module whose two calls go round your game's drawing, and a demo.",
               "Run in LÖVE 11.4, with the same pixels as here.", true},
    PortTarget{"godot", "Godot 4",
               "A node to drop above a 2D or 3D game, and a material for sprites.",
               "Run in Godot 4.6 on all three renderers, with the same pixels as here.", true},
    PortTarget{"unity", "Unity",
               "A camera component, a renderer feature for URP, and a material for sprites.",
               "Not run in Unity. The HLSL is compiled by glslang and vkd3d and the C# by Mono; "
               "together they draw the same pixels as here.",
               true},
    PortTarget{"retroarch", "RetroArch",
               "A .slangp and a .glslp preset for any emulated game, with parameters in the menu.",
               "Run in RetroArch 1.22, with the same pixels as here.", true},
    PortTarget{"cube", "LUT (.cube)",
               "A 33×33×33 colour table, for looks that depend on colour alone.",
               "Applied by ffmpeg's lut3d, within 2 levels of here for smooth effects."},
    PortTarget{"fade", "Fade table",
               "What each colour becomes at each step of a fade, in C, in Lua and as a PNG.",
               "Read back by a C compiler and by Lua, and compared with the rendered fade."},
    PortTarget{tiles_target, "Console tiles",
               "Tiles, map and palettes for a real machine, as binary files, in C and in "
               "assembler, and for Tiled.",
               "A screen's bytes are those of the programs that are run in emulators. Sprites have "
               "been in none."},
};

bool runs_on_cpu(const Settings& settings) {
    return std::ranges::any_of(settings.definition->stages, [&](const Stage& stage) {
        return stage.kind == StageKind::cpu && settings.meets(stage.when);
    });
}

bool reads_earlier_frames(const Settings& settings) {
    return std::ranges::any_of(settings.stages(),
                               [](const Stage* stage) { return stage->recalls.earlier; });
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

Result<> check_for_engine(const Layer& layer) {
    if (layer.plays(Role::console))
        return fail(layer.definition->id,
                    " searches on the CPU, which no shader can; port to tiles instead");
    if (layer.plays(Role::preset))
        return fail("a RetroArch preset does not port; use its own files, or remove it");
    if (layer.definition->chain) {
        return fail(layer.definition->path, ':', layer.definition->stages[0].line,
                    ": a Shadertoy shader does not port; write it as a sample stage");
    }
    const Settings settings = evaluate(layer, 0);
    RETURN_IF_FAILED(port::check_portable(settings));
    RETURN_IF_FAILED(port::refuse_if(runs_on_cpu, settings,
                                     "works pixel after pixel on the CPU, which no shader can",
                                     "remove it"));
    if (const GridRule* rule = layer.definition->grid; rule && !rule->can_port())
        return fail(layer.definition->id, " changes the grid by a rule that ports lack; remove it");
    RETURN_IF_FAILED(port::refuse_if(reads_earlier_frames, settings,
                                     "reads earlier frames, which a port does not keep",
                                     "remove it"));
    for (size_t i = 0; i < layer.tracks.size(); ++i) {
        if (layer.tracks[i].size() == 1 || !is_built_in(settings, i)) continue;
        return fail(layer.definition->id, "'s ", layer.definition->params[i].name,
                    " has keyframes, but a port builds it into a table; give it one value");
    }
    return {};
}

Result<> check_for_emulator(const Layer& layer) {
    const GridRule* rule = layer.definition->grid;
    const auto own = std::span(layer.tracks).first(layer.definition->own_params().size());
    const auto moves = [](const Track& track) { return track.size() > 1; };
    if (!rule || rule->name != "resize" || std::ranges::none_of(own, moves)) return {};
    return fail(layer.definition->id,
                " has keyframes, but a preset's sizes are fixed; give it one size");
}

Result<> check_for_cube(const Layer& layer) {
    if (layer.definition->clears)
        return fail(layer.definition->id, " makes pixels clear, and a LUT has no alpha; remove it");
    if (mixes(layer) && depends_on_place(mixing_of(evaluate(layer, 0)))) {
        return fail(layer.definition->id,
                    "'s region depends on where a pixel lies, and a LUT knows only its colour; use "
                    "a region by brightness or colour, or port to webgl, love, godot or unity");
    }
    return port::refuse_if(depends_on_place, evaluate(layer, 0),
                           "depends on where a pixel lies, and a LUT knows only its colour",
                           "remove it, or port to webgl, love, godot or unity");
}

/// The reference's source takes the place of the user's picture, so that needs a name of its own.
void rename_opened_picture(Look& look, Assets& assets, const Picture& picture) {
    const std::string name = hashed_asset_name(bytes_of(opened_picture));
    for (std::string* value : asset_names(look)) {
        if (*value != opened_picture) continue;
        *value = name;
        assets.files[name] = picture;
    }
}

Result<> check_effect(std::string_view target, const Layer& effect) {
    if (target == "retroarch") RETURN_IF_FAILED(check_for_emulator(effect));
    return target == "cube" ? check_for_cube(effect) : check_for_engine(effect);
}

Result<> check_switched(std::string_view target, Layer effect) {
    effect.off = false;
    const GridRule* rule = effect.definition->grid;
    if (target == "retroarch" && rule && rule->name == "resize")
        return fail("a preset's sizes are fixed");
    return check_effect(target, effect);
}

}  // namespace

std::span<const PortTarget> port_targets() { return targets; }

Result<const PortTarget*> find_port_target(std::string_view id) {
    const auto found = std::ranges::find(targets, id, &PortTarget::id);
    if (found != targets.end()) return &*found;
    if (id.starts_with("three") || id.starts_with("pixi"))
        return fail(quote(id), " is not a target; use webgl, which has three.js and PixiJS in it");
    return fail(quote(id), " is not a target; use ",
                join(targets | std::views::transform(&PortTarget::id), ", "));
}

const Layer* port::find_fade(const Look& look) {
    for (const Layer& effect : std::views::reverse(look.effects)) {
        const std::string& id = effect.definition->id;
        if (!effect.off && (id == "hardware-fade" || id == "palette-fade")) return &effect;
    }
    return nullptr;
}

Look port::switched_on(std::string_view target, Look look) {
    if (!(*find_port_target(target))->runs_shaders) return look;
    for (Layer& effect : look.effects) effect.off = effect.off && !check_switched(target, effect);
    return look;
}

std::vector<std::string> left_out_of_port(std::string_view target, const Look& look) {
    std::vector<std::string> sentences;
    for (const Layer& effect : look.effects) {
        if (!effect.off || !(*find_port_target(target))->runs_shaders) continue;
        if (const Result<> fits = check_switched(target, effect); !fits) {
            sentences.push_back(concat(
                effect.definition->title,
                " is off, and the port leaves it out: ", split(fits.error().message, ';')[0]));
        }
    }
    return sentences;
}

Result<> check_port(std::string_view target, const Look& look) {
    RETURN_IF_FAILED(find_port_target(target));
    if (target == tiles_target) {
        TRY(const ConsoleStack stack, read_console_stack(look));
        if (stack.machine->has_sprites() || !stack.wants_sprites) return {};
        return fail("the sprites of the ", stack.machine->title,
                    " are not made of tiles; choose another machine, or one screen");
    }
    if (target == "fade") {
        if (port::find_fade(look)) return {};
        return fail("this look has no fade to make a table of; add hardware-fade or palette-fade");
    }
    if (std::ranges::all_of(port::switched_on(target, look).effects, &Layer::off)) {
        return fail("this look has no effects to port; add one");
    }
    for (const Layer& effect : look.effects) {
        if (effect.off || rests(look, effect)) continue;
        RETURN_IF_FAILED(check_effect(target, effect));
    }
    return {};
}

PortReference port_reference(std::string_view target, Look look, Assets assets, Image picture) {
    if (target == tiles_target) return {without_picture(std::move(look)), std::move(assets)};
    // A game draws one frame at a time, at a size of its own.
    look.sheet.reset();
    look.output.reset();
    look.frame_padding = 0;
    look.shown_bounds.clear();
    look.scene.reset();
    Picture input = make_picture(without_hidden(std::move(picture)));
    rename_opened_picture(look, assets, input);
    if (target == "cube") {
        input = make_picture(port::cube_lattice());
        look.scale.reset();
    }
    return {without_picture(std::move(look)), {std::move(input), std::move(assets.files)}};
}

}  // namespace afterglow
