// A sample of a picture's rows or columns, on which grids are tried.
#pragma once

#include "image/unscale/line_fit.hpp"

namespace afterglow {

class SampledLines {
public:
    enum class Of { rows, columns };

    SampledLines(const Image& image, Of of) {
        constexpr int most_pixels = 1 << 17;
        const bool rows = of == Of::rows;
        const int length = rows ? image.width() : image.height();
        const int breadth = rows ? image.height() : image.width();
        lines_.resize(std::clamp(most_pixels / length, 1, breadth), std::vector<Ycca>(length));
        for (size_t i = 0; i < lines_.size(); ++i) {
            const auto at = static_cast<int>((2 * i + 1) * breadth / (2 * lines_.size()));
            for (int along = 0; along < length; ++along)
                lines_[i][along] = to_ycca(rows ? image.at(along, at) : image.at(at, along));
        }
    }

    [[nodiscard]] int length() const { return static_cast<int>(lines_[0].size()); }
    [[nodiscard]] std::span<const std::vector<Ycca>> all() const { return lines_; }

    /// The mean square of what these cells cannot explain.
    [[nodiscard]] Ycca misfit(ArtAxis axis, Damage damage) const {
        const LineFit fit(axis, length(), damage);
        Ycca sum{};
        for (const std::vector<Ycca>& line : lines_) sum += fit.misfit(line);
        return sum / static_cast<float>(lines_.size());
    }

private:
    std::vector<std::vector<Ycca>> lines_;
};

}  // namespace afterglow
