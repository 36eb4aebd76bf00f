// The page's half of a port: the reference, which needs GL. A worker writes the files.

#include "app/drawing/graphics.hpp"
#include "app/editing/stack_edits.hpp"
#include "app/output/port_job.hpp"
#include "look/link.hpp"
#include "platform/web/page.hpp"

namespace afterglow {

struct NamedPalette {
    std::string name;
    std::string colors;
};

struct PortChoices {
    std::string target;
    /// The site's, for the link in the port's README.
    std::string address;
    /// More than the look's own.
    std::vector<NamedPalette> palettes;
    bool includes_picture = false;
    bool bakes = false;
};

JS_RECORD(NamedPalette, name, colors);
JS_RECORD(PortChoices, target, address, palettes, includes_picture, bakes);

namespace {

auto describe_target(const PortTarget* target) {
    using js::field;
    const Result<> possible = check_port(*target, session().look());
    const bool has_demo = target->basis == PortTarget::shaders;
    return js::object(field<"id">(target->id), field<"title">(target->title),
                      field<"summary">(target->summary), field<"checked">(target->checked),
                      field<"refusal">(possible ? "" : possible.error().message),
                      field<"hasDemo">(has_demo),
                      field<"takesPalettes">(has_demo && takes_palette(session().editor.look())));
}

Result<PackedPort> pack_port(PortRequest request, LayerId selection, const PortChoices& choices) {
    const auto& [look, assets] = request.reference;
    const bool has_input = request.target->basis != PortTarget::picture && assets.source;
    PackedPort packed{.target = choices.target,
                      .look = format_link(look),
                      .time = request.time,
                      .link = request.link,
                      .live = choices.bakes ? "none" : "all",
                      .input = has_input ? *assets.source.first().image : Image({1, 1}),
                      .output = std::move(request.output),
                      .notes = std::move(request.notes)};
    for (const auto& [name, colors] : choices.palettes) {
        TRY(const Look other, with_palette(look, selection, colors));
        packed.palettes.push_back({name, format_link(other)});
    }
    for (const auto& [name, file] : assets.files) packed.files.push_back({name, file.image});
    for (const Layer& effect : look.effects)
        packed.samples.push_back(effect.measured.samples ? *effect.measured.samples.image
                                                         : Image());
    return packed;
}

/// Calls `reply` once, unless the GL context is lost first.
void prepare_page_port(const PortChoices& choices,
                       const js::Callback<void(Result<PackedPort>)>& reply) {
    prepare_port(
        graphics().queue,
        {find_port_target(choices.target).value(), session().export_request(),
         choices.includes_picture, choices.address},
        [selection = session().editor.selection(), choices, reply](Result<PortRequest> request) {
            if (!request) return reply(tl::unexpected(request.error()));
            const Result<PackedPort> packed = pack_port(std::move(*request), selection, choices);
            reply(packed);
        });
}

}  // namespace

void add_porting(const js::Api& api) {
    api.add("portTargets", [] { return js::list(port_targets(), describe_target); });
    api.add("preparePort choices reply", prepare_page_port);
}

}  // namespace afterglow
