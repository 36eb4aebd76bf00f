// A whole port: the target's own files, a README, and the reference pictures.

#include <cctype>

#include <algorithm>
#include "effect/text/font.hpp"
#include "image/png.hpp"
#include "port/files/checksums.hpp"
#include "port/targets/targets.hpp"

namespace afterglow {
namespace {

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

std::string readme(const PortTarget& target, const PortRequest& request, port::Gaps gaps) {
    std::vector<std::string> titles;
    const Look& look = request.reference.look;
    const Look ported = switched_on(target, look);
    for (const Layer* layer : active_layers(ported)) {
        const bool is_off =
            !layer->definition->is_scene && look.effects[layer - ported.effects.data()].off;
        titles.push_back(port::escaped_markdown(layer->definition->title) +
                         (is_off ? " (off)" : ""));
    }
    std::string effects = join(titles, " → ");
    for (const std::string& sentence : left_out_of_port(target, look))
        effects += concat("\n\n", port::escaped_markdown(sentence), '.');
    gaps.insert({
        {"target", std::string(target.title)},
        {"checked", std::string(target.checked)},
        {"effects", effects},
        {"link", escaped_link(request.link)},
    });
    gaps["steps"] = trim(port::fill(concat(target.id, "/steps.md"), gaps));
    return port::fill("README.md", gaps);
}

}  // namespace

Result<PortFiles> write_port(const PortRequest& request) {
    const PortTarget& target = *request.target;
    RETURN_IF_FAILED(check_port(target, request.reference.look));
    if (!request.palettes.empty() && target.basis != PortTarget::shaders)
        return fail("this target takes one palette; port each by itself");
    port::Gaps gaps = {{"time", concat(request.time)}};
    const auto row = std::ranges::find(port::target_rows, &target, &port::TargetRow::target);
    TRY(PortFiles files, row->write(request, gaps));
    files.push_back(
        port::text_file(std::string(port_readme), readme(target, request, std::move(gaps))));
    if (target.basis == PortTarget::shaders || target.basis == PortTarget::lattice) {
        files.push_back(
            {"reference/input.png", encode_png(*request.reference.assets.source.first().image)});
        files.push_back({"reference/output.png", encode_png(request.output)});
    }
    const auto writes = [](const Layer& effect) { return effect.definition->role(Role::text); };
    if (target.basis == PortTarget::shaders &&
        std::ranges::any_of(request.reference.look.effects, writes))
        files.push_back(port::text_file("font-licenses.txt", font_licences()));
    list_checksums(files);
    return files;
}

}  // namespace afterglow
