#include "platform/cli/studio.hpp"

#include "image/resample.hpp"

namespace afterglow {

Studio::Studio(int texture_limit) : texture_limit_(texture_limit) {
    job_.emplace(renderer_.emplace(worker_));
}

void Studio::warm_up(const Look& look, Assets assets) {
    constexpr Size stand_in{16, 16};
    constexpr int64_t most_pixels = 1 << 18;
    const auto plan = make_plan(look, stand_in, 0);
    if (!plan) return;
    assets.source = make_picture(Image(stand_in, rgb(0x808080)));
    // Any failure comes again with the real picture.
    if (plan->size.area() <= most_pixels) {
        std::ignore = render(look, std::move(assets), 0);
    } else if (plan->needs_gpu()) {
        std::ignore = provide_gpu();
    }
}

Result<Rendered> Studio::render(const Look& look, Assets assets, double time, Source source) {
    bool needs_gpu = look.scene.has_value();
    if (!needs_gpu) {
        TRY(assets.source, **renderer_->tables().source(assets));
        TRY(const Plan plan, make_plan(look, assets.source.image->size(), time));
        needs_gpu = plan.needs_gpu();
    }
    Rendered rendered;
    if (needs_gpu) {
        RETURN_IF_FAILED(provide_gpu());
        last_reduced_ = std::exchange(reduced_, {});
        const uint64_t original = std::exchange(assets.source, fitted(assets.source)).id;
        if (assets.source.id != original) rendered.reduced = assets.source.image->size();
        for (auto& [name, picture] : assets.files) picture = fitted(picture);
    }
    job_->start(look, std::move(assets), time);
    RETURN_IF_FAILED(job_->advance());
    if (source == Source::released) job_->release_source();

    const Surface& result = job_->frame().result;
    rendered.image = result.target ? std::make_shared<Image>(result.read()) : result.picture.image;
    rendered.palette = job_->frame().palette;
    if (needs_gpu && glGetError() == GL_OUT_OF_MEMORY) {
        return fail("the GPU ran out of memory; use a smaller picture or scale");
    }
    return rendered;
}

Result<> Studio::provide_gpu() {
    if (context_) return {};
    TRY(context_, HeadlessContext::create());
    texture_limit_ = std::min(texture_limit_, gl::largest_texture());
    job_.reset();
    job_.emplace(renderer_.emplace(worker_, PlanOptions{.largest_side = texture_limit_}));
    return {};
}

Picture Studio::fitted(const Picture& picture) {
    if (!picture) return picture;
    const Size size = fit_within(picture.image->size(), {texture_limit_, texture_limit_});
    if (size == picture.image->size()) return picture;
    const auto known = last_reduced_.find(picture.id);
    return reduced_[picture.id] = known != last_reduced_.end()
                                      ? known->second
                                      : make_picture(reduce(*picture.image, size));
}

}  // namespace afterglow
