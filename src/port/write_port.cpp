// A whole port: the target's own files, a README, and the reference pictures.

#include <cctype>

#include "image/png.hpp"
#include "port/cube.hpp"
#include "port/engines.hpp"
#include "port/fade.hpp"
#include "port/targets.hpp"
#include "port/template.hpp"
#include "port/tiles.hpp"

namespace afterglow {
namespace {

using Files = std::vector<PortFile>;

/// Like this a link cannot leave its code block.
std::string escaped_link(std::string_view link) {
    constexpr std::string_view plain = "#%&+,-./:=?@_~";
    std::string text;
    for (const unsigned char c : link) {
        if ((c < 128 && std::isalnum(c) != 0) || plain.find(static_cast<char>(c)) != plain.npos) {
            text += static_cast<char>(c);
        } else {
            text += concat('%', format_color(rgb(c)).substr(4));
        }
    }
    return text;
}

Result<Files> own_files(const PortRequest& request, port::Gaps& gaps) {
    const Look& look = request.reference.look;
    if (request.target == tiles_target) return port::tile_files(request.notes, gaps["description"]);
    if (request.target == "fade") {
        return port::fade_files(evaluate(*port::find_fade(look), phase_of(look, request.time)));
    }
    if (request.target == "cube") {
        TRY(const std::string text, port::cube_text(request.output));
        return Files{port::text_file("look.cube", text)};
    }
    return port::engine_files(request, gaps);
}

std::string readme(const PortTarget& target, const PortRequest& request, port::Gaps gaps) {
    std::vector<std::string> titles;
    const Look& look = request.reference.look;
    const Look ported = port::switched_on(target.id, look);
    for (const Layer* layer : active_layers(ported)) {
        const bool is_off =
            !layer->definition->is_scene && look.effects[layer - ported.effects.data()].off;
        titles.push_back(port::escaped_markdown(layer->definition->title) +
                         (is_off ? " (off)" : ""));
    }
    std::string effects = join(titles, " → ");
    for (const std::string& sentence : left_out_of_port(target.id, look))
        effects += concat("\n\n", port::escaped_markdown(sentence), '.');
    gaps.insert({
        {"heading", std::string(port_heading)},
        {"target", std::string(target.title)},
        {"checked", std::string(target.checked)},
        {"effects", effects},
        {"link", escaped_link(request.link)},
    });
    gaps["steps"] = trim(port::fill(concat(target.id, "/steps.md"), gaps));
    return port::fill("README.md", gaps);
}

}  // namespace

Result<Files> write_port(const PortRequest& request) {
    RETURN_IF_FAILED(check_port(request.target, request.reference.look));
    TRY(const PortTarget* target, find_port_target(request.target));
    if (!request.palettes.empty() && !target->runs_shaders)
        return fail("this target takes one palette; port each by itself");
    port::Gaps gaps = {{"time", concat(request.time)}};
    TRY(Files files, own_files(request, gaps));
    files.push_back(port::text_file("README.md", readme(*target, request, std::move(gaps))));
    if (request.target != "fade" && request.target != tiles_target) {
        files.push_back(
            {"reference/input.png", encode_png(*request.reference.assets.source.first().image)});
        files.push_back({"reference/output.png", encode_png(request.output)});
    }
    return files;
}

}  // namespace afterglow
