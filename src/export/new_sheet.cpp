#include "export/new_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace afterglow {
namespace {

/// Each takes what has been drawn of its frames in their first lap. `origins` has the source's
/// frame for each of the sheet's.
std::vector<Tag> moved_tags(std::span<const Tag> tags, std::span<const int> origins) {
    std::map<int, std::vector<int>> places;
    for (int i = 0; i < std::ssize(origins); ++i) {
        std::vector<int>& run = places[origins[i]];
        if (run.empty() || run.back() == i - 1) run.push_back(i);
    }
    std::vector<Tag> moved;
    for (Tag tag : tags) {
        const std::vector<int> frames = std::exchange(tag.frames, {});
        for (size_t i = 0; i < frames.size(); ++i) {
            const std::vector<int>& run = places[frames[i]];
            const bool goes_back =
                i > 0 ? frames[i] < frames[i - 1] : frames.size() > 1 && frames[1] < frames[0];
            tag.frames.insert(tag.frames.end(), run.begin(), run.end());
            if (goes_back) std::reverse(tag.frames.end() - std::ssize(run), tag.frames.end());
        }
        if (!tag.frames.empty()) moved.push_back(std::move(tag));
    }
    return moved;
}

}  // namespace

Result<SharedSheet> new_sheet(const ExportPlan& plan, const SourceFacts& source, const Look& look,
                              const Plan& drawn) {
    const FileSpec& file = plan.file;
    const Motion& motion = source.motion;
    TRY(const FrameGrid cells, pack(file.size, file.frames, file.packing));
    Sheet sheet = sheet_of_cells(cells, file.frames);
    sheet.padding = look.frame_padding;
    if (source.sheet) sheet.json = source.sheet->json;

    const auto near = drawn.source_point({0, 0});
    const auto far = drawn.source_point({double(drawn.size.width), double(drawn.size.height)});
    std::vector<int> origins;
    for (int i = 0; i < file.frames; ++i) {
        SheetFrame& frame = sheet.frames[i];
        frame.duration_ms = plan.moments[i].delay_ms;
        const int shown = motion.frame_at(plan.moments[i].source_time);
        const int origin = source.frames.empty() ? shown : source.frames[shown];
        origins.push_back(origin);
        if (!sheet.json) continue;
        frame.origin = origin;
        if (look.output) continue;
        // Each frame has been drawn in the corner of one that is as large as the largest.
        const auto side = [&](int Size::* along, size_t axis) {
            const double end = source.sheet->frames[origin].size.*along + look.frame_padding;
            const double share = (end - near.at(axis)) / (far.at(axis) - near.at(axis));
            return std::clamp(int(std::ceil(share * file.size.*along - 1e-6)), 1, file.size.*along);
        };
        frame.size = frame.stored.size = {side(&Size::width, 0), side(&Size::height, 1)};
    }

    const std::string name = motion.cycles ? motion.tags[0].name : "";
    if (name.empty())
        sheet.tags = moved_tags(source.sheet ? source.sheet->tags : motion.tags, origins);
    // Phaser makes its animations from tags alone, and a look that moves needs all of its laps.
    const Tag whole =
        make_tag(name.empty() ? "all" : name, 0, file.frames - 1, Direction::forward, 0);
    if (sheet.tags.empty() || !std::ranges::is_sorted(origins)) {
        std::erase_if(sheet.tags, [&](const Tag& tag) { return tag.name == whole.name; });
        sheet.tags.insert(sheet.tags.begin(), whole);
    }
    return std::make_shared<Sheet>(std::move(sheet));
}

}  // namespace afterglow
