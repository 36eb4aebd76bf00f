// Indexed triangles on the GPU.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

#include "gl/handle.hpp"

namespace afterglow::gl {

class Mesh {
public:
    /// Each vertex is a run of floats: `layout[i]` of them for the attribute at location i.
    Mesh(std::span<const std::byte> vertices, std::initializer_list<int> layout,
         std::span<const uint32_t> indices);

    /// Leaves its vertex array bound.
    void draw() const;

private:
    Handle<Kind::vertex_array> array_ = Handle<Kind::vertex_array>::make();
    Handle<Kind::buffer> vertices_ = Handle<Kind::buffer>::make();
    Handle<Kind::buffer> indices_ = Handle<Kind::buffer>::make();
    GLsizei count_;
};

}  // namespace afterglow::gl
