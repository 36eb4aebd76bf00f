// The distinct colours of a picture.
#pragma once

#include <array>
#include <bit>
#include <optional>
#include <vector>

#include "image/image.hpp"

namespace afterglow {

/// How many colours can be seen. Clear pixels are left out, and alpha is otherwise ignored.
int count_colors(const Image& image);

/// Whether its pixels, alpha included, have no more values than `most`, which is up to 256.
bool has_at_most(int most, const Image& image);

/// Those colours, opaque and in reading order, if there are at most 256.
std::optional<std::vector<Color>> list_colors(const Image& image);

/// Numbers up to 256 colours in the order in which they are first met.
class ColorTable {
public:
    ColorTable() { numbers_.fill(-1); }

    /// The colour's number, or -1 if it is new and the table is full.
    int add(Color color) {
        const size_t slot = slot_of(color);
        if (numbers_[slot] < 0 && colors_.size() < 256) [[unlikely]] {
            keys_[slot] = std::bit_cast<uint32_t>(color);
            numbers_[slot] = static_cast<int16_t>(colors_.size());
            colors_.push_back(color);
        }
        return numbers_[slot];
    }

    /// The colour's number, or -1.
    [[nodiscard]] int find(Color color) const { return numbers_[slot_of(color)]; }

    [[nodiscard]] const std::vector<Color>& colors() const { return colors_; }

private:
    // So sparse that the first probe nearly always hits, and its branch is predicted.
    static constexpr int slot_bits = 12;
    static constexpr size_t slots = size_t{1} << slot_bits;

    [[nodiscard]] size_t slot_of(Color color) const {
        const auto key = std::bit_cast<uint32_t>(color);
        size_t slot = key * 0x9e3779b1U >> (32 - slot_bits);
        while (keys_[slot] != key && numbers_[slot] >= 0) slot = (slot + 1) % slots;
        return slot;
    }

    std::array<uint32_t, slots> keys_{};
    std::array<int16_t, slots> numbers_;
    std::vector<Color> colors_;
};

/// A picture as one byte a pixel. It is cut into strips of whole rows, which are made side by side.
struct Indexed {
    struct Strip {
        int top = 0;
        std::vector<Color> colors;
        Bytes indices;  ///< into the strip's own colours
    };

    std::vector<Color> colors;  ///< those of all strips
    std::vector<Strip> strips;
};

/// Whether clear pixels keep the colours hidden under them, or all become clear black.
enum class Hidden { keep, drop };

/// The same pixels, alpha included, if they have at most 256 values.
std::optional<Indexed> index_colors(const Image& image, Hidden hidden);

}  // namespace afterglow
