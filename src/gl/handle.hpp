// Ownership of GL objects. None may outlive its context, and all can be rebuilt from CPU data.
#pragma once

#include <GLES3/gl3.h>

#include <utility>

namespace afterglow::gl {

enum class Kind {
    texture,
    sampler,
    framebuffer,
    renderbuffer,
    buffer,
    vertex_array,
    shader,
    program
};

GLuint create(Kind kind);
void destroy(Kind kind, GLuint name);

template <Kind kind>
class Handle {
public:
    Handle() = default;
    explicit Handle(GLuint name) : name_(name) {}
    static Handle make() { return Handle(create(kind)); }

    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0) destroy(kind, name_);
    }

    [[nodiscard]] GLuint get() const { return name_; }

private:
    GLuint name_ = 0;
};

}  // namespace afterglow::gl
