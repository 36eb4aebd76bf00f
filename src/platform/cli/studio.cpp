#include "platform/cli/studio.hpp"

#include <algorithm>

namespace afterglow {

void Studio::warm_up(const Look& look, Assets assets) {
    constexpr Size stand_in{16, 16};
    constexpr int64_t most_pixels = 1 << 18;
    assets.source = make_picture(Image(stand_in, rgb(0x808080)));
    // Any failure comes again with the real picture.
    const auto plan = make_plan(look, stand_in, 0);
    const auto renderer = renderer_for(look, assets.source);
    const auto is_small = [](const Pass& pass) { return pass.size().area() <= most_pixels; };
    if (!plan || !renderer || !std::ranges::all_of(plan->passes, is_small)) return;
    const TimeLimit limit = limit_time();
    Job job(**renderer);
    std::ignore = render_image(job, look, std::move(assets), 0);
}

Result<Renderer*> Studio::renderer_for(const Look& look, const Footage& source, bool reduces) {
    // A plan that fails is reported when it is made for use.
    const Size size = source_facts(look, source, limits::side).size;
    const bool needs_gpu =
        make_plan(look, size, look.time.value_or(0)).value_or(Plan{}).needs_gpu();
    if (look.scene || reduces || needs_gpu) RETURN_IF_FAILED(provide_gpu());
    return &*renderer_;
}

void Studio::wait() {
    news_.wait(false);
    news_ = false;
    decoding_.deliver();
}

Result<> Studio::provide_gpu() {
    if (context_) return {};
    TRY(context_, HeadlessContext::create());
    renderer_.emplace(worker_,
                      PlanOptions{.largest_side = std::min(texture_limit_, gl::largest_texture())});
    return {};
}

}  // namespace afterglow
