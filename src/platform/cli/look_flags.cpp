#include "platform/cli/look_flags.hpp"

#include <algorithm>
#include <set>

#include "app/stack_edits.hpp"
#include "core/limits.hpp"
#include "effect/asset_name.hpp"
#include "effect/routine.hpp"
#include "effect/search.hpp"
#include "image/format.hpp"
#include "look/linked_picture.hpp"
#include "palette/builtin.hpp"
#include "palette/text_file.hpp"
#include "platform/cli/console.hpp"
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

Result<Bytes> read_for(Brief& brief, const fs::path& path) {
    brief.files_read.push_back(path);
    return read_file(path);
}

Result<std::string> link_in(const Bytes& file) {
    const auto text = identify(file) == Format::unknown ? decode_text(file) : std::nullopt;
    if (text && !trim(*text).empty()) return *text;
    TRY(Decoded decoded, decode(file));
    if (decoded.link.empty()) return fail("it holds no link; use a PNG that Afterglow saved");
    return std::move(decoded.link);
}

/// The ids of the gallery's looks that a search for this finds.
std::string looks_like(std::string_view query, const Catalogue& catalogue) {
    std::vector<std::string> ids;
    for (const NamedLook& look : catalogue.looks) {
        if (!look.retired() && finds(query, look.title) && ids.size() < 4) ids.push_back(look.id);
    }
    return join(ids, ", ");
}

Result<std::string> link_of_look(const std::string& id, const Catalogue& catalogue) {
    const auto look = std::ranges::find(catalogue.looks, lowercase(trim(id)), &NamedLook::id);
    if (look == catalogue.looks.end()) {
        const std::string similar = looks_like(id, catalogue);
        return fail("there is no look ", quote(id), "; `afterglow effects` lists them",
                    similar.empty() ? "" : concat(", such as ", similar));
    }
    const std::string newer = looks_like(split(look->title, ',')[0], catalogue);
    if (look->retired() && !newer.empty())
        hint(concat(look->id, " is an earlier recipe; the gallery now has ", newer));
    return look->link;
}

Result<std::string> find_link(const LookFlags& flags, const Catalogue& catalogue, Brief& brief) {
    if (flags.look) return link_of_look(*flags.look, catalogue);
    if (!flags.link) return "#v=1";
    if (trim(*flags.link).empty())
        return fail("the link is empty; put it in single quotes, or leave out --link");
    if (!flags.link->starts_with('@')) return *flags.link;
    const fs::path path = flags.link->substr(1);
    return about(path, read_for(brief, path).and_then(link_in));
}

/// Gives its name.
Result<Value> read_preset(Brief& brief, const fs::path& path) {
    TRY(PresetFile file, read_preset_file(path));
    for (const std::string& remark : file.preset.remarks) warn(remark);
    brief.files_read.insert(brief.files_read.end(), file.files_read.begin(), file.files_read.end());
    brief.presets[file.name] = std::move(file.preset);
    return file.name;
}

Result<> add_linked_preset(Brief& brief, const fs::path& path) {
    TRY(const Value name, read_preset(brief, path));
    if (std::ranges::count(hashed_assets(brief.look), format_value(name), &AssetUse::name) > 0)
        return {};
    return fail(
        quote_path(path),
        ": the link names no preset with this name and these files; ask its sender for theirs");
}

/// Gives each layer the preset that it names, and with that its values.
Result<> bind_presets(Brief& brief) {
    Problems problems;
    for (Layer& effect : brief.look.effects) {
        const std::string* const file = effect.awaited_preset();
        if (effect.plays(Role::preset) && !file)
            warn("preset does nothing without a file; give preset,file:@NAME.slangp");
        if (!file || !brief.presets.contains(*file)) continue;
        effect = redefine(effect, with_preset(*effect.definition, *file, brief.presets[*file]),
                          problems);
    }
    return problems.empty() ? Result<>() : fail(problems[0]);
}

Result<Value> read_value(Brief& brief, const Param& param, const fs::path& path) {
    TRY(const Bytes file, read_for(brief, path));
    TRY(OpenedAsset asset, open_asset(param.type, file));
    if (param.is_asset()) brief.assets.files[asset.name] = make_picture(std::move(asset.image));
    return asset.name;
}

