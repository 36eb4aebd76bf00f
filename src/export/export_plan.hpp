// All that is decided about an export before a frame is drawn. The page's dialog, the window and
// the command line show and run the same plan, so none can promise what then fails.
#pragma once

#include "export/file.hpp"
#include "export/schedule.hpp"
#include "plan/plan.hpp"
#include "sheet/sheet.hpp"

namespace afterglow {

/// What is left out follows the source. A still is at the look's `time`.
struct ExportSettings {
    const ExportFormat* format = export_format_named("png");
    std::optional<double> fps;
    /// A part of the loop, in seconds. A source with frames of its own has been cut to it already.
    std::optional<double> start;
    std::optional<double> end;
    std::optional<int> plays;
    Packing packing;
    /// Larger frames are reduced to this.
    std::optional<int> longest_side;
    /// As in FileSpec. Each is ignored by a format that it does not suit.
    std::optional<int> quality;
    std::optional<int64_t> most_bytes;
    bool mute = false;
    Shrink shrink = Shrink::either;
};

struct SourceFacts {
    Size size;
    Motion motion;
    /// When a scene does something that does not repeat, such as a walk.
    std::optional<Span> action;
    /// `size` is then its frames'. Unless those play, the export is all of it.
    SharedSheet sheet;
    bool has_sound = false;
    /// Which of the file's or the sheet's frames each of the motion's is; or empty, if all play.
    std::vector<int> frames;
};

struct ExportPlan {
    FileSpec file;
    std::vector<Moment> moments;
    Framing framing;
    /// Whether the moments are to be taken in real time, dropping those that are missed.
    bool live = false;
    /// For a sheet that has JSON beside it: what that is to say.
    SharedSheet atlas;
};

/// `largest_side` is the GPU's texture limit.
Result<ExportPlan> plan_export(const Look& look, const SourceFacts& source,
                               const ExportSettings& settings, int largest_side = limits::side);

/// For a file whose name does not say: a WebP is a still if nothing moves.
const ExportFormat* suited_format(const ExportFormat* format, const Look& look,
                                  const Motion& source);

/// One setting to change.
struct Remedy {
    enum class Setting { scale, fps, max_side, end };

    Setting setting = Setting::scale;
    double value = 0;

    [[nodiscard]] std::string_view flag() const {
        return std::array{"--scale", "--fps", "--max-side", "--end"}.at(size_t(setting));
    }
};

/// The sides to offer as an export's longest, from the largest.
inline constexpr std::array usual_sides = {3840, 2560, 1920, 1280, 960, 640, 480, 320, 160};

/// The mildest change with which an export that was refused can be planned.
std::optional<Remedy> find_remedy(const Look& look, const SourceFacts& source,
                                  const ExportSettings& settings, int largest_side = limits::side);

/// The look's link without any picture, since a file holds only what is seen. Empty if it is too
/// long.
std::string link_for_file(const Look& look);

}  // namespace afterglow
