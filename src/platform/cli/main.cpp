// The command line.

#include <CLI/CLI.hpp>
#include <fstream>

#include "image/png.hpp"
#include "look/link.hpp"
#include "platform/egl/headless_context.hpp"
#include "platform/files/effect_folder.hpp"
#include "render/job.hpp"
#include "work/perform.hpp"

namespace afterglow {
namespace {

struct Flags {
    std::string source, out, link, effects_folder;
    std::vector<std::string> effects;
    std::map<std::string, std::string> output;
};

Result<> render(const Flags& flags) {
    TRY(const Catalogue catalogue, load_catalogue_with(flags.effects_folder));
    TRY(ParsedLink link, parse_link(flags.link.empty() ? "#v=1" : flags.link, catalogue));
    Look& look = link.look;
    Assets assets;
    if (flags.source.starts_with("scene:")) {
        look.scene = parse_spec(flags.source.substr(6), catalogue.scenes, link.problems);
    } else if (!flags.source.empty()) {
        std::ifstream file(flags.source, std::ios::binary);
        TRY(Decoded decoded, decode(Bytes(std::istreambuf_iterator<char>(file), {})));
        assets.source = make_picture(std::move(decoded.image));
        look.scene.reset();
    }
    for (const std::string& spec : flags.effects) {
        if (auto effect = parse_spec(spec, catalogue.effects, link.problems))
            look.effects.push_back(*effect);
    }
    if (!link.problems.empty()) return fail(link.problems[0]);
    for (const auto& [name, text] : flags.output) {
        if (!text.empty()) RETURN_IF_FAILED(set_output(look, name, text));
    }

    TRY(const auto context, HeadlessContext::create());
    InlineWorker worker;
    Renderer renderer(catalogue, worker, {.largest_side = gl::largest_texture()});
    Job job(renderer);
    TRY(const Image image, render_image(job, look, assets, look.time.value_or(0)));
    const Bytes png = encode_png(image, {format_link(fit_to_link(look)), job.frame().palette});
    if (!(std::ofstream(flags.out, std::ios::binary) << text_of(png)))
        return fail("cannot write ", flags.out);
    return {};
}

}  // namespace
}  // namespace afterglow

int main(int argc, char** argv) {
    afterglow::Flags flags;
    CLI::App app("Retro screen effects");
    CLI::App& render = *app.require_subcommand(1)->add_subcommand("render");
    render.add_option("source", flags.source);
    render.add_option("-o", flags.out)->required();
    render.add_option("--link", flags.link);
    render.add_option("--fx", flags.effects)->allow_extra_args(false);
    render.add_option("--effects", flags.effects_folder);
    for (const std::string name : {"scale", "time", "size", "loop", "seed"}) {
        render.add_option("--" + name, flags.output[name]);
    }
    CLI11_PARSE(app, argc, argv);
    const auto done = afterglow::render(flags);
    if (!done) std::fprintf(stderr, "afterglow: %s\n", done.error().message.c_str());
    return done ? 0 : 1;
}
