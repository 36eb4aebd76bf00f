#include "importer/names.hpp"

#include <algorithm>

namespace afterglow {
namespace {

using Kind = Feed::Kind;
using Meaning = ChainUniform::Meaning;

/// 3 for "PassOutput3" and the stem "PassOutput".
std::optional<int> numbered(std::string_view name, std::string_view stem) {
    constexpr size_t most_digits = 4;
    if (!name.starts_with(stem)) return {};
    const std::string digits(name.substr(stem.size()));
    if (digits.empty() || digits.size() > most_digits ||
        digits.find_first_not_of("0123456789") != digits.npos)
        return {};
    return std::stoi(digits);
}

std::optional<std::string_view> without_end(std::string_view name, std::string_view end) {
    if (!name.ends_with(end)) return {};
    return name.substr(0, name.size() - end.size());
}

/// What the pass before the first has drawn is the input.
Feed drawn_by(int pass) { return pass < 0 ? Feed{} : Feed{Kind::pass, pass}; }

std::optional<int> aliased(std::string_view name, const PresetOutline& preset) {
    const auto found = std::ranges::find(preset.passes, name, &PassOutline::alias);
    if (name.empty() || found == preset.passes.end()) return {};
    return found - preset.passes.begin();
}

std::optional<Feed> picture_named(std::string_view name, const PresetOutline& preset) {
    const auto found = std::ranges::find(preset.pictures, name, &PictureOutline::name);
    if (found == preset.pictures.end()) return {};
    return Feed{Kind::picture, static_cast<int>(found - preset.pictures.begin())};
}

std::optional<Feed> slang_feed(std::string_view name, const PresetOutline& preset, int pass) {
    if (const auto picture = picture_named(name, preset)) return picture;
    if (const auto other = aliased(name, preset)) return drawn_by(*other);
    if (const auto other = aliased(without_end(name, "Feedback").value_or(""), preset))
        return Feed{Kind::feedback, *other};
    if (name == "Original") return Feed{};
    if (name == "Source") return drawn_by(pass - 1);
    if (const auto age = numbered(name, "OriginalHistory")) return Feed{Kind::input, *age};
    if (const auto other = numbered(name, "PassOutput")) return drawn_by(*other);
    if (const auto other = numbered(name, "PassFeedback")) return Feed{Kind::feedback, *other};
    if (const auto picture = numbered(name, "User");
        picture && *picture < std::ssize(preset.pictures))
        return Feed{Kind::picture, *picture};
    return {};
}

/// `stem` is what stands before "Texture", "TextureSize" or "InputSize".
std::optional<Feed> glsl_feed(std::string_view stem, const PresetOutline& preset, int pass) {
    if (stem.empty()) return drawn_by(pass - 1);
    if (stem == "Orig") return Feed{};
    if (stem == "Prev") return Feed{Kind::input, 1};
    if (stem == "Feedback" && preset.feedback_pass)
        return Feed{Kind::feedback, *preset.feedback_pass};
    if (const auto age = numbered(stem, "Prev")) return Feed{Kind::input, *age + 1};
    if (const auto back = numbered(stem, "PassPrev"); back && *back >= 1 && *back <= pass + 1)
        return drawn_by(pass - *back);
    if (const auto other = numbered(stem, "Pass"); other && *other >= 1 && *other <= pass)
        return drawn_by(*other - 1);
    if (const auto other = aliased(stem, preset); other && *other < pass) return drawn_by(*other);
    return {};
}

std::optional<Feed> size_named(std::string_view name, const PresetOutline& preset, int pass) {
    if (name == "OutputSize") return drawn_by(pass);
    if (name == "FinalViewportSize") return Feed{Kind::viewport};
    if (preset.is_slang) {
        // The number comes last, as in "PassOutputSize2".
        const size_t size = name.rfind("Size");
        if (size == name.npos) return {};
        return slang_feed(concat(name.substr(0, size), name.substr(size + 4)), preset, pass);
    }
    for (const std::string_view end : {"TextureSize", "InputSize"}) {
        if (const auto stem = without_end(name, end)) return glsl_feed(*stem, preset, pass);
    }
    return picture_named(without_end(name, "Size").value_or(""), preset);
}

/// The oldest shaders were written for bsnes, whose video layer was called ruby.
std::string_view without_ruby(std::string_view name, const PresetOutline& preset) {
    return name.substr(!preset.is_slang && name.starts_with("ruby") ? 4 : 0);
}

bool is_of_a_pass(Feed feed) { return feed.kind == Kind::pass || feed.kind == Kind::feedback; }

}  // namespace

Result<ChainUniform> uniform_named(std::string_view name, const PresetOutline& preset, int pass) {
    // A game that runs forwards at 60 frames a second, on an upright screen at rest, without HDR.
    static const std::map<std::string_view, float> constants = {
        {"FrameDirection", 1}, {"FrameTimeDelta", 16'667}, {"OriginalFPS", 60},
        {"Rotation", 0},       {"TotalSubFrames", 1},      {"CurrentSubFrame", 1},
        {"Gyroscope", 0},      {"Accelerometer", 0},       {"AccelerometerRest", 0},
        {"HDRMode", 0},        {"EnableHDR", 0},           {"HDR10", 0},
        {"InverseTonemap", 0}, {"ExpandGamut", 0},         {"Scanlines", 0},
        {"SubpixelLayout", 0}, {"BrightnessNits", 200},    {"PaperWhiteNits", 200},
        {"MaxNits", 200},
    };
    const auto param = std::ranges::find(preset.params, name, &DeclaredParam::name);
    name = without_ruby(name, preset);
    if (name == "MVP" || name == "MVPMatrix") return ChainUniform{.meaning = Meaning::projection};
    if (name == "FrameCount") return ChainUniform{.meaning = Meaning::tick};
    if (param != preset.params.end()) {
        return ChainUniform{.meaning = Meaning::param,
                            .param = static_cast<size_t>(param - preset.params.begin())};
    }
    if (name == "SwapCount") return ChainUniform{.meaning = Meaning::tick};
    if (const std::string lower = lowercase(name);
        lower == "originalaspect" || lower == "originalaspectrotated")
        return ChainUniform{.meaning = Meaning::aspect};
    if (constants.contains(name)) return ChainUniform{.constant = constants.at(name)};
    const auto feed = size_named(name, preset, pass);
    if (feed && (!is_of_a_pass(*feed) || feed->index < std::ssize(preset.passes)))
        return ChainUniform{.meaning = Meaning::size, .feed = *feed};
    // In the older format, a uniform that RetroArch does not know stays 0.
    if (!preset.is_slang) return ChainUniform{};
    return fail("the uniform ", quote(name), " is no parameter, and is not supported");
}

Result<ChainTexture> texture_named(std::string_view name, const PresetOutline& preset, int pass) {
    std::optional<Feed> feed =
        preset.is_slang ? slang_feed(name, preset, pass) : picture_named(name, preset);
    if (!feed && !preset.is_slang) {
        // A sampler that RetroArch does not know stays on the first unit, which has the source.
        const auto stem = without_end(without_ruby(name, preset), "Texture");
        feed = glsl_feed(stem.value_or(""), preset, pass).value_or(drawn_by(pass - 1));
    }
    const int count = static_cast<int>(preset.passes.size());
    if (!feed || (is_of_a_pass(*feed) && feed->index >= count))
        return fail("the texture ", quote(name), " is no picture or pass of this preset");
    if (feed->kind == Kind::pass && feed->index >= pass)
        return fail("the texture ", quote(name), " is of a pass that has not been drawn yet");
    if (feed->kind == Kind::input && feed->index > Chain::longest_memory) {
        return fail("the texture ", quote(name), " is not supported: history reaches back ",
                    Chain::longest_memory, " frames");
    }
    if (feed->kind == Kind::picture)
        return ChainTexture{{}, *feed, preset.pictures[feed->index].sampling};
    // A picture is sampled as the pass that follows it says, whichever reads it.
    const int next = feed->kind == Kind::input ? 0 : feed->index + 1;
    return ChainTexture{
        {},
        *feed,
        next < count ? preset.passes[next].sampling : Sampling{.edge = Sampling::Edge::clamp}};
}

}  // namespace afterglow
