#include "platform/cli/look_flags.hpp"

#include <algorithm>
#include <set>

#include "app/editing/stack_edits.hpp"
#include "core/limits.hpp"
#include "effect/asset_name.hpp"
#include "effect/carried.hpp"
#include "effect/foreign/foreign.hpp"
#include "effect/routine.hpp"
#include "effect/search.hpp"
#include "image/format.hpp"
#include "look/linked_picture.hpp"
#include "palette/builtin.hpp"
#include "palette/files/text_file.hpp"
#include "platform/cli/terminal.hpp"
#include "platform/files/atlas_file.hpp"
#include "platform/files/input_file.hpp"
#include "platform/files/preset_file.hpp"
#include "platform/files/time_limit.hpp"
#include "preset/outline.hpp"
#include "work/linked_task.hpp"
#include "work/open_asset.hpp"
#include "work/perform.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

Result<Bytes> read_for(ParsedFlags& parsed, const fs::path& path) {
    parsed.files_read.push_back(path);
    return read_file(path);
}

Result<std::string> link_in(const Bytes& file) {
    const auto text = !identify(file) ? decode_text(file) : std::nullopt;
    if (text && !trim(*text).empty()) return *text;
    TRY(Decoded decoded, decode(file));
    if (decoded.link.empty()) return fail("it holds no link; use a PNG that Afterglow saved");
    return std::move(decoded.link);
}

Result<std::string> link_of_look(const std::string& id, const Catalogue& catalogue) {
    const auto look = std::ranges::find(catalogue.looks, lowercase(trim(id)), &NamedLook::id);
    if (look != catalogue.looks.end()) return look->link;
    const auto nearest = std::ranges::max_element(catalogue.looks, {}, [&](const NamedLook& other) {
        return std::max(likeness(id, other.id), likeness(id, other.title));
    });
    return fail("there is no look ", quote(id), "; the nearest is ", nearest->id,
                ", and `afterglow effects` lists them all");
}

Result<std::string> find_link(const LookFlags& flags, const Catalogue& catalogue,
                              ParsedFlags& parsed) {
    if (flags.look) return link_of_look(*flags.look, catalogue);
    if (!flags.link) return "#v=1";
    if (trim(*flags.link).empty())
        return fail("the link is empty; put it in single quotes, or leave out --link");
    if (!flags.link->starts_with('@')) return *flags.link;
    const fs::path path = flags.link->substr(1);
    return about(path, read_for(parsed, path).and_then(link_in));
}

/// Gives its name.
Result<Value> read_preset(ParsedFlags& parsed, const fs::path& path) {
    TRY(PresetFile file, read_preset_file(path));
    for (const std::string& remark : file.preset.remarks) warn(remark);
    parsed.files_read.insert(parsed.files_read.end(), file.files_read.begin(),
                             file.files_read.end());
    parsed.presets[file.name] = std::move(file.preset);
    return file.name;
}

Result<> add_linked_preset(ParsedFlags& parsed, const fs::path& path) {
    TRY(const Value name, read_preset(parsed, path));
    if (std::ranges::count(hashed_assets(parsed.look), format_value(name), &AssetUse::name) > 0)
        return {};
    return fail(
        quote_path(path),
        ": the link names no preset with this name and these files; ask its sender for theirs");
}

/// Gives each layer the preset that it names, and with that its values.
Result<> bind_presets(ParsedFlags& parsed) {
    Problems problems;
    for (Layer& effect : parsed.look.effects) {
        const std::string* const file = effect.awaited_preset();
        if (effect.plays(Role::preset) && !file)
            warn("preset does nothing without a file; give preset,file:@NAME.slangp");
        if (!file || !parsed.presets.contains(*file)) continue;
        effect = redefine(effect, with_preset(*effect.definition, *file, parsed.presets[*file]),
                          problems);
    }
    return problems.empty() ? Result<>() : fail(problems[0]);
}

Result<Value> read_value(ParsedFlags& parsed, const Param& param, const fs::path& path) {
    TRY(const Bytes file, read_for(parsed, path));
    TRY(OpenedAsset asset, open_asset(param.type, file, param.is_private));
    if (param.is_asset()) parsed.assets.files[asset.name] = make_picture(std::move(asset.image));
    return asset.name;
}

