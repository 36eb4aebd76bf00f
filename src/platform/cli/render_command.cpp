// `afterglow render`: turns flags into a list of exports, and works through it.
#include <algorithm>
#include <deque>
#include <future>
#include <thread>

#include "core/limits.hpp"
#include "effect/carried.hpp"
#include "export/byte_count.hpp"
#include "image/format.hpp"
#include "look/link.hpp"
#include "platform/cli/commands.hpp"
#include "platform/cli/export.hpp"
#include "platform/cli/heap.hpp"
#include "platform/files/effect_folder.hpp"
#include "platform/files/input_file.hpp"
#include "platform/media/open_footage.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

bool holds_picture(const fs::path& path) {
    const Result<Bytes> start = read_start(path, identifying_bytes);
    if (!start) return true;  // to be named as a failure
    return is_meant_as_picture(path.filename().string(), *start);
}

/// The sources, with each folder replaced by the pictures directly in it.
Result<std::vector<std::string>> expand_folders(const std::vector<std::string>& sources,
                                                const Destination& destination) {
    std::vector<std::string> expanded;
    for (const std::string& source : sources) {
        std::error_code error;
        if (!fs::is_directory(source, error)) {
            expanded.push_back(source);
            continue;
        }
        if (!destination.is_folder)
            return fail(quote_path(source),
                        ": this is a folder; name a file in it, or end -o in /");
        std::set<std::string> files;
        for (const fs::directory_entry& entry : fs::directory_iterator(source, error)) {
            const bool hidden = entry.path().filename().string().starts_with('.');
            if (!hidden && entry.is_regular_file(error) && holds_picture(entry))
                files.insert(entry.path());
        }
        if (files.empty())
            return fail(quote_path(source),
                        ": no picture was found in this folder; name one that has some");
        expanded.insert(expanded.end(), files.begin(), files.end());
    }
    return expanded;
}

/// Says what the link in a PNG will lack. `warned` keeps a batch from saying the same for every
/// file.
void warn_about_link(const Look& look, std::set<std::string>& warned) {
    const auto warn_once = [&warned](const std::string& message) {
        if (warned.insert(message).second) warn(message);
    };
    if (link_for_file(look).empty()) {
        warn_once(concat("no link is saved in the PNG, since it would be over the limit of ",
                         limits::link_bytes / 1024, " kB"));
        return;
    }
    for (const Layer& effect : look.effects) {
        const Definition& definition = *effect.definition;
        if (definition.role(Role::preset) || !definition.packed.empty() ||
            !text_to_carry(definition))
            continue;
        warn_once(
            concat(definition.id,
                   ": the link saved in the PNG cannot carry this effect; send its file along"));
    }
    const Look fitted = fit_to_link(look);
    for (const AssetUse& use : hashed_assets(fitted)) {
        // A preset never travels, so there is nothing to be told.
        if (use.param->type == Type::preset) continue;
        warn_once(concat(use.layer->definition->id, ' ', quote(use.param->name),
                         ": the link saved in the PNG leaves out this file, which is ",
                         use.param->is_private ? "private" : "too large to travel",
                         "; send it along"));
    }
}

/// Flags that can do nothing for these sources or this format. Each warning names the flag that
/// would do what was probably meant.
void warn_about_idle_flags(const RenderFlags& flags, const ExportFormat* format,
                           std::span<const Export> items) {
    const auto is_given = [&](const char* name) { return flags.look.settings.contains(name); };
    const auto scenes = std::ranges::count_if(
        items, [](const Export& item) { return item.source.document.look.scene.has_value(); });
    const auto idle = [&](bool is_idle, std::string_view flag, std::string_view where,
                          std::string_view instead) {
        if (is_idle) warn(concat("--", flag, " does nothing ", where, "; ", instead));
    };
    idle(is_given("size") && scenes == 0, "size", "for a picture, since it is a scene's resolution",
         "for a result of that size, give --output-size");
    idle(is_given("scale") && is_given("output"), "scale",
         "beside --output-size, which chooses the scale",
         "for larger cells, give --set pixelate,blocks:N");
    idle(!flags.tag.empty() && scenes == std::ssize(items), "tag", "for a scene",
         "choose a part of it with --start and --end");
    idle(is_given("time") && !format->is_still(), "time", "for a file that moves",
         "to begin later, give --start");
    idle(flags.fps && format->is_still(), "fps", "for a still",
         "choose its moment with --time, or give --format gif");
    idle((flags.play_once || flags.plays) && format->kind != ExportFormat::animation,
         flags.play_once ? "once" : "plays", "for this format", "give --format gif, webp or apng");
    idle(flags.mute && format->kind != ExportFormat::video, "mute", "for a file without sound",
         "it is for --format mp4 and webm");
    idle(flags.packing.columns > 0 && format->kind != ExportFormat::sheet, "columns",
         "for this format", "give --format sheet");
    idle(is_given("background") && !format->is_opaque, "background",
         "for a format that keeps clear pixels", "it is for --format jpeg, mp4 and webm");
    idle(!flags.shrink.empty() && !flags.max_size, "shrink", "without a limit", "give --max-size");
}

