#include "scene/garden/letter_canvas.hpp"

#include "scene/garden/sprites.hpp"

namespace afterglow {

void LetterCanvas::fill(ivec2 corner, ivec2 size, const std::function<char(ivec2)>& paint) {
    const ivec2 end = glm::min(corner + size, size_);
    for (int y = glm::max(corner.y, 0); y < end.y; ++y) {
        for (int x = glm::max(corner.x, 0); x < end.x; ++x) {
            const char letter = paint(ivec2(x, y) - corner);
            if (letter == keep) continue;
            image.at(x, y) = garden_color(letter);
            letters_[y * size_.x + x] = letter;
        }
    }
}

void LetterCanvas::block(ivec2 corner, ivec2 size, const std::function<char(ivec2)>& paint) {
    fill(corner - 1, size + 2, [](ivec2) { return 'k'; });
    fill(corner, size, paint);
}

void LetterCanvas::shadow(ivec2 corner, ivec2 size, bool round) {
    constexpr std::string_view light = "lmnwgtTbcu";
    constexpr std::string_view shade = "nddgGTbBuU";
    fill(corner, size, [&](ivec2 at) {
        if (round && glm::length((vec2(at) + 0.5F) / vec2(size) - 0.5F) > 0.5F) return keep;
        const size_t index = light.find(letter(corner + at));
        return index == light.npos ? keep : shade[index];
    });
}

void LetterCanvas::put(std::string_view rows, ivec2 corner, char color) {
    const auto lines = split(rows, ' ');
    fill(corner, ivec2(lines[0].size(), lines.size()), [&](ivec2 at) {
        const char typed = lines[at.y][at.x];
        return typed == 'X' ? color : typed;
    });
}

void LetterCanvas::sparkle(ivec2 at, float phase) {
    image.at(at.x, at.y).a = 1 + static_cast<int>(glm::fract(phase) * 253);
}

char LetterCanvas::letter(ivec2 at) const {
    const ivec2 inside = glm::clamp(at, ivec2(0), size_ - 1);
    return letters_[inside.y * size_.x + inside.x];
}

}  // namespace afterglow