/// Returns the first of a folder's palettes.
Result<Value> read_variants(ParsedFlags& parsed, const Param& param, const fs::path& folder,
                            Variants variants) {
    if (parsed.variants)
        return fail(quote_path(folder),
                    ": only one parameter can take a folder of palettes; name a file in it");
    std::error_code error;
    std::set<fs::path> paths;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (!entry.path().filename().string().starts_with('.') && entry.is_regular_file(error))
            paths.insert(entry.path());
    }
    if (paths.empty())
        return fail(quote_path(folder),
                    ": no palette was found in this folder; name one that has some");
    for (const fs::path& path : paths) {
        TRY(Value colors, about(path, read_value(parsed, param, path)));
        variants.palettes.push_back({path.stem().string(), std::move(colors)});
    }
    return parsed.variants.emplace(std::move(variants)).palettes[0].colors;
}

Result<> add_asset(ParsedFlags& parsed, const fs::path& path) {
    TRY(const Bytes file, read_for(parsed, path));
    const std::vector<AssetUse> uses = hashed_assets(parsed.look);
    // A small picture is named by the PNG that would have travelled, not by the file itself.
    const auto is_named = [&file](const AssetUse& use, const OpenedAsset& asset) {
        return use.name == hashed_asset_name(file) ||
               (is_inline_asset(asset.name) &&
                use.name == hashed_asset_name(inline_asset_file(asset.name)));
    };
    for (const AssetUse& use : uses) {
        auto asset = open_asset(use.param->type, file);
        if (!asset || !is_named(use, *asset)) continue;
        parsed.assets.files[use.name] = make_picture(std::move(asset->image));
        return {};
    }
    return fail("the link names no file with this content; ask its sender for the original");
}

Result<Picture> linked_picture(const Look& look, bool allow_heavy) {
    const Size size = look.picture_stretch.value_or(look.picture_size.value_or(Size{1, 1}));
    if (!allow_heavy) RETURN_IF_FAILED(refuse_if_heavy({}, {size}));
    TRY(Parcel decoded, perform(linked_picture_task(look)));
    return restore_picture(look, std::move(decoded.image)).map(make_picture);
}

/// A built-in look expects a picture that is ready, so what prepares it goes before the look's own
/// effects. The last `added` of the stack came from flags.
void prepare_first(ParsedFlags& parsed, size_t added) {
    std::vector<Layer>& effects = parsed.look.effects;
    const auto first = effects.end() - static_cast<ptrdiff_t>(added);
    const auto moved = std::ssize(preparation({.effects = {first, effects.end()}}));
    std::rotate(effects.begin(), first, first + moved);
    const size_t own = effects.size() - added;
    if (parsed.variants && parsed.variants->effect < own + moved) parsed.variants->effect -= own;
}

/// "file:@PATH" puts a file of gl-transitions in a transition's place. Gives the rest of the spec.
Result<std::string> use_transition_file(Layer& layer, std::string_view spec, ParsedFlags& parsed) {
    std::vector<std::string_view> pairs = split(spec, ',');
    const auto file = std::ranges::find_if(pairs, [](std::string_view pair) {
        return replace_all(lowercase(pair), " ", "").starts_with("file:@");
    });
    if (file == pairs.end() || !layer.definition->role(Role::transition)) return std::string(spec);
    const fs::path path = trim(file->substr(file->find('@') + 1));
    TRY(const Bytes bytes, about(path, read_for(parsed, path)));
    if (foreign_format(decode_text(bytes).value_or("")) != &gl_transition_format)
        return fail(quote_path(path), ": it has no transition() in the format of gl-transitions");
    TRY(const SharedDefinition own, about(path, carried_effect(text_of(bytes))));
    Problems unshared;
    layer = redefine(layer, own, unshared);
    pairs.erase(file);
    return join(pairs, ",");
}

/// For `place`, the effect of the stack that a folder of palettes would vary; a scene has none.
Result<> apply_flag(Layer& layer, std::string_view spec, std::optional<size_t> place,
                    ParsedFlags& parsed) {
    TRY(const std::string values, use_transition_file(layer, spec, parsed));
    Problems problems;
    apply_spec(layer, values, problems, [&](const Param& param, std::string_view path) {
        if (param.type == Type::preset) return read_preset(parsed, path);
        std::error_code error;
        if (param.type != Type::palette || !place || !fs::is_directory(path, error))
            return about(path, read_value(parsed, param, path));
        return read_variants(parsed, param, path,
                             {*place, *layer.definition->find_param(param.name)});
    });
    return problems.empty() ? Result<>() : fail(problems[0]);
}

