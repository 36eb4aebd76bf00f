#include "export/new_sheet.hpp"

#include <map>

namespace afterglow {
namespace {

/// Those whose frames all have a new place.
std::vector<Tag> moved_tags(std::span<const Tag> tags, const std::map<int, int>& places) {
    std::vector<Tag> moved;
    for (Tag tag : tags) {
        const auto is_kept = [&](int frame) { return places.contains(frame); };
        if (tag.frames.empty() || !std::ranges::all_of(tag.frames, is_kept)) continue;
        for (int& frame : tag.frames) frame = places.at(frame);
        moved.push_back(std::move(tag));
    }
    return moved;
}

}  // namespace

Result<SharedSheet> new_sheet(const ExportPlan& plan, const SourceFacts& source, int padding) {
    const FileSpec& file = plan.file;
    const Motion& motion = source.motion;
    TRY(const Cells cells, pack(file.size, file.frames, file.packing));
    Sheet sheet = sheet_of_cells(cells, file.frames);
    sheet.padding = padding;
    if (source.sheet) sheet.json = source.sheet->json;

    std::map<int, int> places;
    for (int i = 0; i < file.frames; ++i) {
        SheetFrame& frame = sheet.frames[i];
        frame.duration_ms = plan.moments[i].delay_ms;
        const int shown = motion.frame_at(plan.moments[i].source_time);
        const int origin = source.frames.empty() ? shown : source.frames[shown];
        places.emplace(origin, i);
        if (!sheet.json) continue;
        frame.origin = origin;
        // Each frame has been drawn in the corner of one that is as large as the largest.
        const auto side = [&](int Size::* axis) {
            const int64_t own = source.sheet->frames[origin].size.*axis + 2 * padding;
            const int largest = source.size.*axis + 2 * padding;
            return std::min<int>((own * (file.size.*axis) + largest - 1) / largest,
                                 file.size.*axis);
        };
        frame.size = frame.stored.size = {side(&Size::width), side(&Size::height)};
    }

    const std::string name = motion.cycles ? motion.tags[0].name : "";
    if (name.empty())
        sheet.tags = moved_tags(source.sheet ? source.sheet->tags : motion.tags, places);
    // Phaser makes its animations from tags alone.
    if (sheet.tags.empty())
        sheet.tags = {
            make_tag(name.empty() ? "all" : name, 0, file.frames - 1, Direction::forward, 0)};
    return std::make_shared<Sheet>(std::move(sheet));
}

}  // namespace afterglow
