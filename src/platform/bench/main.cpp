// Times scenes and effects through the real renderer, and prints the results as Markdown.

#include <CLI/CLI.hpp>
#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>

#include "effect/catalogue.hpp"
#include "effect/pictures/sample.hpp"
#include "image/resample.hpp"
#include "look/link.hpp"
#include "platform/egl/headless_context.hpp"
#include "platform/files/effect_folder.hpp"
#include "render/surveyor.hpp"
#include "work/perform.hpp"

namespace afterglow {
namespace {

constexpr Size full_hd{1920, 1080};
constexpr Size ultra_hd{3840, 2160};

struct Flags {
    int frames = 9;
    bool scenes_only = false;
    bool live = false;
    std::string effects_folder;
    std::vector<std::string> ids;
    std::vector<std::string> links;

    [[nodiscard]] bool wants(const SharedDefinition& definition) const {
        return (ids.empty() && links.empty()) || std::ranges::count(ids, definition->id) > 0;
    }
};

/// Reading a pixel waits for all that is being drawn into the target.
void finish(const gl::Target& target) {
    Color pixel;
    target.bind();
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

struct Timing {
    double frame_ms;
    double copies;  ///< the same, in plain copies timed between the frames
    int passes;
};

class Bench {
public:
    Bench(gl::Program copy, const Flags& flags)
        : copy_(std::move(copy)),
          frames_(flags.frames),
          baking_(flags.live ? Baking::never : Baking::at_once) {}

    /// Every frame draws every pass. The first, which compiles and builds tables, is not timed.
    Result<Timing> time(const Look& look, const Assets& assets, Size copied) {
        using Clock = std::chrono::steady_clock;
        using Milliseconds = std::chrono::duration<double, std::milli>;
        TRY(const Fitted fitted, fit_now(renderer_, {{look}, assets}));
        Job job(renderer_);
        job.load({fitted.look, fitted.assets});
        const gl::Target duplicate(copied);
        std::vector<double> frames;
        std::vector<double> copies;
        for (int frame = 0; frame <= frames_; ++frame) {
            const auto start = Clock::now();
            job.forget_results();
            job.seek({frame / 60.0, frame / 60.0}, baking_);
            RETURN_IF_FAILED(job.advance());
            if (const auto& target = job.frame().result.target) finish(*target);
            const auto middle = Clock::now();
            draw_copy(duplicate);
            if (frame == 0) continue;
            frames.push_back(Milliseconds(middle - start).count());
            copies.push_back(Milliseconds(Clock::now() - middle).count());
        }
        return Timing{median(frames), median(frames) / median(copies), job.frame().passes_drawn};
    }

    [[nodiscard]] const Assets& source(Size size) const {
        return size == full_hd ? small_ : large_;
    }

private:
    static Assets sample_at(Size size) {
        return {make_picture(resample_nearest(sample_picture(), size))};
    }

    void draw_copy(const gl::Target& duplicate) {
        const gl::Texture& original = renderer_.texture(source(duplicate.size()).source.first());
        duplicate.bind();
        copy_.use();
        original.bind(0);
        gl::draw_covering_triangle();
        finish(duplicate);
    }

    gl::Program copy_;
    int frames_;
    Baking baking_;
    Assets small_ = sample_at(full_hd);
    Assets large_ = sample_at(ultra_hd);
    InlineWorker worker_;
    Renderer renderer_{worker_, {.largest_side = gl::largest_texture()}};
};

Result<> print_scene_costs(Bench& bench, const Flags& flags) {
    std::cout << "| Scene at 640x360 | Passes | ms | In 1080p copies |\n|---|--:|--:|--:|\n";
    for (const SharedDefinition& scene : builtin_catalogue().scenes) {
        if (!flags.wants(scene)) continue;
        TRY(const Timing timing, bench.time({.scene = default_layer(scene)}, {}, full_hd));
        std::cout << "| `" << scene->id << "` | " << timing.passes << " | " << timing.frame_ms
                  << " | " << timing.copies << " |\n";
    }
    return {};
}

Result<> print_row(Bench& bench, std::string_view name, Look look) {
    const auto time_at = [&](Size size) {
        look.size = size;
        return bench.time(look, look.scene ? Assets{} : bench.source(size), size);
    };
    TRY(const Timing small, time_at(full_hd));
    TRY(const Timing large, time_at(ultra_hd));
    std::cout << "| `" << name << "` | " << small.passes << " | " << small.frame_ms << " | "
              << large.frame_ms << " | " << large.copies << " |\n"
              << std::flush;
    return {};
}

Result<> print_frame_times(Bench& bench, const Flags& flags, const Catalogue& catalogue) {
    std::cout << "\n| Effect or scene | Passes | 1080p, ms | 4K, ms | In 4K copies |\n"
                 "|---|--:|--:|--:|--:|\n";
    for (const SharedDefinition& scene : catalogue.scenes) {
        if (flags.wants(scene))
            RETURN_IF_FAILED(print_row(bench, scene->id, {.scene = default_layer(scene)}));
    }
    for (const SharedDefinition& effect : catalogue.effects) {
        if (flags.wants(effect))
            RETURN_IF_FAILED(print_row(bench, effect->id, {.effects = {default_layer(effect)}}));
    }
    for (const std::string& link : flags.links) {
        TRY(const ParsedLink parsed, parse_link(link, catalogue));
        if (!parsed.problems.empty()) return fail(parsed.problems[0]);
        RETURN_IF_FAILED(print_row(bench, link, parsed.look));
    }
    return {};
}

Result<> run(const Flags& flags) {
    TRY(const Catalogue catalogue, load_catalogue_with(flags.effects_folder));
    for (const std::string& id : flags.ids) {
        if (!catalogue.find_effect(id) && !catalogue.find_scene(id)) {
            return fail(quote(id), " is no effect or scene; `afterglow effects` lists them");
        }
    }
    TRY(const auto context, HeadlessContext::create());
    gl::Program copy(gl::covering_vertex_shader, R"(#version 300 es
precision highp float;
uniform highp sampler2D u_original;
out vec4 o_color;
void main() { o_color = texelFetch(u_original, ivec2(gl_FragCoord.xy), 0); })");
    RETURN_IF_FAILED(copy.check());
    Bench bench(std::move(copy), flags);

    std::cout << std::fixed << std::setprecision(2) << "Medians of " << flags.frames
              << " frames with default parameters, on " << glGetString(GL_RENDERER) << ".\n\n";
    RETURN_IF_FAILED(print_scene_costs(bench, flags));
    if (flags.scenes_only) return {};
    return print_frame_times(bench, flags, catalogue);
}

}  // namespace
}  // namespace afterglow

int main(int argc, char** argv) {
    afterglow::Flags flags;
    CLI::App app("Times Afterglow's scenes and effects, and prints Markdown tables");
    app.add_option("ids", flags.ids, "Only these scenes and effects");
    app.add_option("--frames", flags.frames, "Frames to time for each figure")
        ->check(CLI::Range(1, 10000));
    app.add_option("--link", flags.links, "Time this stack as well");
    app.add_option("--effects", flags.effects_folder, "A folder of your own effects");
    app.add_flag("--live", flags.live, "Keep every number a uniform, as during a drag");
    app.add_flag("--scene-costs", flags.scenes_only, "Only the scenes' costs at 640x360");
    CLI11_PARSE(app, argc, argv);
    const auto done = afterglow::run(flags);
    if (!done) std::cerr << "afterglow-bench: " << done.error().message << '\n';
    return done ? 0 : 1;
}
