#include "support/rendering.hpp"

#include "look/link.hpp"
#include "platform/egl/headless_context.hpp"
#include "work/perform.hpp"

namespace afterglow {
namespace {

struct Rig {
    std::unique_ptr<HeadlessContext> context = ok(HeadlessContext::create());
    InlineWorker worker;
    Renderer fused{worker, {true, gl::largest_texture()}};
    Renderer unfused{worker, {false, gl::largest_texture()}};
};

/// Closes the context after the last test. By the time that statics are destroyed, the driver may
/// be gone. Left open, llvmpipe holds the last frames' textures by unaligned pointers, which
/// LeakSanitizer does not follow.
class Driver : public testing::Environment {
public:
    Rig& rig() { return rig_ ? *rig_ : *(rig_ = std::make_unique<Rig>()); }
    void TearDown() override { rig_.reset(); }

private:
    std::unique_ptr<Rig> rig_;
};

Driver* const driver = static_cast<Driver*>(testing::AddGlobalTestEnvironment(new Driver));

}  // namespace

Look look_of(std::string_view link) {
    ParsedLink parsed = ok(parse_link(link, builtin_catalogue()));
    if (!parsed.problems.empty()) throw std::runtime_error(parsed.problems[0]);
    return std::move(parsed.look);
}

Footage footage_of(Motion motion, const std::function<Image(int index)>& frame) {
    return {make_picture(frame(0)), std::move(motion),
            [frame](int i, const Footage::Reply& reply) { reply(frame(i)); }};
}

Renderer& test_renderer(bool fuse) {
    Rig& rig = driver->rig();
    return fuse ? rig.fused : rig.unfused;
}

Fitted fitted_to(const Look& look, Assets assets, Source source) {
    Renderer& renderer = test_renderer();
    return ok(fit_now(
        renderer, {{look, std::move(source)}, std::move(assets), renderer.options().largest_side}));
}

Image render(Job& job, const Look& look, Assets assets, double time) {
    Fitted fitted = fitted_to(look, std::move(assets));
    if (!fitted.fault.empty() || !fitted.too_large.empty())
        throw std::runtime_error(fitted.fault + fitted.too_large);
    return ok(render_image(job, std::move(fitted.look), std::move(fitted.assets), time));
}

Image render(const Look& look, const Image& source, bool fuse) {
    Job job(test_renderer(fuse));
    Image image = render(job, look, {source.empty() ? Picture{} : make_picture(source)},
                         look.time.value_or(0));
    if (const GLenum error = glGetError()) throw std::runtime_error(concat("GL error ", error));
    return image;
}

Image render(std::string_view link, const Image& source) { return render(look_of(link), source); }

Color render(std::string_view link, Color color) {
    return render(link, Image({1, 1}, color)).at(0, 0);
}

}  // namespace afterglow
