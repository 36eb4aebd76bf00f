#include "preset/outline.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace afterglow {
namespace {

std::string ending_of(std::string_view path) { return lowercase(path.substr(path.rfind('.') + 1)); }

Result<TargetFormat> named_format(const PresetEntry& pragma) {
    using Kind = TargetFormat::Kind;
    static const std::map<std::string_view, TargetFormat> formats = {
        {"R8_UNORM", {Kind::byte, 1}},
        {"R8G8_UNORM", {Kind::byte, 2}},
        {"R8G8B8A8_UNORM", {Kind::byte}},
        {"R8G8B8A8_SRGB", {Kind::srgb}},
        {"A2B10G10R10_UNORM_PACK32", {Kind::ten_bits}},
        {"R16_SFLOAT", {Kind::half, 1}},
        {"R16G16_SFLOAT", {Kind::half, 2}},
        {"R16G16B16A16_SFLOAT", {Kind::half}},
        {"R32_SFLOAT", {Kind::real, 1}},
        {"R32G32_SFLOAT", {Kind::real, 2}},
        {"R32G32B32A32_SFLOAT", {Kind::real}},
    };
    const auto found = formats.find(pragma.value);
    if (found != formats.end()) return found->second;
    return pragma.place.fault("the format ", quote(pragma.value),
                              " is not supported; use a UNORM, SRGB or SFLOAT one");
}

class OutlineReader {
public:
    OutlineReader(PresetFiles& files, PresetEntries entries)
        : files_(files), entries_(std::move(entries)) {}

    Result<PresetOutline> read() {
        const PresetEntry* const shaders = find("shaders");
        if (!shaders)
            return fail(files_.preset(), ": it has no line shaders = N, so it is no preset");
        TRY(const int count, whole(*shaders, 1, limits::preset_passes));
        // All that the preset's own lines say is checked before any shader is read.
        for (int i = 0; i < count; ++i) RETURN_IF_FAILED(read_pass(i));
        for (int i = 0; i < count; ++i) RETURN_IF_FAILED(read_shader(i, *shaders));
        if (const PresetEntry* pass = find("feedback_pass"); pass && pass->value != "-1") {
            TRY(outline_.feedback_pass, whole(*pass, 0, count - 1));
        }
        RETURN_IF_FAILED(read_pictures());
        RETURN_IF_FAILED(read_params());
        return std::move(outline_);
    }

private:
    template <class... Parts>
    [[nodiscard]] const PresetEntry* find(const Parts&... key) const {
        const auto found = entries_.passes.find(lowercase(concat(key...)));
        return found == entries_.passes.end() || found->second.value.empty() ? nullptr
                                                                             : &found->second;
    }

    static Result<double> number(const PresetEntry& entry, double min, double max) {
        const auto value = preset_number(entry.value);
        if (value && *value >= min && *value <= max) return *value;
        return entry.place.fault(entry.key, " is ", quote(entry.value), "; give a number from ",
                                 min, " to ", max);
    }

    static Result<int> whole(const PresetEntry& entry, int min, int max) {
        return number(entry, min, max).map([](double value) { return static_cast<int>(value); });
    }

    /// The place of an entry's value among `choices`.
    std::optional<size_t> choice(const PresetEntry* entry, std::string_view choices) {
        if (!entry) return {};
        const auto all = words(choices);
        const auto found = std::ranges::find(all, lowercase(trim(entry->value)));
        if (found != all.end()) return found - all.begin();
        outline_.remarks.push_back(entry->place
                                       .fault(entry->key, " was passed over, since ",
                                              quote(entry->value), " is none of ", join(all, ", "))
                                       .value()
                                       .message);
        return {};
    }

    bool flag(const PresetEntry* entry, bool otherwise = false) {
        return choice(entry, "false true 0 1").value_or(otherwise ? 1 : 0) % 2 == 1;
    }

    Sampling::Edge edge(const PresetEntry* entry) {
        return static_cast<Sampling::Edge>(
            choice(entry, "clamp_to_border clamp_to_edge repeat mirrored_repeat").value_or(0));
    }

    [[nodiscard]] Result<std::optional<ChainScale>> read_scale(int pass, char axis) const {
        const auto either = [&](std::string_view key) {
            const PresetEntry* const both = find(key, pass);
            return both ? both : find(key, '_', axis, pass);
        };
        const PresetEntry* const type = either("scale_type");
        if (!type && !find("scale_type_x", pass) && !find("scale_type_y", pass))
            return std::nullopt;
        constexpr std::array bases = {"source", "viewport", "absolute"};
        const auto base = std::ranges::find(bases, type ? lowercase(trim(type->value)) : "source");
        if (base == bases.end()) {
            return type->place.fault("the scale type ", quote(type->value),
                                     " is not supported; use ", join(bases, ", "));
        }
        ChainScale scale{static_cast<ChainScale::Base>(base - bases.begin())};
        const PresetEntry* const factor = either("scale");
        if (scale.base == ChainScale::Base::absolute) {
            if (!factor) return type->place.fault("an absolute size needs scale_", axis, pass);
            TRY(const int pixels, whole(*factor, 1, limits::side));
            scale.factor = static_cast<float>(pixels);
        } else if (factor) {
            constexpr double largest_factor = 256;
            TRY(const double times, number(*factor, 0, largest_factor));
            scale.factor = static_cast<float>(times);
        }
        return scale;
    }