/// An empty source stands for the link's own.
Result<std::vector<Export>> read_items(const std::vector<std::string>& sources,
                                       const Destination& destination, const Catalogue& catalogue,
                                       ParsedFlags& parsed) {
    std::vector<Export> items;
    std::vector<std::string> stems;
    std::set<std::string> warned;
    for (const std::string& source : sources) {
        Export item;
        TRY(item.source, read_source(source, catalogue, parsed));
        Look& look = item.source.document.look;
        if (destination.format->carries_link) warn_about_link(look, warned);
        const std::string stem =
            source == "-" ? "stdin" : fs::path(item.source.name).stem().string();
        if (const auto& variants = parsed.variants) {
            for (const auto& [name, colors] : variants->palettes) {
                look.effects[variants->effect].tracks[variants->param] = {{colors}};
                stems.push_back(concat(stem, '-', name));
                items.push_back(item);
            }
        } else {
            stems.push_back(stem);
            items.push_back(std::move(item));
        }
    }
    const std::vector<fs::path> paths = output_paths(destination, stems);
    for (size_t i = 0; i < items.size(); ++i) {
        items[i].out = paths[i];
        if (destination.is_folder && paths[i].stem() != stems[i]) {
            warn(concat(quote_path(items[i].source.name), ": another ",
                        parsed.variants ? "variant" : "source",
                        " has the same name, so this one goes to ", quote_path(paths[i])));
        }
    }
    return items;
}

/// How many pictures like this one to encode at once: one for each core, if they are not huge.
size_t threads_for(const Picture& picture) {
    constexpr int64_t most_pixels = 64'000'000;
    const int64_t cores = std::clamp(std::thread::hardware_concurrency(), 2U, 8U);
    return picture ? std::clamp<int64_t>(most_pixels / picture.image->size().area(), 1, cores) : 1;
}

/// Renders on this thread, with the next files being decoded and the last ones encoded on others.
/// Returns each item's result.
std::vector<Result<>> export_all(const std::vector<Export>& items, BatchRenderer& batch,
                                 const ExportOptions& options) {
    size_t threads = 2;
    std::vector<Result<>> results(items.size());
    std::deque<std::future<Result<Footage>>> decoding;
    std::deque<std::pair<size_t, std::unique_ptr<FileSink>>> encoding;
    const bool stills = options.settings.format->is_still();
    const auto leave_encoding = [&](size_t most) {
        for (; encoding.size() > most; encoding.pop_front())
            results[encoding[0].first] = finish_export(batch, *encoding[0].second);
    };
    const auto run = [&](size_t i) -> Result<> {
        auto decoded = decoding[0].get();
        decoding.pop_front();
        RETURN_IF_FAILED(decoded);
        threads = threads_for(decoded->first());
        // The export gets the only hold on the picture, and frees it as soon as it can.
        Export job = items[i];
        if (job.source.is_file) job.source.assets.source = std::move(*decoded);
        TRY(auto sink, start_export(batch, std::move(job), options));
        encoding.emplace_back(i, std::move(sink));
        return {};
    };

    Progress progress(stills ? items.size() : 0, "pictures");
    for (size_t i = 0, next = 0; i < items.size(); ++i) {
        progress.show(i);
        for (; next < items.size() && next <= i + (threads + 1) / 2; ++next) {
            decoding.push_back(
                std::async(std::launch::async, [&source = items[next].source, &batch] {
                    return source.is_file ? open_footage(source.name, batch.decoding(), warn)
                                          : Footage{};
                }));
        }
        // A file that is small, or is refused from its header, leaves no wait worth filling.
        if (i == 0 &&
            decoding[0].wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout &&
            items[0].source.is_file) {
            batch.warm_up(items[0].source.document.look, items[0].source.assets);
        }
        results[i] = run(i);
        leave_encoding(stills ? threads : 0);
    }
    leave_encoding(0);
    return results;
}

Result<ExportSettings> read_settings(const RenderFlags& flags, const ExportFormat* format) {
    ExportSettings settings{.format = format,
                            .plays = flags.play_once ? 1 : flags.plays,
                            .packing = flags.packing,
                            .longest_side = flags.max_side,
                            .quality = flags.quality,
                            .mute = flags.mute,
                            .shrink = shrink_named(flags.shrink)};
    if (flags.max_size) {
        const auto bytes = parse_byte_count(*flags.max_size);
        if (!bytes) return fail("--max-size: ", bytes.error().message);
        settings.most_bytes = *bytes;
    }
    const auto read = [](std::string_view flag, const std::optional<std::string>& text, double min,
                         double max) -> Result<std::optional<double>> {
        if (!text) return std::nullopt;
        const auto value = parse_value({.type = Type::number, .min = min, .max = max}, *text);
        if (!value) return fail(flag, ": ", value.error().message);
        return std::get<double>(*value);
    };
    constexpr double day = 86'400;
    TRY(settings.fps, read("--fps", flags.fps, 0.1, 240));
    TRY(settings.start, read("--start", flags.start, 0, day));
    TRY(settings.end, read("--end", flags.end, 0, day));
    if (settings.end && settings.start >= settings.end)
        return fail("--start ", *settings.start, " is not before --end ", *settings.end,
                    "; both count from the beginning");
    return settings;
}

