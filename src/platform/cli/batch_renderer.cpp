#include "platform/cli/batch_renderer.hpp"

#include <algorithm>

#include "platform/cli/look_flags.hpp"

namespace afterglow {

void BatchRenderer::warm_up(const Look& look, Assets assets) {
    constexpr Size stand_in{16, 16};
    constexpr int64_t most_pixels = 1 << 18;
    assets.source = make_picture(Image(stand_in, rgb(0x808080)));
    // Any failure comes again with the real picture.
    Fitted fitted = Fitter().fit({{look}, std::move(assets)});
    const auto plan = make_plan(fitted.look, stand_in, 0);
    const auto is_small = [](const Pass& pass) { return pass.size().area() <= most_pixels; };
    if (!plan || !provide_for(fitted, false) || !std::ranges::all_of(plan->passes, is_small))
        return;
    const TimeLimit limit = limit_time();
    Job job(renderer());
    std::ignore = render_image(job, std::move(fitted.look), std::move(fitted.assets), 0);
}

Result<Fitted> BatchRenderer::fit(FitRequest request, bool reduces, bool allow_heavy,
                                  bool own_source) {
    Fitter fitter;
    const Fitted rough = fitter.fit(request);
    if (!rough.fault.empty()) return fail(rough.fault);
    // Measuring draws frames too.
    if (rough.survey && !allow_heavy)
        RETURN_IF_FAILED(refuse_if_heavy(rough.survey->look, workload_of(rough, 1, own_source)));
    RETURN_IF_FAILED(provide_for(rough, reduces));
    request.largest_side = renderer().options().largest_side;

    Surveyor surveyor(renderer());
    while (true) {
        const auto step = [&] {
            const TimeLimit limit = limit_time();
            return surveyor.fit(request, fitter);
        };
        TRY(std::optional<Fitted> fitted, step());
        if (fitted && !fitted->too_large.empty()) return fail(fitted->too_large);
        if (fitted) return std::move(*fitted);
        wait();
    }
}

Result<> BatchRenderer::provide_for(const Fitted& fitted, bool reduces) {
    // A plan that fails is reported when it is made for use.
    const Look& look = fitted.look;
    const bool needs_gpu =
        make_plan(look, fitted.source_size, look.time.value_or(0)).value_or(Plan{}).needs_gpu();
    return look.scene || look.output || reduces || needs_gpu ? provide_gpu() : Result<>();
}

void BatchRenderer::wait() {
    news_.wait(false);
    news_ = false;
    decoding_.deliver();
}

Result<> BatchRenderer::provide_gpu() {
    if (context_) return {};
    TRY(context_, HeadlessContext::create());
    renderer_.emplace(worker_,
                      PlanOptions{.largest_side = std::min(texture_limit_, gl::largest_texture())});
    return {};
}

}  // namespace afterglow