    Result<> read_pass(int i) {
        PassOutline& pass = outline_.passes.emplace_back();
        pass.sampling = {flag(find("filter_linear", i)), flag(find("mipmap_input", i)),
                         edge(find("wrap_mode", i))};
        TRY(const auto across, read_scale(i, 'x'));
        TRY(const auto down, read_scale(i, 'y'));
        if (across && down) pass.scale = {*across, *down};
        if (const PresetEntry* period = find("frame_count_mod", i)) {
            TRY(pass.tick_period, whole(*period, 0, INT32_MAX));
        }
        if (const PresetEntry* alias = find("alias", i)) pass.alias = trim(alias->value);
        return {};
    }

    Result<> read_shader(int i, const PresetEntry& shaders) {
        const PresetEntry* const file = find("shader", i);
        if (!file) return shaders.place.fault("there is no shader", i, "; add it, or count fewer");
        const std::string path = path_from(file->place.path, file->value);
        const std::string ending = ending_of(path);
        if (ending != "slang" && ending != "glsl")
            return file->place.fault(quote(path), " is not supported; a shader is .slang or .glsl");
        if (std::exchange(outline_.is_slang, ending == "slang") != (ending == "slang") && i > 0)
            return file->place.fault("a preset cannot mix .slang and .glsl shaders");

        PassOutline& pass = outline_.passes[i];
        TRY(pass.source, read_shader_source(files_, path, file->place, room_));
        if (pass.alias.empty()) pass.alias = pass.source.name;
        if (pass.source.format) {
            TRY(pass.format, named_format(*pass.source.format));
        }
        if (flag(find("float_framebuffer", i))) pass.format = {TargetFormat::Kind::half};
        if (flag(find("srgb_framebuffer", i))) pass.format = {TargetFormat::Kind::srgb};
        return {};
    }

    Result<> read_pictures() {
        const PresetEntry* const list = find("textures");
        if (!list) return {};
        const std::string names = replace_all(replace_all(list->value, ";", " "), ",", " ");
        if (words(names).size() > limits::preset_pictures)
            return list->place.fault("a preset has at most ", limits::preset_pictures, " textures");
        for (const std::string_view name : words(names)) {
            const auto exact = entries_.values.find(name);
            const PresetEntry* entry = exact != entries_.values.end() ? &exact->second : find(name);
            if (!entry) return list->place.fault("no line says which file ", quote(name), " is");
            const std::string path = path_from(entry->place.path, entry->value);
            const Result<ByteView> file = files_.bytes(path);
            if (!file) return entry->place.fault(file.error().message);
            const Sampling sampling{flag(find(name, "_linear"), true), flag(find(name, "_mipmap")),
                                    edge(find(name, "_wrap_mode"))};
            outline_.pictures.push_back({std::string(name), path, *file, sampling});
        }
        return {};
    }

    Result<> read_params() {
        std::vector<DeclaredParam>& params = outline_.params;
        for (const PassOutline& pass : outline_.passes) {
            for (const DeclaredParam& param : pass.source.params) {
                if (std::ranges::count(params, param.name, &DeclaredParam::name) > 0) continue;
                if (params.size() == limits::preset_params) {
                    return fail(files_.preset(), ": it has over ", limits::preset_params,
                                " parameters");
                }
                params.push_back(param);
                const auto entry = entries_.values.find(param.name);
                if (entry == entries_.values.end()) continue;
                constexpr double largest = 1e9;
                TRY(params.back().initial, number(entry->second, -largest, largest));
            }
        }
        return {};
    }

    PresetFiles& files_;
    PresetEntries entries_;
    PresetOutline outline_;
    size_t room_ = limits::preset_text_bytes;
};

}  // namespace

bool is_preset_name(std::string_view name) {
    const std::string ending = ending_of(name);
    return ending == "slangp" || ending == "glslp" || ending == "slang" || ending == "cgp";
}

Result<PresetOutline> read_outline(PresetFiles& files) {
    const std::string& path = files.preset();
    const std::string ending = ending_of(path);
    if (ending == "cgp")
        return fail(path, ": Cg presets are not supported; use the .slangp or .glslp of that name");
    if (ending == "zip") return fail(path, ": unpack the ZIP, and name a preset in it");
    PresetEntries entries;
    if (ending == "slang" || ending == "glsl") {
        entries.passes["shaders"] = {"shaders", "1", {path, 1}};
        entries.passes["shader0"] = {"shader0", path, {path, 1}};
    } else {
        TRY(entries, read_entries(files));
    }
    return OutlineReader(files, std::move(entries)).read();
}

}  // namespace afterglow
