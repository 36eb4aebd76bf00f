#include "importer/import.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "image/decode.hpp"
#include "importer/translate.hpp"

namespace afterglow {
namespace {

/// RetroArch draws a last pass that has a size of its own into a target, and then shows that.
ChainPass showing_pass(int shown) {
    ChainPass pass = viewport_pass("the last pass");
    pass.fragment.add(R"(#version 300 es
precision highp float;
uniform highp sampler2D u_shown;
in vec2 v_at;
out vec4 o_color;
void main() { o_color = texture(u_shown, v_at); })");
    pass.textures = {{"u_shown", {Feed::Kind::pass, shown}, {.edge = Sampling::Edge::clamp}}};
    return pass;
}

Result<> add_passes(const PresetOutline& outline, Chain& chain) {
    const int last = static_cast<int>(outline.passes.size()) - 1;
    for (int i = 0; i <= last; ++i) {
        const PassOutline& wanted = outline.passes[i];
        TRY(ChainPass pass, translate_pass(outline, i));
        const ChainScale usual{i == last ? ChainScale::Base::viewport : ChainScale::Base::source};
        pass.scale = wanted.scale.value_or(std::array{usual, usual});
        if (i < last || wanted.scale) pass.format = wanted.format;
        pass.tick_period = wanted.tick_period;
        chain.passes.push_back(std::move(pass));
    }
    if (outline.passes[last].scale || chain.reads({Feed::Kind::feedback, last}))
        chain.passes.push_back(showing_pass(last));
    return {};
}

Result<> add_pictures(const PresetOutline& outline, Chain& chain) {
    int64_t pixels = 0;
    for (const PictureOutline& picture : outline.pictures) {
        pixels += measure(picture.file).value_or(Size{}).area();
        if (pixels > limits::preset_picture_pixels) {
            return fail(picture.path, ": the preset's pictures are over the limit of ",
                        limits::preset_picture_pixels / 1'000'000, " megapixels");
        }
        auto decoded = decode(picture.file, {.as_stored = true});
        if (!decoded) return fail(picture.path, ": ", decoded.error().message);
        chain.pictures.push_back(std::move(decoded->image));
    }
    return {};
}

/// A menu has nothing but parameters, so authors write its headings and gaps as ones that no shader
/// reads and that cannot be moved far.
bool is_heading(const DeclaredParam& param, bool is_read) {
    return !is_read && param.max - param.min <= std::max(param.step, 0.01) * 1.001;
}

Param control_for(const DeclaredParam& declared) {
    // A link's own words stay free, and its signs.
    std::string name = declared.name;
    std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    if (lowercase(name) == "file" || lowercase(name) == "off") name += '_';
    Param param{.name = name,
                .initial = declared.initial,
                .min = std::min({declared.min, declared.max, declared.initial}),
                .max = std::max({declared.min, declared.max, declared.initial}),
                .help = concat(declared.label, " (", name, ')'),
                .label = declared.label};
    if (param.max == param.min) param.max += 1;
    param.step = declared.step > 0 ? declared.step : (param.max - param.min) / 100;
    return param;
}

void add_controls(const PresetOutline& outline, Preset& preset) {
    std::multimap<size_t, ChainUniform*> readers;
    for (ChainPass& pass : preset.chain.passes) {
        for (ChainUniform& uniform : pass.uniforms) {
            if (uniform.meaning == ChainUniform::Meaning::param)
                readers.emplace(uniform.param, &uniform);
        }
    }
    std::string heading;
    for (size_t i = 0; i < outline.params.size(); ++i) {
        const DeclaredParam& declared = outline.params[i];
        if (is_heading(declared, readers.contains(i))) {
            constexpr std::string_view ornaments = " []:=-*#/<>";
            const std::string& label = declared.label;
            const size_t start = label.find_first_not_of(ornaments);
            if (start != label.npos)
                heading = label.substr(start, label.find_last_not_of(ornaments) + 1 - start);
            continue;
        }
        for (auto [reader, end] = readers.equal_range(i); reader != end; ++reader)
            reader->second->param = Preset::first_param + preset.params.size();
        preset.params.push_back(control_for(declared));
        preset.params.back().heading = std::exchange(heading, {});
    }
}

}  // namespace

Result<Preset> import_preset(PresetFiles& files) {
    TRY(PresetOutline outline, read_outline(files));
    Preset preset{.title = files.preset().substr(0, files.preset().rfind('.')),
                  .chain = {.truncates = !outline.is_slang},
                  .remarks = std::move(outline.remarks)};
    RETURN_IF_FAILED(add_pictures(outline, preset.chain));
    RETURN_IF_FAILED(add_passes(outline, preset.chain));
    add_controls(outline, preset);
    return preset;
}

}  // namespace afterglow
