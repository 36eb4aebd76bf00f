#include "console/fit/stage.hpp"

#include <set>
#include <utility>

#include "console/check.hpp"
#include "console/fit/clip.hpp"
#include "console/notes.hpp"
#include "console/recognize.hpp"
#include "image/packing.hpp"
#include "palette/routines.hpp"

namespace afterglow {
namespace {

CellDither dither_named(std::string_view name, double strength) {
    using enum CellDither::Kind;
    const auto kind = name == "none"              ? none
                      : name == "gradients"       ? gradients
                      : name == "floyd-steinberg" ? diffusion
                                                  : pattern;
    return {kind, pattern_named(name), static_cast<float>(strength)};
}

ConsoleNotes notes_of(Verdict verdict) {
    ConsoleNotes notes{.budget = verdict.budget, .palettes = verdict.palettes};
    for (const CellFault& fault : verdict.cells) notes.faults.push_back(fault.cell);
    for (const std::string& fault : describe_faults(verdict)) notes.faults_text += fault + ".\n";
    notes.remark = describe_snapping(verdict);
    notes.picture = std::move(verdict.picture);
    return notes;
}

ConsoleNotes notes_of(Tiled picture, int budget) {
    std::set<int> used;
    for (const MapEntry& entry : picture.map) used.insert(entry.palette);
    ConsoleNotes notes{std::move(picture), budget, static_cast<int>(used.size())};
    if (std::ssize(notes.picture.tiles) > budget)
        notes.faults_text = describe_excess(notes.picture.tiles.size(), budget) + ".\n";
    return notes;
}

/// Without its frames. A value that the machine has no use for is ignored.
ConsoleRequest request_for(const ConsoleSettings& settings) {
    const Console& machine = *find_console(settings.machine).value_or(consoles()[0]);
    ConsoleRequest request{&machine, {}, std::max(settings.tiles, 1), settings.colors};
    if (settings.layer == "sprites" && machine.has_sprites()) request.frame = Size{};
    const Rules rules = request.rules();
    TileUse& use = request.use;
    use.is_map = settings.layer == "map";
    use.is_tall = settings.tall && request.frame && machine.has_tall_sprites;
    if (machine.is_bitmap()) return request;
    use.first_palette = std::clamp(settings.reserved, 0, rules.palettes - 1);
    use.first_tile = std::clamp(settings.first_tile, 0, rules.tiles - 2);
    if (use.is_tall) use.first_tile += use.first_tile % 2;
    return request;
}

/// What request_for() could not do as it was asked.
std::string describe_misuse(const ConsoleSettings& settings, const ConsoleRequest& request) {
    const Console& machine = *request.machine;
    if (settings.layer == "sprites" && !request.frame)
        return concat("The sprites of the ", machine.title,
                      " are not made of tiles, so this is a screen.\n");
    if (machine.background.palettes > 1 && settings.reserved > request.use.first_palette)
        return concat("At most ", request.use.first_palette,
                      " of its sub-palettes can be reserved.\n");
    if (!machine.is_bitmap() && settings.first_tile > request.use.first_tile)
        return concat("Its first tile can be at most ", request.use.first_tile, ".\n");
    return "";
}

FitOptions options_for(const ConsoleSettings& settings, const ConsoleRequest& request) {
    const bool takes_given = request.machine->background.palettes > 1;
    return {dither_named(settings.dither, settings.strength), settings.lock,
            settings.effort == "quick", static_cast<float>(settings.seams),
            takes_given ? settings.given : Palette{}};
}

/// The frames one below the other, and the request with their number. Each is filled up to whole
/// tiles, and so that no cell lies in two: a sprite with clear pixels, and a background with its
/// own last.
Image stack_frames(std::span<const Image> frames, ConsoleRequest& request) {
    const auto [width, height] = frames[0].size();
    const int count = request.use.frames = static_cast<int>(frames.size());
    const int step = count > 1 || request.frame ? request.rules().cell.height : tile_side;
    const Size padded{tiles_for({width, height}).width * tile_side,
                      (height + step - 1) / step * step};
    Image column = join_tiles({frames.begin(), frames.end()}, {1, count});
    if (request.frame) {
        request.frame = tiles_for(padded);
        column = without_key_color(std::move(column));
    }
    if (padded == frames[0].size()) return column;
    Image stacked({padded.width, padded.height * count});
    for (int y = 0; y < stacked.height(); ++y) {
        const int row = y % padded.height;
        for (int x = 0; x < padded.width; ++x) {
            if (!request.frame || (x < width && row < height))
                stacked.at(x, y) = column.at(
                    std::min(x, width - 1), y / padded.height * height + std::min(row, height - 1));
        }
    }
    return stacked;
}

}  // namespace

Bytes console_survey(std::span<Image> frames, ByteView /*unused*/,
                     const ConsoleSettings& settings) {
    ConsoleRequest request = request_for(settings);
    std::vector<Image> padded;
    for (const Image& frame : frames) padded.push_back(stack_frames({&frame, 1}, request));
    return pack_clip(fit_clip(padded, request, options_for(settings, request)));
}

Bytes console_stage(std::span<Image> frames, ByteView clip, const ConsoleSettings& settings) {
    ConsoleRequest request = request_for(settings);
    const FitOptions options = options_for(settings, request);
    const bool are_screens = !request.frame && !request.use.is_map;
    if (settings.check) {
        const Image stacked = are_screens ? frames[0] : stack_frames(frames, request);
        return pack_notes(notes_of(check_picture(stacked, request)));
    }

    ConsoleNotes notes;
    const Size size = frames[0].size();
    const size_t together = are_screens ? 1 : frames.size();
    for (size_t first = 0; first < frames.size(); first += together) {
        Image column = stack_frames(frames.subspan(first, together), request);
        notes = notes_of(clip.empty() ? fit_picture(column, request, options)
                                      : fit_frame(column, unpack_clip(clip), request, options),
                         request.budget());
        column = draw_tiled(notes.picture);
        const int height = column.height() / request.use.frames;
        for (int i = 0; i < request.use.frames; ++i)
            frames[first + i] = cut_rect(column, {0, i * height, size});
    }
    notes.faults_text += describe_misuse(settings, request);
    return pack_notes(notes);
}

}  // namespace afterglow
