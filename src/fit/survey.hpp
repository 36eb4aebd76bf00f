// What an effect must be told of its input before it can draw: the colours for an "auto" palette,
// the main colour for a dye, the tones for @samples, a console's sub-palettes, or the grid of
// enlarged art. A trimmed sheet's layout needs the bounds of its frames' results in the same way. A
// survey says which frames to draw, and makes a measurement of them. render/surveyor.hpp does the
// drawing.
#pragma once

#include "plan/plan.hpp"
#include "work/assets.hpp"
#include "work/task.hpp"

namespace afterglow {

struct Survey {
    enum class Kind { colors, main_color, samples, screen, grid, bounds };

    Kind kind = Kind::colors;
    /// Of all that the measurement depends on.
    uint64_t key = 0;
    /// For a console: the task's words.
    std::vector<std::string> words;
    /// It gives what is to be measured.
    Look look;
    Framing framing;
    Assets assets;
    /// Spread over the part of the source that is in use.
    std::vector<Instant> instants;
};

/// Of the input of the effect at that place, or of the result, after the last. `source_id` tells
/// the source's part in use from others.
Survey make_survey(Survey::Kind kind, const Look& look, size_t place, Assets assets,
                   uint64_t source_id);

/// As much of one frame as its survey needs.
struct SurveyedFrame {
    Image image;
    /// How far its pixels lie from their mean, in levels.
    double contrast = 0;
    double time = 0;
    /// Of a whole sheet's frames.
    std::vector<PixelRect> shown;
};

SurveyedFrame digest(const Survey& survey, const Image& frame, double time);

/// The measurement. Frames that are
/// nearly blank count only if all are. `source` is the size of the frames that the look was given.
FuturePicture conclude(const Survey& survey, std::vector<SurveyedFrame> frames, Size source,
                       Worker& worker);

/// Writes a measurement into the look, for the effect at that place.
void record(Survey::Kind kind, const Picture& measurement, Look& look, size_t place);

}  // namespace afterglow
