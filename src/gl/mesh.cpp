#include "gl/mesh.hpp"

#include <numeric>

namespace afterglow::gl {

Mesh::Mesh(std::span<const std::byte> vertices, std::initializer_list<int> layout,
           std::span<const uint32_t> indices)
    : count_(static_cast<GLsizei>(indices.size())) {
    glBindVertexArray(array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.get());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(vertices), vertices.data(), GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.get());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size_bytes(), indices.data(), GL_STATIC_DRAW);

    const GLsizei stride = std::accumulate(layout.begin(), layout.end(), 0) * sizeof(float);
    GLuint location = 0;
    uintptr_t offset = 0;
    for (const int floats : layout) {
        glEnableVertexAttribArray(location);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer
        const auto* start = reinterpret_cast<const void*>(offset);
        glVertexAttribPointer(location++, floats, GL_FLOAT, GL_FALSE, stride, start);
        offset += floats * sizeof(float);
    }
    glBindVertexArray(0);
}

void Mesh::draw() const {
    glBindVertexArray(array_.get());
    glDrawElements(GL_TRIANGLES, count_, GL_UNSIGNED_INT, nullptr);
}

}  // namespace afterglow::gl
