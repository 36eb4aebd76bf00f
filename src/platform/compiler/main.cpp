// The module that compiles looks for the web element, and runs their cpu stages. The site's build
// uses it too, for the gallery's looks.

#include "core/base64url.hpp"
#include "effect/pictures/sample.hpp"
#include "look/link.hpp"
#include "plan/budget.hpp"
#include "platform/js/records.hpp"
#include "port/element/look_file.hpp"
#include "port/targets/targets.hpp"
#include "work/perform.hpp"

namespace afterglow {

/// A file of a look's, as a WebP in base64url.
struct LookAsset {
    std::string name;
    std::string text;
};

struct LookOrder {
    std::string link;
    std::vector<LookAsset> files;
    bool allows_code = false;
    bool keeps_pixels = false;
};

using port::CompiledLook;

JS_RECORD(LookAsset, name, text);
JS_RECORD(LookOrder, link, files, allows_code, keeps_pixels);
JS_RECORD(CompiledLook, recipe, times);

namespace {

Result<PortReference> open_order(const LookOrder& order) {
    if (order.link.find('=') == std::string::npos)
        return fail(quote(order.link), " is no link; copy one from Afterglow's page");
    TRY(const ParsedLink parsed, parse_link(order.link, builtin_catalogue()));
    if (!parsed.problems.empty()) return fail(parsed.problems[0]);
    PortReference opened{port::for_element(parsed.look)};
    opened.look.keep_pixels |= order.keeps_pixels;
    if (const Layer* own = first_carried(opened.look); own && !order.allows_code) {
        return fail(own->definition->id,
                    " is code that came in the link; to run it, add the attribute allow-code");
    }
    if (!opened.look.effects.empty())
        RETURN_IF_FAILED(check_port(port::element_target, opened.look));
    RETURN_IF_FAILED(check_budget(opened.look, {sample_size}));
    for (const auto& [name, text] : order.files) {
        TRY(Decoded file, decode(from_base64url(base64url_digits(text).value_or(""))));
        opened.assets.files[name] = make_picture(std::move(file.image));
    }
    return opened;
}

Result<std::string> write_look_file(const LookOrder& order) {
    TRY(const PortReference opened, open_order(order));
    return port::look_file(opened.look, opened.assets);
}

/// A picture that `moves` is searched quickly, since that is done for each frame.
Result<CompiledLook> compile_for(const LookOrder& order, Size source, bool moves,
                                 const std::vector<std::vector<Image>>& surveyed) {
    TRY(const PortReference opened, open_order(order));
    return port::compile_look(moves ? draft_of(opened.look).value_or(opened.look) : opened.look,
                              opened.assets, source, surveyed);
}

Result<Image> run_routine(std::vector<std::string> words, Image image) {
    TRY(Parcel made, perform({TaskKind::routine, {std::move(words), std::move(image)}}));
    return std::move(made.image);
}

}  // namespace

void js::define_module() {
    const Api api("Jobs");
    api.add("gallery", [] {
        return js::list(builtin_catalogue().looks, [](const NamedLook& look) {
            return js::object(js::field<"id">(look.id), js::field<"title">(look.title),
                              js::field<"link">(look.link));
        });
    });
    api.add("lookFile order", write_look_file);
    api.add("compile order source moves surveyed", compile_for);
    api.add("runRoutine words image", run_routine);
}

}  // namespace afterglow