/// Returns the first of a folder's palettes.
Result<Value> read_variants(Brief& brief, const Param& param, const fs::path& folder,
                            Variants variants) {
    if (brief.variants)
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
        TRY(Value colors, about(path, read_value(brief, param, path)));
        variants.palettes.push_back({path.stem().string(), std::move(colors)});
    }
    return brief.variants.emplace(std::move(variants)).palettes[0].colors;
}

Result<> add_asset(Brief& brief, const fs::path& path) {
    TRY(const Bytes file, read_for(brief, path));
    const std::vector<AssetUse> uses = hashed_assets(brief.look);
    // A small picture is named by the PNG that would have travelled, not by the file itself.
    const auto is_named = [&file](const AssetUse& use, const OpenedAsset& asset) {
        return use.name == hashed_asset_name(file) ||
               (is_inline_asset(asset.name) &&
                use.name == hashed_asset_name(inline_asset_file(asset.name)));
    };
    for (const AssetUse& use : uses) {
        auto asset = open_asset(use.param->type, file);
        if (!asset || !is_named(use, *asset)) continue;
        brief.assets.files[use.name] = make_picture(std::move(asset->image));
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
void prepare_first(Brief& brief, size_t added) {
    std::vector<Layer>& effects = brief.look.effects;
    const auto first = effects.end() - static_cast<ptrdiff_t>(added);
    const auto moved = std::ssize(preparation({.effects = {first, effects.end()}}));
    std::rotate(effects.begin(), first, first + moved);
    const size_t own = effects.size() - added;
    if (brief.variants && brief.variants->effect < own + moved) brief.variants->effect -= own;
}

/// For `place`, the effect of the stack that a folder of palettes would vary; a scene has none.
Result<> apply_flag(Layer& layer, std::string_view spec, std::optional<size_t> place,
                    Brief& brief) {
    Problems problems;
    apply_spec(layer, spec, problems, [&](const Param& param, std::string_view path) {
        if (param.type == Type::preset) return read_preset(brief, path);
        std::error_code error;
        if (param.type != Type::palette || !place || !fs::is_directory(path, error))
            return about(path, read_value(brief, param, path));
        return read_variants(brief, param, path,
                             {*place, *layer.definition->find_param(param.name)});
    });
    return problems.empty() ? Result<>() : fail(problems[0]);
}

Result<> apply_change(std::string_view change, Brief& brief) {
    Look& look = brief.look;
    const std::string id = lowercase(trim(change.substr(0, change.find(','))));
    if (change.find(',') == change.npos)
        return fail(quote(change), " changes nothing; write it as ID,NAME:VALUE");
    if (look.scene && look.scene->definition->id == id)
        return apply_flag(*look.scene, change, {}, brief);
    std::vector<std::string> ids;
    for (size_t place = 0; place < look.effects.size(); ++place) {
        if (ids.emplace_back(look.effects[place].definition->id) != id) continue;
        RETURN_IF_FAILED(apply_flag(look.effects[place], change, place, brief));
        if (rests(look, look.effects[place]))
            warn(concat("--set ", id, " does nothing, since the look keeps the picture's pixels"));
        return look.effects[place].awaited_preset() ? bind_presets(brief) : Result<>();
    }
    return fail("the look has no ", quote(id), "; ",
                ids.empty() ? "" : concat("it has ", join(ids, ", "), ", or "), "add it with --fx");
}

}  // namespace

Result<Brief> read_brief(const LookFlags& flags, const Catalogue& catalogue) {
    Brief brief;
    TRY(const std::string link, find_link(flags, catalogue, brief));
    TRY(ParsedLink parsed, parse_link(link, catalogue));
    if (!parsed.problems.empty()) return fail("in the link, ", parsed.problems[0]);
    Look& look = brief.look = std::move(parsed.look);
    brief.time_limit = flags.time_limit;
    if (!brief.time_limit && first_carried(look)) brief.time_limit = strangers_seconds;
    if (!look.picture.empty()) {
        const Result<Picture> picture = linked_picture(look, flags.allow_heavy);
        if (!picture) return fail("the link's picture: ", picture.error().message);
        brief.assets.source = *picture;
        brief.source.file = picture_link(look);
        look = without_picture(std::move(look));
    }

    if (look.effects.size() + flags.effects.size() > limits::effects) {
        return fail("the stack is over the limit of ", limits::effects, " effects; remove some");
    }
    for (const std::string& spec : flags.effects) {
        TRY(Layer effect, read_layer(spec, catalogue.effects, brief));
        look.effects.push_back(std::move(effect));
    }
    for (const auto& [name, text] : flags.settings) {
        if (const auto set = set_output(look, name, text); !set)
            return fail("--", name == "output" ? "output-size" : name, ": ", set.error().message);
    }
    if (flags.settings.contains("scale") && !flags.settings.contains("output")) look.output.reset();
    look.keep_pixels |= flags.keep_pixels;
    for (const Layer& effect : std::span(look.effects).last(flags.effects.size())) {
        if (!effect.off && rests(look, effect))
            warn(concat("--fx ", effect.definition->id,
                        " is left out, since the look keeps the picture's pixels"));
    }
    if (flags.look) prepare_first(brief, flags.effects.size());
    for (const std::string& path : flags.assets) {
        RETURN_IF_FAILED(is_preset_name(path) || path.ends_with(".glsl")
                             ? add_linked_preset(brief, path)
                             : about(path, add_asset(brief, path)));
    }
    RETURN_IF_FAILED(bind_presets(brief));
    for (const std::string& change : flags.changes) {
        if (const Result<> applied = apply_change(change, brief); !applied)
            return fail("--set: ", applied.error().message);
    }
    return brief;
}

Result<Layer> read_layer(std::string_view spec, std::span<const SharedDefinition> known,
                         Brief& brief) {
    Problems problems;
    auto layer = parse_spec(spec.substr(0, spec.find(',')), known, problems);
    if (!layer) return fail(problems[0]);
    const auto place = known[0]->is_scene ? std::nullopt : std::optional(brief.look.effects.size());
    RETURN_IF_FAILED(apply_flag(*layer, spec, place, brief));
    return std::move(*layer);
}

Result<NamedSource> read_source(const std::string& source, const Catalogue& catalogue,
                                Brief& brief) {
    NamedSource named{source, {brief.look, brief.source}};
    auto& [look, own] = named.document;
    if (source.starts_with(scene_prefix)) {
        TRY(look.scene, read_layer(source.substr(scene_prefix.size()), catalogue.scenes, brief));
    } else if (!source.empty()) {
        look.scene.reset();
        own.file.clear();
    }
    if (look.scene || !own.came_in_link()) look = on_another_picture(std::move(look));
    named.assets = brief.assets;
    RETURN_IF_FAILED(check_assets({look, brief.assets}));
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
        brief.files_read.emplace_back(source);
    }
    if (named.is_file && is_atlas_file(source)) {
        TRY(const auto atlas, read_atlas_file(source));
        TRY(named.name, find_atlas_picture(source, *atlas));
        own.atlas = AtlasFile(*atlas->sheet.json);
        brief.files_read.emplace_back(named.name);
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

Result<> read_sheet_flag(const std::string& text, Brief& brief) {
    std::error_code error;
    const std::string ending = lowercase(fs::path(text).extension().string());
    if (ending != ".json" && ending != ".xml" && !std::filesystem::is_regular_file(text, error)) {
        const Result<> set = set_output(brief.look, "sheet", text);
        return set ? set : fail("--sheet: ", set.error().message);
    }
    brief.look.sheet.reset();
    TRY(const auto atlas, read_atlas_file(brief.files_read.emplace_back(text)));
    brief.source.atlas = AtlasFile(*atlas->sheet.json);
    return {};
}

Result<> check_assets(const Brief& brief) {
    for (const AssetUse& use : hashed_assets(brief.look)) {
        if (use.param->type == Type::preset && use.layer->awaited_preset())
            return fail("a link does not hold a preset's files; give ", awaited_name(*use.layer),
                        " with --asset FILE");
        if (use.param->type == Type::preset || brief.assets.files.contains(use.name)) continue;
        return fail(use.layer->definition->id, ' ', quote(use.param->name),
                    ": the link leaves out the file ", use.name,
                    ", which was too large to travel; give it with --asset FILE");
    }
    return {};
}

}  // namespace afterglow