Result<> render_all(const RenderFlags& flags, const Destination& destination,
                    const Catalogue& catalogue, ParsedFlags parsed) {
    ExportOptions options{.allow_heavy = flags.look.allow_heavy,
                          .spares_foreign = destination.is_folder && !flags.overwrite};
    TRY(options.settings, read_settings(flags, destination.format));
    parsed.source.tag = flags.tag;
    parsed.source.cut = {options.settings.start, options.settings.end};
    TRY(std::vector<std::string> sources, expand_folders(flags.sources, destination));
    if (sources.empty()) sources.emplace_back();
    TRY(const std::vector<Export> items, read_items(sources, destination, catalogue, parsed));
    warn_about_idle_flags(flags, destination.format, items);
    for (const fs::path& path : parsed.files_read) options.inputs->add(path);

    NewFolders folders;
    if (destination.is_folder) RETURN_IF_FAILED(folders.make(destination.path));

    BatchRenderer batch(flags.texture_limit, parsed.time_limit);
    const std::vector<Result<>> results = export_all(items, batch, options);
    if (results.size() == 1) return results[0];
    // A source's fault is that of all its variants, and is said once.
    std::set<std::string> said;
    const auto failures = std::ranges::count_if(results, [&](const Result<>& result) {
        if (!result && (!parsed.variants || said.insert(result.error().message).second))
            report(result);
        return !result;
    });
    if (failures > 0)
        return fail(failures, " of ", results.size(), parsed.variants ? " variants" : " sources",
                    " failed");
    return {};
}

Result<Destination> check_usage(const RenderFlags& flags) {
    TRY(Destination destination, read_destination(flags.out, flags.format));
    if (const auto still = destination.format->still_format;
        !still.empty() && flags.look.settings.contains("time"))
        destination.format = export_format_named(still);
    if (flags.max_size && !destination.format->can_fit)
        return fail(
            "--max-size is for a GIF, a WebP or a video; choose one of those, or give --max-side");
    if (flags.quality && destination.format->quality == ExportFormat::lossless)
        return fail("--quality is for a JPEG, a WebP, a GIF or a video; choose one of those");
    if (flags.sources.size() > 1 && !destination.is_folder) {
        return fail(flags.sources.size(), " sources cannot all go to ", quote_path(flags.out),
                    "; end -o in / for a folder");
    }
    if (destination.format->is_still() && (flags.start || flags.end))
        return fail("a still has no --start or --end; choose its moment with --time");
    if (destination.format->kind != ExportFormat::sheet &&
        flags.packing.padding + flags.packing.extrusion > 0)
        return fail("--padding and --extrude are for a new sheet; give --format sheet");
    if (std::ranges::count(flags.sources, "-") > 1)
        return fail("the standard input can be read only once; give - once");
    if (std::ranges::count(flags.sources, "") > 0)
        return fail("a source's name is empty; name a file");
    return destination;
}

Result<> check_variants(const RenderFlags& flags, const Destination& destination) {
    if (!destination.is_folder) {
        return fail("a folder of palettes gives a file for each, and they cannot all go to ",
                    quote_path(flags.out), "; end -o in / for a folder");
    }
    if (std::ranges::count(flags.sources, "-") > 0)
        return fail("the standard input can be read only once, not for each palette; name a file");
    return {};
}

}  // namespace

Status run_render(const RenderFlags& flags) {
    tune_heap();
    handle_signals();
    const auto destination = check_usage(flags);
    if (!destination) return report(tl::unexpected(destination.error()), Status::bad_usage);

    Status on_failure = Status::failed;
    const Result<> result = [&]() -> Result<> {
        TRY(const Catalogue catalogue, load_catalogue_with(flags.look.effects_folder));
        TRY(ParsedFlags parsed, parse_look_flags(flags.look, catalogue));
        if (flags.sheet) RETURN_IF_FAILED(read_sheet_flag(*flags.sheet, parsed));
        if (flags.sources.empty() && !parsed.look.scene && !parsed.assets.source) {
            on_failure = Status::bad_usage;
            return fail(
                "there is no source; name a file or a scene:ID, or give a link that has one");
        }
        if (parsed.variants) {
            const Result<> usable = check_variants(flags, *destination);
            if (!usable) on_failure = Status::bad_usage;
            RETURN_IF_FAILED(usable);
        }
        return render_all(flags, *destination, catalogue, std::move(parsed));
    }();
    return report(result, on_failure);
}

}  // namespace afterglow