/// Of each value that the effect's other values leave without a use.
void warn_about_idle_values(const Layer& effect) {
    const Settings settings = evaluate(effect, 0);
    const std::vector<Param>& params = effect.definition->params;
    for (size_t i = 0; i < params.size() && settings.keyed.empty(); ++i) {
        const auto unmet = std::ranges::find_if_not(
            params[i].when,
            [&](const Condition& condition) { return settings.meets({condition}); });
        if (settings.values[i] != params[i].initial && unmet != params[i].when.end())
            warn(concat("--fx ", effect.definition->id, ": ", params[i].name, " does nothing with ",
                        params[unmet->param].name, ':',
                        format_value(settings.values[unmet->param])));
    }
}

Result<> apply_change(std::string_view change, ParsedFlags& parsed) {
    Look& look = parsed.look;
    const std::string id = lowercase(trim(change.substr(0, change.find(','))));
    if (change.find(',') == change.npos)
        return fail(quote(change), " changes nothing; write it as ID,NAME:VALUE");
    if (look.scene && look.scene->definition->id == id)
        return apply_flag(*look.scene, change, {}, parsed);
    std::vector<std::string> ids;
    for (size_t place = 0; place < look.effects.size(); ++place) {
        if (ids.emplace_back(look.effects[place].definition->id) != id) continue;
        RETURN_IF_FAILED(apply_flag(look.effects[place], change, place, parsed));
        if (is_skipped(look, look.effects[place]))
            warn(concat("--set ", id, " does nothing, since the look keeps the picture's pixels"));
        return look.effects[place].awaited_preset() ? bind_presets(parsed) : Result<>();
    }
    return fail("the look has no ", quote(id), "; ",
                ids.empty() ? "" : concat("it has ", join(ids, ", "), ", or "), "add it with --fx");
}

/// Reads "ID[,NAME:VALUE]…" as one of `known`, and adds any "@FILE" to `parsed.assets`.
Result<Layer> read_layer(std::string_view spec, std::span<const SharedDefinition> known,
                         ParsedFlags& parsed) {
    Problems problems;
    auto layer = parse_spec(spec.substr(0, spec.find(',')), known, problems);
    if (!layer) return fail(problems[0]);
    const auto place =
        known[0]->is_scene ? std::nullopt : std::optional(parsed.look.effects.size());
    RETURN_IF_FAILED(apply_flag(*layer, spec, place, parsed));
    return std::move(*layer);
}

/// Fails if the look names a file by hash that was not given.
Result<> check_assets(const Look& look, const Assets& assets) {
    for (const AssetUse& use : hashed_assets(look)) {
        if (use.param->type == Type::preset && use.layer->awaited_preset())
            return fail("a link does not hold a preset's files; give ", awaited_name(*use.layer),
                        " with --asset FILE");
        if (use.param->type == Type::preset || assets.files.contains(use.name)) continue;
        return fail(
            use.layer->definition->id, ' ', quote(use.param->name),
            ": the link leaves out the file ", use.name,
            use.param->is_private ? ", which is private" : ", which was too large to travel",
            "; give it with --asset FILE");
    }
    return {};
}

}  // namespace

Result<ParsedFlags> parse_look_flags(const LookFlags& flags, const Catalogue& catalogue) {
    ParsedFlags parsed;
    TRY(const std::string link, find_link(flags, catalogue, parsed));
    TRY(ParsedLink linked, parse_link(link, catalogue));
    if (!linked.problems.empty()) return fail("in the link, ", linked.problems[0]);
    Look& look = parsed.look = std::move(linked.look);
    parsed.time_limit = flags.time_limit;
    if (!parsed.time_limit && first_carried(look)) parsed.time_limit = strangers_seconds;
    if (!look.picture.empty()) {
        const Result<Picture> picture = linked_picture(look, flags.allow_heavy);
        if (!picture) return fail("the link's picture: ", picture.error().message);
        parsed.assets.source = *picture;
        parsed.source.file = picture_link(look);
        look = without_picture(std::move(look));
    }

    if (look.effects.size() + flags.effects.size() > limits::effects) {
        return fail("the stack is over the limit of ", limits::effects, " effects; remove some");
    }
    for (const std::string& spec : flags.effects) {
        TRY(Layer effect, read_layer(spec, catalogue.effects, parsed));
        look.effects.push_back(std::move(effect));
    }
    for (const auto& [name, text] : flags.settings) {
        if (const auto set = set_output(look, name, text); !set)
            return fail("--", name == "output" ? "output-size" : name, ": ", set.error().message);
    }
    if (flags.settings.contains("scale") && !flags.settings.contains("output")) look.output.reset();
    look.keep_pixels |= flags.keep_pixels;
    for (const Layer& effect : std::span(look.effects).last(flags.effects.size())) {
        if (!effect.off && is_skipped(look, effect))
            warn(concat("--fx ", effect.definition->id,
                        " is left out, since the look keeps the picture's pixels"));
        warn_about_idle_values(effect);
    }
    if (flags.look) prepare_first(parsed, flags.effects.size());
    for (const std::string& path : flags.assets) {
        RETURN_IF_FAILED(is_preset_name(path) || path.ends_with(".glsl")
                             ? add_linked_preset(parsed, path)
                             : about(path, add_asset(parsed, path)));
    }
    RETURN_IF_FAILED(bind_presets(parsed));
    for (const std::string& change : flags.changes) {
        if (const Result<> applied = apply_change(change, parsed); !applied)
            return fail("--set: ", applied.error().message);
    }
    return parsed;
}

