#include "render/surveyor.hpp"

namespace afterglow {

Result<bool> Surveyor::measure(const Survey& survey, Fitter& fitter) {
    if (std::exchange(key_, survey.key) != survey.key) {
        job_.emplace(renderer_);
        next_ = 0;
        frames_.clear();
        measurement_.reset();
        decoded_.resize(survey.instants.size());
    }
    if (!measurement_) {
        AWAIT(draw_frames(survey));
        job_.reset();
        measurement_ = conclude(survey, std::exchange(frames_, {}), source_, renderer_.worker());
    }
    if (!*measurement_) return false;
    key_ = 0;
    TRY(Picture measurement, **std::exchange(measurement_, {}));
    fitter.learn(survey.key, std::move(measurement));
    return true;
}

/// One that fails is left out. Its fault is told when it is drawn to be seen.
Result<bool> Surveyor::draw_frames(const Survey& survey) {
    constexpr int64_t most_decoded_pixels = 32'000'000;
    for (; next_ < survey.instants.size(); ++next_) {
        const auto [time, source_time] = survey.instants[next_];
        if (!job_->running())
            job_->start({survey.look, survey.assets, time, source_time, survey.framing});
        const Result<bool> drawn = job_->advance();
        if (!drawn) continue;
        if (!*drawn) return false;

        const Surface& result = job_->frame().result;
        frames_.push_back(result.target ? digest(survey, result.read(), time)
                                        : digest(survey, *result.picture.image, time));
        frames_.back().shown = job_->frame().shown;
        source_ = job_->frame().source.size();
        const bool keeps = !survey.look.scene && survey.assets.source.motion().length_ms() > 0 &&
                           source_.area() * std::ssize(decoded_) <= most_decoded_pixels;
        decoded_[next_] = keeps ? survey.assets.source.frame_at(source_time) : nullptr;
    }
    return true;
}

Result<std::optional<Fitted>> Surveyor::fit(const FitRequest& request, Fitter& fitter) {
    while (true) {
        Fitted fitted = fitter.fit(request);
        if (!fitted.survey) return fitted;
        TRY(const bool measured, measure(*fitted.survey, fitter));
        if (!measured) return std::nullopt;
    }
}

Result<Fitted> fit_now(Renderer& renderer, const FitRequest& request) {
    Fitter fitter;
    TRY(std::optional<Fitted> fitted, Surveyor(renderer).fit(request, fitter));
    if (!fitted) return fail("the worker has not replied");
    return std::move(*fitted);
}

}  // namespace afterglow
