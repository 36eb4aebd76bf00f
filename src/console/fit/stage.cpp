#include "console/fit/stage.hpp"

#include <set>
#include <utility>

#include "console/check.hpp"
#include "console/fit/clip.hpp"
#include "console/notes.hpp"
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
    notes.picture = std::move(verdict.picture);
    return notes;
}

ConsoleNotes notes_of(Tiled picture, int budget) {
    std::set<int> used;
    for (const MapEntry& entry : picture.map) used.insert(entry.palette);
    return {std::move(picture), budget, static_cast<int>(used.size())};
}

Size whole_tiles(Size size) { return tiles_for(size).times(tile_side); }

ConsoleRequest request_for(Size frame, std::string_view machine, std::string_view layer, int tiles,
                           const Palette& custom) {
    ConsoleRequest request{
        find_console(machine).value_or(consoles()[0]), {}, std::max(tiles, 1), custom};
    if (layer == "sprites" && request.machine->has_sprites()) request.frame = tiles_for(frame);
    return request;
}

}  // namespace

Bytes console_survey(std::span<Image> frames, ByteView /*unused*/, std::string_view machine,
                     std::string_view layer, bool /*only_checks*/, int tiles,
                     std::string_view dither, double strength, const Palette& locked,
                     const Palette& custom, std::string_view effort) {
    const Size size = frames[0].size();
    std::vector<Image> padded(frames.size(), Image(whole_tiles(size)));
    for (size_t i = 0; i < frames.size(); ++i) copy_rect(frames[i], {0, 0, size}, padded[i], 0, 0);
    return pack_clip(fit_clip(padded, request_for(size, machine, layer, tiles, custom),
                              {dither_named(dither, strength), locked, effort == "quick"}));
}

Bytes console_stage(std::span<Image> frames, ByteView clip, std::string_view machine,
                    std::string_view layer, bool only_checks, int tiles, std::string_view dither,
                    double strength, const Palette& locked, const Palette& custom,
                    std::string_view effort) {
    const Size size = frames[0].size();
    const Size padded = whole_tiles(size);
    const ConsoleRequest request = request_for(size, machine, layer, tiles, custom);
    const FitOptions options{dither_named(dither, strength), locked, effort == "quick"};

    ConsoleNotes notes;
    const size_t together = request.frame ? frames.size() : 1;
    for (size_t first = 0; first < frames.size(); first += together) {
        Image column({padded.width, padded.height * static_cast<int>(together)});
        for (int i = 0; std::cmp_less(i, together); ++i)
            copy_rect(frames[first + i], {0, 0, size}, column, 0, i * padded.height);
        if (only_checks)
            return pack_notes(notes_of(check_picture(request.frame ? column : frames[0], request)));

        notes = notes_of(clip.empty() ? fit_picture(column, request, options)
                                      : fit_frame(column, unpack_clip(clip), request, options),
                         request.budget());
        column = draw_tiled(notes.picture);
        for (int i = 0; std::cmp_less(i, together); ++i)
            frames[first + i] = cut_rect(column, {0, i * padded.height, size});
    }
    return pack_notes(notes);
}

}  // namespace afterglow