Result<NamedSource> read_source(const std::string& source, const Catalogue& catalogue,
                                ParsedFlags& parsed) {
    NamedSource named{source, {parsed.look, parsed.source}};
    auto& [look, own] = named.document;
    if (constexpr std::string_view scene_prefix = "scene:"; source.starts_with(scene_prefix)) {
        TRY(look.scene, read_layer(source.substr(scene_prefix.size()), catalogue.scenes, parsed));
    } else if (!source.empty()) {
        look.scene.reset();
        own.file.clear();
    }
    if (look.scene || !own.came_in_link()) look = on_another_picture(std::move(look));
    named.assets = parsed.assets;
    RETURN_IF_FAILED(check_assets(look, parsed.assets));
    if (look.scene || source.empty()) {
        named.name = look.scene ? look.scene->definition->id : "picture";
    } else if (source == "sample:") {
        named.name = "sample";
        named.assets.source = {};
    } else if (source == concat("sample:", sample_sprite)) {
        named.name = sample_sprite;
        named.assets.source = make_picture(find_routine(sample_sprite)->run({}, {}, nullptr));
        own.file = picture_link({.picture = named.name});
    } else {
        named.is_file = true;
        parsed.files_read.emplace_back(source);
    }
    if (named.is_file && is_atlas_file(source)) {
        TRY(const Atlas atlas, read_atlas_file(source));
        TRY(named.name, find_atlas_picture(source, atlas));
        own.atlas = AtlasFile(*atlas.sheet.json);
        parsed.files_read.emplace_back(named.name);
    }
    if (look.sheet && (look.scene || (!named.is_file && !named.assets.source)))
        return fail(look.scene ? "a scene" : "the sample",
                    " is no sheet; name a picture, or leave out --sheet");
    return named;
}

Result<std::string> read_palette(const std::string& name) {
    if (find_builtin_palette(lowercase(name))) return lowercase(name);
    const auto opened =
        read_file(name).and_then([](const Bytes& file) { return open_asset(Type::palette, file); });
    TRY(const OpenedAsset asset, about(name, opened));
    return asset.name;
}

Workload workload_of(const Fitted& fitted, size_t moments, bool own_source) {
    const Footage& source = fitted.assets.source;
    const size_t frames = source.sheet() ? source.sheet()->frames.size()
                                         : std::max(source.motion().ends_ms.size(), size_t{1});
    return {fitted.source_size, source.is_whole_sheet() ? frames : moments,
            own_source ? frames : 0};
}

Result<> refuse_if_heavy(const Look& look, const Workload& workload) {
    const Result<> affordable = check_budget(look, workload);
    if (affordable) return {};
    return fail(affordable.error().message, "; make it smaller or shorter, or give --allow-heavy");
}

Result<> read_sheet_flag(const std::string& text, ParsedFlags& parsed) {
    std::error_code error;
    const std::string ending = lowercase(fs::path(text).extension().string());
    if (ending != ".json" && ending != ".xml" && !fs::is_regular_file(text, error)) {
        const Result<> set = set_output(parsed.look, "sheet", text);
        return set ? set : fail("--sheet: ", set.error().message);
    }
    parsed.look.sheet.reset();
    TRY(const Atlas atlas, read_atlas_file(parsed.files_read.emplace_back(text)));
    parsed.source.atlas = AtlasFile(*atlas.sheet.json);
    return {};
}

}  // namespace afterglow
