#include "gl/driver.hpp"

#include "gl/handle.hpp"

namespace afterglow::gl {
namespace {

// Chromium calls every renderer "WebKit WebGL", except through WEBGL_debug_renderer_info.
constexpr GLenum unmasked_renderer = 0x9246;

bool says(GLenum topic, std::string_view words) {
    const auto* text = reinterpret_cast<const char*>(glGetString(topic));
    return text && std::string_view(text).find(words) != std::string_view::npos;
}

}  // namespace

bool has_extension(std::string_view part_of_name) { return says(GL_EXTENSIONS, part_of_name); }

bool draws_half_floats() {
    return has_extension("EXT_color_buffer_half_float") || has_extension("EXT_color_buffer_float");
}

bool renderer_is(std::string_view part_of_name) {
    const bool masked = has_extension("WEBGL_debug_renderer_info");
    return says(masked ? unmasked_renderer : GL_RENDERER, part_of_name);
}

}  // namespace afterglow::gl
