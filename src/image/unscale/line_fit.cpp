#include "image/unscale/line_fit.hpp"

#include <algorithm>

namespace afterglow {
namespace {

constexpr Ycca chroma_only = {0, 1, 1, 0};
constexpr Ycca every_channel = {1, 1, 1, 1};

/// Chroma that is halved and enlarged again is blurred about so.
constexpr std::array chroma_blur = {1 / 16.F, 4 / 16.F, 6 / 16.F, 4 / 16.F, 1 / 16.F};

/// A pixel whose centre is this near an edge may have been given to either side.
constexpr double doubtful = 0.3;

/// Ties a cell that no pixel shows to its neighbour.
constexpr float slack = 1e-4F;

}  // namespace

Ycca to_ycca(Color color) {
    const float luma = 0.299F * color.r + 0.587F * color.g + 0.114F * color.b;
    return Ycca{luma, (color.b - luma) / 1.772F, (color.r - luma) / 1.402F, 255} *
           (color.a / 255.F);
}

Color from_ycca(Ycca value) {
    const uint8_t alpha = to_byte(value[3] / 255);
    if (alpha == 0) return {0, 0, 0, 0};
    value /= value[3];
    const float red = value[0] + 1.402F * value[2];
    const float blue = value[0] + 1.772F * value[1];
    return {to_byte(red), to_byte((value[0] - 0.299F * red - 0.114F * blue) / 0.587F),
            to_byte(blue), alpha};
}

LineFit::LineFit(ArtAxis axis, int length, Damage damage)
    : pixels_(length), gram_(std::max(axis.count(length) + 2 * spare, band)) {
    const double origin = axis.start() - spare * axis.size;
    const auto place_of = [&](int x) {
        return (std::clamp(x, 0, length - 1) + 0.5 - origin) / axis.size;
    };
    for (int x = 0; x < length; ++x) {
        Pixel& pixel = pixels_[x];
        const double place = place_of(x);
        pixel.first = std::clamp(static_cast<int>(std::floor(place - 0.5)) - 1, 0, cells() - band);
        const auto add = [&](double from, Ycca share) {
            const double before = std::floor(damage.smooth ? from - 0.5 : from);
            const auto next = static_cast<float>(damage.smooth ? from - 0.5 - before : 0);
            const int slot = static_cast<int>(before) - pixel.first;
            pixel.shares[std::clamp(slot, 0, band - 1)] += share * (1 - next);
            pixel.shares[std::clamp(slot + 1, 0, band - 1)] += share * next;
        };
        const Ycca blurred = damage.soft_chroma ? chroma_only : Ycca{};
        add(place, every_channel - blurred);
        for (int i = 0; i < std::ssize(chroma_blur); ++i)
            add(place_of(x + i - 2), blurred * chroma_blur[i]);

        const bool sure = damage.smooth || std::abs(place - std::round(place)) * axis.size >=
                                               std::min(doubtful, axis.size / 8);
        pixel.trust = sure ? every_channel : blurred;
        for (int i = 0; i < band; ++i) {
            for (int j = 0; j <= i; ++j)
                gram_[pixel.first + i][i - j] += pixel.trust * pixel.shares[i] * pixel.shares[j];
        }
    }
    for (int i = 1; i < cells(); ++i) {
        gram_[i - 1][0] += slack;
        gram_[i][0] += slack;
        gram_[i][1] -= slack;
    }
    factorize();
}

/// L D Lᵀ, with D in place of L's diagonal of ones.
void LineFit::factorize() {
    factors_ = gram_;
    for (int i = 0; i < cells(); ++i) {
        const int first = std::max(i - band + 1, 0);
        for (int j = first; j <= i; ++j) {
            Ycca& entry = factors_[i][i - j];
            for (int k = first; k < j; ++k)
                entry -= factors_[i][i - k] * factors_[j][j - k] * factors_[k][0];
            entry = j < i ? entry / factors_[j][0] : entry + 1e-9F;
        }
    }
}

void LineFit::gather(std::span<const Ycca> pixels, std::span<Ycca> sums) const {
    std::ranges::fill(sums, Ycca{});
    for (size_t x = 0; x < pixels.size(); ++x) {
        const Pixel& pixel = pixels_[x];
        const Ycca value = pixel.trust * pixels[x];
        for (int i = 0; i < band; ++i) sums[pixel.first + i] += pixel.shares[i] * value;
    }
}

void LineFit::solve(std::span<Ycca> sums) const {
    for (int i = 0; i < cells(); ++i) {
        for (int back = 1; back < band && back <= i; ++back)
            sums[i] -= factors_[i][back] * sums[i - back];
    }
    for (int i = cells() - 1; i >= 0; --i) {
        sums[i] /= factors_[i][0];
        for (int on = 1; on < band && i + on < cells(); ++on)
            sums[i] -= factors_[i + on][on] * sums[i + on];
    }
}

Ycca LineFit::misfit(std::span<const Ycca> pixels) const {
    std::vector<Ycca> values(cells());
    gather(pixels, values);
    solve(values);
    Ycca squares{};
    Ycca trusted{};
    for (size_t x = 0; x < pixels.size(); ++x) {
        const Pixel& pixel = pixels_[x];
        Ycca error = pixels[x];
        for (int i = 0; i < band; ++i) error -= pixel.shares[i] * values[pixel.first + i];
        squares += pixel.trust * error * error;
        trusted += pixel.trust;
    }
    return squares / (trusted + 1e-9F);
}

}  // namespace afterglow
