// Drawing the frames that a fit asks for. Like a job, it never blocks.
#pragma once

#include "fit/fit.hpp"
#include "render/job.hpp"

namespace afterglow {

class Surveyor {
public:
    explicit Surveyor(Renderer& renderer) : renderer_(renderer) {}

    /// Teaches the fitter one measurement. Another survey than the last drops that one.
    Result<bool> measure(const Survey& survey, Fitter& fitter);

    /// Measures all that the look needs. Nothing means: call again once the worker has replied.
    Result<std::optional<Fitted>> fit(const FitRequest& request, Fitter& fitter);

private:
    Result<bool> draw_frames(const Survey& survey);

    Renderer& renderer_;
    std::optional<Job> job_;
    uint64_t key_ = 0;
    size_t next_ = 0;
    std::vector<SurveyedFrame> frames_;
    Size source_;
    FuturePicture measurement_;
    /// The source's frames, so that the next survey need not wait for its decoder.
    std::vector<FuturePicture> decoded_;
};

/// All at once, for a renderer whose worker and decoders reply on the spot.
Result<Fitted> fit_now(Renderer& renderer, const FitRequest& request);

}  // namespace afterglow
