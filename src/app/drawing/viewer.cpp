#include "app/drawing/viewer.hpp"

#include <algorithm>
#include <cmath>

#include "core/hash.hpp"
#include "effect/catalogue.hpp"

namespace afterglow {
namespace {

/// These shaders fail only if the context is lost, and then nothing is drawn anyway.
gl::Program engine_program(std::string_view path) {
    return {gl::covering_vertex_shader, builtin_source(path)};
}

Rect overlap(Rect a, Rect b) {
    const double x = std::max(a.x, b.x);
    const double y = std::max(a.y, b.y);
    return {x, y, std::min(a.x + a.width, b.x + b.width) - x,
            std::min(a.y + a.height, b.y + b.height) - y};
}

void set(const gl::Program& program, std::string_view name, double x, double y) {
    glUniform2f(program[name], static_cast<float>(x), static_cast<float>(y));
}

int whole(double length) { return static_cast<int>(std::lround(length)); }

Size size_of(Rect rect) { return {static_cast<int>(rect.width), static_cast<int>(rect.height)}; }

/// Makes `clip` of the screen the viewport. Returns what it shows of a picture at `placement`.
Window aim_at_screen(Rect placement, Rect clip, Size screen) {
    const int bottom = whole(clip.y + clip.height);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(whole(clip.x), screen.height - bottom, whole(clip.width), whole(clip.height));
    return {whole(clip.x - placement.x), whole(clip.y + clip.height - placement.y),
            whole(clip.width), -whole(clip.height)};
}

}  // namespace

Viewer::Viewer(Renderer& renderer)
    : renderer_(renderer),
      reducer_(engine_program("shaders/engine/reduce.frag")),
      presenter_(engine_program("shaders/engine/present.frag")) {}

void Viewer::reduce(const Surface& surface, Rect part, Size size, Surface& into) {
    const uint64_t signature = Signature().add(surface.signature).add(format_size(size)).value();
    if (into.signature == signature) return;
    const gl::Texture& texture = surface.texture(renderer_);
    into.prepare(size).bind();
    into.signature = signature;
    texture.bind(0);
    reducer_.use();
    set(reducer_, "u_corner", part.x, part.y);
    set(reducer_, "u_extent", part.width, part.height);
    set(reducer_, "u_box", part.width / size.width, part.height / size.height);
    gl::draw_covering_triangle();
}

void Viewer::draw(const Frame& frame, const View& view, Size screen, double pixel_ratio) {
    const Rect placement = view.placement();
    Rect after = placement;
    if (view.split) {
        Rect before = placement;
        before.width = std::round(placement.width * *view.split);
        after.x += before.width;
        after.width -= before.width;
        // A stack that crops changes the shape: the source then covers the same rectangle.
        const Size size = frame.source.size();
        const double zoom = std::max(placement.width / size.width, placement.height / size.height);
        Rect whole{0, 0, std::round(size.width * zoom), std::round(size.height * zoom)};
        whole.x = placement.x - std::round((whole.width - placement.width) / 2);
        whole.y = placement.y - std::round((whole.height - placement.height) / 2);
        draw_surface(frame.source, reduced_[1], whole, overlap(before, view.area()), screen,
                     pixel_ratio);
    }
    const Rect clip = overlap(after, view.area());
    // At 1:1 a new frame's last pass goes straight to the screen, and only as far as it is seen.
    PassDraw* last = frame.result.pass.get();
    if (last && last->is_pending() && !clip.empty() && size_of(placement) == frame.result.size() &&
        !std::exchange(last->shown, true)) {
        return last->draw(aim_at_screen(placement, clip, screen));
    }
    draw_surface(frame.result, reduced_[0], placement, clip, screen, pixel_ratio);
}

void Viewer::draw_surface(const Surface& surface, Surface& reduced, Rect placement, Rect clip,
                          Size screen, double pixel_ratio) {
    if (clip.empty()) return;
    const Size size = surface.size();
    const Size shown = size_of(placement);
    const bool smaller = shown.width < size.width;
    if (smaller) reduce(surface, {0, 0, double(size.width), double(size.height)}, shown, reduced);
    const gl::Texture& texture = (smaller ? reduced : surface).texture(renderer_);

    constexpr double square = 8;
    const Window window = aim_at_screen(placement, clip, screen);
    texture.bind(0);
    presenter_.use();
    set(presenter_, "u_corner", window.x, window.y);
    set(presenter_, "u_extent", window.width, window.height);
    set(presenter_, "u_size", texture.size().width, texture.size().height);
    set(presenter_, "u_zoom", placement.width / texture.size().width,
        placement.height / texture.size().height);
    glUniform1f(presenter_["u_square"], static_cast<float>(whole(square * pixel_ratio)));
    gl::draw_covering_triangle();
}

}  // namespace afterglow
