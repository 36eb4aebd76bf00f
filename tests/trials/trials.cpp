#include "trials/trials.hpp"

#include <cstdlib>
#include <functional>
#include <map>
#include <ranges>
#include <set>

#include "effect/pictures/sample.hpp"
#include "image/resample.hpp"
#include "look/link.hpp"
#include "support/places.hpp"

namespace afterglow {
namespace {

constexpr double reference_time = 1.3;
constexpr const char* other_palette = "gameboy";
constexpr size_t most_baked = 7;
constexpr double other_time = 6.9;  // in the second loop

/// What no single effect shows: grids upon grids, pitches, keyframes, and an effect used twice.
constexpr std::array stacks = {
    "fx=pixelate,size:3,offset-x:-7,offset-y:5&fx=palette-fade,brightness:0~1~0.2&fx=bloom&scale=3",
    "fx=pixelate,blocks:8~40_smooth~20@0.9,offset-x:1&fx=scanlines&fx=pixelate,size:2&seed="
    "2147483647&fx=grain",
    "fx=pixelate,size:3&fx=palette,colors:pico8,dither:bayer4&fx=crt&scale=2",
    "fx=pixelate,blocks:70&fx=pixelate,size:2,offset-y:1&fx=crt&fx=lcd",
    "fx=night-vision,tint:ff0000~00ff80_step~2040ff,cell:1@0.5~6&fx=night-vision,noise:0,speed:0&"
    "loop=3",
    "fx=pixelate,size:4&fx=lcd&scale=1",
    "fx=crop,x:0~70,y:9,width:40,aspect:4x3,align:0.7&fx=resize,width:25&scale=2",
    "fx=crop,x:3&fx=resize,height:30,sample:nearest&fx=crop,aspect:free,height:20",
    "fx=resize,preset:nokia,fit:contain,align:0.3&fx=resize,width:30,height:50,fit:stretch",
    "fx=palette,colors:auto,count:5,dither:blue-noise&fx=chunky,sprites:none,pattern:dots",
    "fx=uv-reveal,hidden:opened",
    "fx=pixelate,size:3,off:1&fx=palette,colors:auto,count:3,off:1&fx=palette,dither:bayer4&fx=crt,"
    "off:1&scale=2",
    "fx=adjust,hue:40,blend:soft-light&fx=grayscale,opacity:0~1,region:color,region-feather:0.3&fx="
    "shadow,blend:color,region:picture,region-feather:0.2",
    "fx=pixelate,size:5,region:ellipse,region-x:0~1,region-dither:1,region-feather:0.4&fx=crop,x:4,"
    "blend:overlay,region:gradient,region-angle:30&fx=scanlines,region:box&scale=2",
};

/// Which of an effect's stages run, and which of its tables are built.
std::vector<bool> shape_of(const Layer& layer) {
    const Settings settings = evaluate(layer, 0);
    std::vector<bool> shape;
    shape.reserve(layer.definition->stages.size());
    for (const Stage& stage : layer.definition->stages) shape.push_back(settings.meets(stage.when));
    for (const Table& table : layer.definition->tables) shape.push_back(settings.meets(table.when));
    return shape;
}

/// The example, and each choice or flag that gives the effect another shape.
std::vector<Layer> variants_of(const SharedDefinition& effect) {
    std::vector<Layer> layers = {example_layer(effect)};
    std::set<std::vector<bool>> shapes = {shape_of(layers[0])};
    for (const Param& param : effect->own_params()) {
        std::vector<Value> values;
        if (param.type == Type::flag) values = {0.0, 1.0};
        if (param.type == Type::choice) values.assign(param.choices.begin(), param.choices.end());
        for (const Value& value : values) {
            Layer layer = layers[0];
            layer[param.name] = {{value}};
            if (shapes.insert(shape_of(layer)).second) layers.push_back(layer);
        }
    }
    return layers;
}

/// The same shaders, on few enough pixels for a GPU that is made of software.
Look made_small(Look look) {
    for (Layer& effect : look.effects) {
        if (effect.definition->id != "resize" || std::getenv("AFTERGLOW_FULL_SIZE")) continue;
        effect["width"] = {{64.0}};
        effect["height"] = {{0.0}};
    }
    return look;
}

std::vector<Look> portable_looks(Looks which) {
    const Catalogue& catalogue = builtin_catalogue();
    std::vector<Look> looks;
    if (which != Looks::built_in) {
        for (const char* link : stacks) looks.push_back(look_of(link));
        if (which == Looks::few) return {looks.begin(), looks.begin() + 3};
        for (const SharedDefinition& effect : catalogue.effects) {
            if (effect->role(Role::preset)) continue;
            for (const Layer& layer : variants_of(effect)) looks.push_back({.effects = {layer}});
        }
    }
    for (const NamedLook& named : catalogue.looks) {
        if (which != Looks::effects) looks.push_back(made_small(look_of(named.link)));
    }
    // Only what the CPU draws, or reads earlier frames, may be left out; any other refusal fails
    // the test.
    std::erase_if(looks, [&](const Look& look) {
        const Plan plan = ok(make_plan(look, small_sample().size(), 0));
        return look.effects.empty() || std::ranges::any_of(plan.passes, [](const Pass& pass) {
                   return pass.head().kind == StageKind::cpu || pass.head().recalls.earlier;
               });
    });
    return looks;
}

/// Another shape than the sample's, with clear and partly clear pixels.
const Image& other_input() {
    static const Image image = [] {
        Image made = reduce(sample_picture(), {45, 61});
        const Image alphas = random_image({9, 13}, 1, true);
        for (int y = 0; y < made.height(); ++y) {
            for (int x = 0; x < made.width(); ++x) made.at(x, y).a = alphas.at(x / 5, y / 5).a;
        }
        return blacken_clear(made);
    }();
    return image;
}

/// Where a glow has spread over clear pixels, half a level of alpha is many levels of a colour that
/// can hardly be seen.
Image weighted_by_alpha(Image image) {
    for (Color& color : image.pixels()) {
        for (uint8_t* level : {&color.r, &color.g, &color.b})
            *level = (*level * color.a + 127) / 255;
    }
    return image;
}

struct Rendered {
    PortRequest request;
    Image other;
    /// As Trial::change, each with what it gives on the reference.
    std::vector<std::pair<std::string, Image>> changes;
};

/// The last effect that has a palette gets another.
std::optional<Look> in_other_colors(Look look) {
    for (Layer& effect : std::views::reverse(look.effects)) {
        if (!effect.plays(Role::palette)) continue;
        const Value colors = std::string(other_palette);
        if (is_skipped(look, effect) || std::exchange(effect["colors"][0].value, colors) == colors)
            break;
        return look;
    }
    return {};
}

/// Every engine is held to the same frames, so they are rendered once.
const Rendered& rendered(Look look) {
    static std::map<std::string, Rendered> kept;
    look.scene.reset();
    const std::string link = format_link(look);
    if (kept.contains(link)) return kept[link];

    Rendered& made = kept[link] = {request_for("webgl", look, small_sample(), reference_time)};
    const auto& [ported, assets] = made.request.reference;
    Job job(test_renderer());
    made.other =
        ok(render_image(job, ported, {make_picture(other_input()), assets.files}, other_time));

    if (const auto other = in_other_colors(ported); other && ported.effects.size() > 1) {
        made.request.palettes = {{std::string(own_palette), ported}, {other_palette, *other}};
        made.changes.emplace_back(concat("palette=", other_palette),
                                  ok(render_image(job, *other, assets, reference_time)));
    }
    Look without = ported;
    Layer& first = without.effects[0];
    if (is_skipped(ported, first)) return made;
    first.off = !first.off;
    made.changes.emplace_back(concat(glsl_name(first.definition->id), "_on=", first.off ? 0 : 1),
                              ok(render_image(job, without, assets, reference_time)));
    return made;
}

bool fills_a_window(const Trial& trial) {
    const auto [width, height] = small_sample().size();
    const int zoom = trial.expected.width() / width;
    return trial.time == reference_time &&
           trial.expected.size() == Size{zoom * width, zoom * height};
}

}  // namespace

PortRequest request_for(std::string_view id, const Look& look, const Image& source, double time,
                        const Assets& assets) {
    Job job(test_renderer());
    const PortTarget* target = ok(find_port_target(id));
    const Assets with_source{make_picture(source), assets.files};
    const Fitted fitted =
        ok(fit_now(test_renderer(), {.document = {look},
                                     .assets = with_source,
                                     .for_port = target->basis != PortTarget::picture}));
    ok(render_image(job, fitted.look, fitted.assets, time));
    PortReference reference =
        port_reference(*target, job.frame().look, with_source, job.frame().source.read());
    Image output = ok(render_image(job, reference.look, reference.assets, time));
    PortRequest request{target, std::move(reference), time, std::move(output), format_link(look)};
    if (const auto& notes = job.frame().notes.bytes) request.notes = *notes;
    return request;
}

PortFiles port_of(std::string_view target, std::string_view link) {
    return ok(write_port(request_for(target, look_of(link), small_sample())));
}

void write_files(const Scratch& scratch, const PortFiles& files, std::string_view folder) {
    for (const auto& [path, bytes] : files) scratch.write(concat(folder, path), bytes);
}

std::string text_in(const PortFiles& files, std::string_view path) {
    const auto file = std::ranges::find(files, path, &PortFile::path);
    if (file == files.end()) throw std::runtime_error(concat("the port has no ", path));
    return std::string(text_of(file->bytes));
}

const Image& small_sample() {
    static const Image image = reduce(sample_picture(), {96, 54});
    return image;
}

std::vector<Trial> write_trials(const Scratch& scratch, std::string_view target, Looks which,
                                Room room) {
    scratch.save("other.png", other_input());
    std::vector<Trial> trials;
    std::vector<Look> looks = portable_looks(which);
    const size_t live = looks.size();
    // The first stacks go once more, with their settings built in.
    const size_t baked = which == Looks::built_in ? 0 : which == Looks::few ? 1 : most_baked;
    for (size_t i = 0; i < baked; ++i) looks.push_back(look_of(stacks.at(i)));
    for (size_t number = 0; const Look& look : looks) {
        auto [request, other, changes] = rendered(look);
        if (number >= live) {
            request.live = "none";
            changes.clear();
        }
        const std::string& link = request.link;
        const std::string folder = concat("port", number++);
        const std::string input = folder + "/reference/input.png";
        std::vector<Trial> own = {
            {link, folder, input, reference_time, folder + "/first.rgba", request.output},
            {link, folder, "other.png", other_time, folder + "/other.rgba", other}};
        for (const auto& [change, expected] : changes)
            own.push_back({link, folder, input, reference_time,
                           concat(folder, '/', own.size(), ".rgba"), expected, change});
        if (room == Room::window) std::erase_if(own, std::not_fn(fills_a_window));
        if (own.empty() || own[0].change != "-") continue;

        request.target = ok(find_port_target(target));
        write_files(scratch, ok(write_port(request)), folder + '/');
        trials.insert(trials.end(), own.begin(), own.end());
    }
    list_trials(scratch, trials);
    return trials;
}

Looks at_most(Looks which) { return std::getenv("AFTERGLOW_EVERY_LOOK") ? which : Looks::few; }

void list_trials(const Scratch& scratch, const std::vector<Trial>& trials) {
    std::string list;
    for (const Trial& trial : trials) {
        list +=
            concat(trial.folder, ' ', trial.input, ' ', trial.time, ' ', trial.output, ' ',
                   trial.expected.width(), ' ', trial.expected.height(), ' ', trial.change, '\n');
    }
    scratch.write("trials.txt", list);
}

Image over_black(Image image) {
    image = weighted_by_alpha(std::move(image));
    for (Color& color : image.pixels()) color.a = 255;
    return image;
}

void expect_our_pixels(const Scratch& scratch, const std::vector<Trial>& trials) {
    EXPECT_FALSE(trials.empty());
    for (const Trial& trial : trials) {
        SCOPED_TRACE(concat(trial.link, " on ", trial.input, " with ", trial.change));
        const Bytes bytes = scratch.read(trial.output);
        EXPECT_EQ(bytes.size(), trial.expected.bytes().size()) << trial.expected.size();
        if (bytes.size() != trial.expected.bytes().size()) continue;
        const Image drawn(trial.expected.size(), reinterpret_cast<const Color*>(bytes.data()));
        EXPECT_TRUE(
            images_match(weighted_by_alpha(drawn), weighted_by_alpha(trial.expected), 1, 0.995));
    }
}

void copy_host(const Scratch& scratch, std::string_view target) {
    std::filesystem::copy(tests_folder() / "trials/hosts" / target, scratch.path("."),
                          std::filesystem::copy_options::recursive);
}

std::vector<std::string> blocks_of(std::string_view shader, std::string_view open) {
    std::vector<std::string> blocks;
    for (size_t at = 0; (at = shader.find(open, at)) != shader.npos;) {
        at += open.size();
        blocks.emplace_back(shader.substr(at, shader.find("ENDCG", at) - at));
    }
    return blocks;
}

void run_windowed(const Scratch& scratch, std::string_view command) {
    const Outcome outcome = scratch.run(concat(
        // The driver's cache stays, since compiling shaders is most of an engine's time.
        "MESA_SHADER_CACHE_DIR=\"${MESA_SHADER_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}}\" "
        "XDG_DATA_HOME=\"$PWD\" XDG_CONFIG_HOME=\"$PWD\" XDG_CACHE_HOME=\"$PWD\" "
        "XDG_RUNTIME_DIR=\"$PWD\" "
        "SDL_AUDIODRIVER=dummy xvfb-run -a -s '-screen 0 1600x1200x24' timeout -s KILL 1800 ",
        command));
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    ASSERT_THAT(outcome.err, Not(testing::ContainsRegex("(^|\n|SCRIPT |SHADER )ERROR: ")));
}

}  // namespace afterglow
