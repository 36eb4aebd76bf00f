// A picture that is painted in the letters of the garden's palette, and remembers them.
#pragma once

#include <functional>
#include <string>

#include "effect/pictures/pattern.hpp"
#include "image/image.hpp"

namespace afterglow {

class LetterCanvas {
public:
    /// Leaves a pixel as it is.
    static constexpr char keep = '.';

    Image image;

    explicit LetterCanvas(ivec2 size)
        : image({size.x, size.y}), size_(size), letters_(image.pixels().size(), keep) {}

    /// Gives each pixel of a rectangle the letter that `paint` picks from its place within it.
    void fill(ivec2 corner, ivec2 size, const std::function<char(ivec2)>& paint);

    /// The same, within an outline.
    void block(ivec2 corner, ivec2 size, const std::function<char(ivec2)>& paint);

    /// Darkens what is already there: a rectangle, or the ellipse within it.
    void shadow(ivec2 corner, ivec2 size, bool round = true);

    /// Stands a sprite with its top left corner at `corner`, and `color` for each X in it.
    void put(std::string_view rows, ivec2 corner, char color = keep);

    /// Makes a pixel light up once a cycle, at `phase` turns.
    void sparkle(ivec2 at, float phase);

    /// Clamped to the edges.
    [[nodiscard]] char letter(ivec2 at) const;

private:
    ivec2 size_;
    std::string letters_;
};

}  // namespace afterglow
