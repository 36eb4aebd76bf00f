#include "support/rendering.hpp"

#include "look/link.hpp"
#include "platform/egl/headless_context.hpp"
#include "work/perform.hpp"

namespace afterglow {

Look look_of(std::string_view link) {
    ParsedLink parsed = ok(parse_link(link, builtin_catalogue()));
    if (!parsed.problems.empty()) throw std::runtime_error(parsed.problems[0]);
    return std::move(parsed.look);
}

Renderer& test_renderer(bool fuse) {
    struct Rig {
        std::unique_ptr<HeadlessContext> context = ok(HeadlessContext::create());
        InlineWorker worker;
        Renderer fused{builtin_catalogue(), worker, {true, gl::largest_texture()}};
        Renderer unfused{builtin_catalogue(), worker, {false, gl::largest_texture()}};
    };
    // Never destroyed: the driver may be gone by the time that statics are.
    static Rig* const rig = new Rig;
    return fuse ? rig->fused : rig->unfused;
}

Image render(const Look& look, const Image& source, bool fuse) {
    Job job(test_renderer(fuse));
    const Assets assets{source.empty() ? Picture{} : make_picture(source)};
    Image image = ok(render_image(job, look, assets, look.time.value_or(0)));
    if (const GLenum error = glGetError()) throw std::runtime_error(concat("GL error ", error));
    return image;
}

Image render(std::string_view link, const Image& source) { return render(look_of(link), source); }

Color render(std::string_view link, Color color) {
    return render(link, Image({1, 1}, color)).at(0, 0);
}

}  // namespace afterglow
