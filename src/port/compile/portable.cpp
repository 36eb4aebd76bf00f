#include "port/compile/portable.hpp"

#include <algorithm>

#include "effect/grid.hpp"
#include "plan/controls.hpp"
#include "port/compile/refusal.hpp"
#include "port/print/words.hpp"

namespace afterglow::port {
namespace {

constexpr std::string_view scalar_types = "float int uint bool";

/// What is wrong with a word; or empty.
std::string unportable(const Words& code, size_t i) {
    const std::string_view word = code[i].text;
    const auto is_type = [](std::string_view name) {
        return is_vector_type(name) || among(scalar_types, name);
    };
    if (word == "[" && (is_type(code[i - 1].text) || (i > 1 && is_type(code[i - 2].text))))
        return "an array";
    if (!code.is_name(i)) return {};
    if (word.starts_with("mat") && word.size() > 3 && word[3] >= '2' && word[3] <= '4')
        return "a matrix";
    if (among("out inout", word)) return concat("an ", word, " parameter");
    if (among("struct switch uniform highp mediump lowp fwidth modf", word) ||
        word.starts_with("gl_") ||
        (code.is_called(i) && (word.starts_with("pack") || word.starts_with("unpack")) &&
         word.ends_with("2x16")))
        return quote(word);
    return {};
}

Result<> check_declaration(const Declaration& declaration, const Module& body) {
    const Words code(declaration.text);
    const auto refuse = [&](size_t word, std::string_view what) {
        int line = declaration.line;
        for (size_t i = 1; i <= word; ++i)
            line += static_cast<int>(std::ranges::count(code[i].blank, '\n'));
        return fail(declaration.path, ':', line, ": ", what,
                    " is outside the portable subset; write the line without it");
    };
    for (size_t i = 1; i < code.end(); ++i) {
        if (const std::string what = unportable(code, i); !what.empty()) return refuse(i, what);
    }
    if (code[1].text != "const" && !code.is_called(2)) return refuse(1, "a global variable");
    const auto first = std::ranges::find(body, declaration.name, &Declaration::name);
    if (&*first != &declaration) return refuse(1, concat("a second ", quote(declaration.name)));
    return {};
}

Result<> check_glsl(const Settings& effect) {
    const Definition& definition = *effect.definition;
    std::vector<std::string> roots;
    for (const Stage* stage : effect.stages()) roots.push_back(stage->function);
    for (const Declaration* needed : needed_by(roots, definition.body, {}))
        RETURN_IF_FAILED(check_declaration(*needed, definition.body));
    return {};
}

bool reads_earlier_frames(const Settings& settings) {
    return std::ranges::any_of(settings.stages(),
                               [](const Stage* stage) { return stage->recalls.earlier; });
}

}  // namespace

bool runs_on_cpu(const Settings& settings) {
    return std::ranges::any_of(settings.definition->stages, [&](const Stage& stage) {
        return stage.kind == StageKind::cpu && settings.meets(stage.when);
    });
}

Result<> check_playable(const Layer& layer) {
    if (layer.plays(Role::preset))
        return fail("a RetroArch preset does not port; use its own files, or remove it");
    if (layer.definition->chain) {
        return fail(layer.definition->path, ':', layer.definition->stages[0].line,
                    ": a shader in the format of Shadertoy or gl-transitions does not port; write "
                    "it as a sample stage");
    }
    const Settings settings = evaluate(layer, 0);
    RETURN_IF_FAILED(refuse_if(reads_earlier_frames, settings,
                               "reads earlier frames, which a port does not keep", "remove it"));
    const GridRule* rule = layer.definition->grid;
    for (size_t i = 0; i < layer.tracks.size(); ++i) {
        const bool shapes_grid =
            rule && !rule->can_port() && i < layer.definition->own_params().size();
        if (layer.tracks[i].size() == 1 || !(shapes_grid || is_built_in(settings, i))) continue;
        return fail(layer.definition->id, "'s ", layer.definition->params[i].name,
                    " has keyframes, but a port builds it into a table; give it one value");
    }
    return {};
}

Result<> check_portable(const Layer& layer) {
    if (layer.plays(Role::console))
        return fail(layer.definition->id,
                    " searches on the CPU, which no shader can; port to tiles instead");
    RETURN_IF_FAILED(check_playable(layer));
    const Settings settings = evaluate(layer, 0);
    RETURN_IF_FAILED(check_glsl(settings));
    RETURN_IF_FAILED(refuse_if(runs_on_cpu, settings,
                               "works pixel after pixel on the CPU, which no shader can",
                               "remove it"));
    if (const GridRule* rule = layer.definition->grid; rule && !rule->can_port())
        return fail(layer.definition->id, " changes the grid by a rule that ports lack; remove it");
    return {};
}

}  // namespace afterglow::port
