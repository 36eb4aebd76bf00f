#include "palette/dither/diffusion.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "core/parallel.hpp"
#include "image/colors.hpp"
#include "palette/dither/gamut.hpp"
#include "palette/match/nearest.hpp"

namespace afterglow {
namespace {

constexpr int reach = 2;

/// Who gets what part of a pixel's error: the next two in its row, and five in each of the two
/// rows below, from two behind to two ahead.
struct Weights {
    float total;
    std::array<float, reach> ahead;
    std::array<float, 2 * reach + 1> below;
    std::array<float, 2 * reach + 1> two_below;
};

constexpr Weights weights_of(Kernel kernel) {
    // clang-format off
    switch (kernel) {
        case Kernel::floyd_steinberg: return {16, {7, 0}, {0, 3, 5, 1, 0}, {}};
        case Kernel::atkinson:        return { 8, {1, 1}, {0, 1, 1, 1, 0}, {0, 0, 1, 0, 0}};
        case Kernel::jarvis:          return {48, {7, 5}, {3, 5, 7, 5, 3}, {1, 3, 5, 3, 1}};
        case Kernel::stucki:          return {42, {8, 4}, {2, 4, 8, 4, 2}, {1, 2, 4, 2, 1}};
        case Kernel::burkes:          return {32, {8, 4}, {2, 4, 8, 4, 2}, {}};
        case Kernel::sierra:          return {32, {5, 3}, {2, 4, 5, 4, 2}, {0, 2, 3, 2, 0}};
    }
    // clang-format on
    return {};
}

/// Amounts in fixed point. Each pixel waits for the one before it, and whole numbers in ordinary
/// registers make that wait half as long as vectors of floats do.
using Fixed = int32_t __attribute__((vector_size(16)));
constexpr int one = 1 << 16;

/// Values are followed this far beyond black and white. Clamping at them would lose error, which
/// turns deep reds purple and shifts the tones near black.
constexpr int lowest = -one / 2;
constexpr int highest = one + one / 2 - 1;

Fixed fixed(Amounts amounts) { return __builtin_convertvector(amounts * one, Fixed); }
Amounts floating(Fixed amounts) { return __builtin_convertvector(amounts, Amounts); }

/// An error's shares are in 4096ths, and so is a sum that they are part of.
constexpr int share_bits = 12;

/// Picks the entry nearest to a colour with the error that it has been handed. Nearness is judged
/// in the space where errors add up, which keeps them small. Each channel is divided into bands,
/// and a cell of three bands is searched when it is first met.
class Picker {
public:
    Picker(std::span<const Color> palette, Light light)
        : light_(light), search_(points_of(palette, light)) {
        const std::span band_at(&band_at_[zero_step - steps / 4], steps);
        for (int step = 0; step < steps; ++step) {
            const float amount = (static_cast<float>(step) + 0.5F) * step_size - 0.5F;
            const int outer = step * 4 * outer_bands / steps;
            const int band = amount < 0   ? outer
                             : amount < 1 ? outer_bands + encode_channel(amount, light) / 4
                                          : outer - 2 * outer_bands + inner_bands;
            band_at[step] = band;
            const bool first = step == 0 || band != band_at[step - 1];
            middles_[band] = first ? amount : middles_[band] + step_size / 2;
        }
        std::fill(band_at.data() + steps, band_at_.data() + band_at_.size(), bands - 1);
    }

    /// From three sums, which need not be clamped.
    int pick(int r, int g, int b) {
        const auto band = [this](ptrdiff_t sum) -> int {
            return band_at_[zero_step + (sum >> (share_bits + step_bits))];
        };
        uint8_t& entry = entries_[band(r) + bands * band(g) + bands * bands * band(b)];
        if (entry == unsearched) [[unlikely]] {
            entry = search(band(r), band(g), band(b));
        }
        return entry;
    }

private:
    /// A full palette's last entry is searched for each time, so that a cell takes only a byte.
    static constexpr uint8_t unsearched = 255;
    static constexpr int inner_bands = 64;
    static constexpr int outer_bands = 8;
    static constexpr int bands = inner_bands + 2 * outer_bands;
    static constexpr int step_bits = 6;
    static constexpr int steps = (highest + 1 - lowest) >> step_bits;
    static constexpr float step_size = 2.0F / steps;
    /// The table has a step for any sum, however far below `lowest` or above `highest`.
    static constexpr int zero_step = 1 << (31 - share_bits - step_bits);

    static std::vector<Opponent> points_of(std::span<const Color> palette, Light light) {
        std::vector<Opponent> points;
        for (const Color color : palette) points.push_back(to_luma_chroma(color, light));
        return points;
    }

    [[gnu::noinline]] [[nodiscard]] int search(int r, int g, int b) const {
        return search_.find(to_luma_chroma(middles_[r], middles_[g], middles_[b], light_));
    }

    Light light_;
    NearestSearch search_;
    std::array<uint8_t, 2 * zero_step> band_at_{};
    std::array<float, bands> middles_{};
    Bytes entries_ = Bytes(size_t{bands} * bands * bands, unsearched);
};

class Diffuser {
public:
    Diffuser(std::span<const Color> palette, const Palette& stand_ins, const Diffusion& options,
             int width)
        : options_(options), gamut_(stand_ins, options.light), picker_(stand_ins, options.light) {
        for (size_t entry = 0; entry < palette.size(); ++entry) {
            amounts_[entry] = fixed(amounts_of(stand_ins[entry], options.light));
            repaid_[entry] = amounts_[entry] * share_ahead(0);
            colors_[entry] = palette[entry];
            if (options.match != Match::brightness) members_.add(palette[entry]);
        }
        for (auto& row : errors_) row.resize(width + 2 * reach);
    }

    template <Kernel kernel>
    void run(std::span<Image> images) {
        for (Image& image : images) {
            for (auto& row : errors_) std::ranges::fill(row, Fixed{});
            // Only the errors must go in order, so the next strip's aims are found meanwhile.
            const int rows = std::max(strip_pixels / image.width(), 1);
            find_aims(image, 0, rows, aims_);
            for (int top = 0; top < image.height(); top += rows) {
                side_by_side(top + rows < image.height() ? 2 : 1, [&](int part) {
                    if (part == 1) return find_aims(image, top + rows, rows, next_aims_);
                    for (int y = top; y < std::min(top + rows, image.height()); ++y)
                        draw<kernel>(image.row(y), &aims_[size_t(y - top) * image.width()], y);
                });
                std::swap(aims_, next_aims_);
            }
        }
    }

private:
    static constexpr size_t no_entry = 256;
    static constexpr int strip_pixels = 1 << 17;
    /// Art that is in the palette already stays as it is, and only hands the error on.
    static constexpr Amounts kept_aim{0, 0, 0, 1};

    /// What each pixel of some rows should come to, on average.
    void find_aims(const Image& image, int top, int rows, std::vector<Amounts>& aims) const {
        aims.resize(size_t(std::min(rows, image.height() - top)) * image.width());
        const std::span pixels(image.row(top).data(), aims.size());
        std::ranges::transform(pixels, aims.begin(), [this, match = options_.match](Color pixel) {
            return members_.find(opaque(pixel)) >= 0 ? kept_aim : gamut_.clip(sought(pixel, match));
        });
    }

    [[nodiscard]] int share_ahead(int pixel) const {
        const Weights weights = weights_of(options_.kernel);
        const float scale = options_.strength / weights.total;
        return static_cast<int>(weights.ahead[pixel] * scale * (1 << share_bits));
    }

    [[nodiscard]] int direction(int y) const { return options_.serpentine && y % 2 != 0 ? -1 : 1; }

    /// The errors that the last three rows made, with blank margins.
    Fixed* errors_of(int y) { return &errors_[(y + 3) % 3][reach]; }

    template <std::array<float, 2 * reach + 1> weights>
    static void hand_down(Amounts& sum, const Fixed* above, ptrdiff_t direction) {
#pragma GCC unroll 5
        for (int i = -reach; i <= reach; ++i) {
            if (weights[i + reach] != 0)
                sum += floating(above[-i * direction]) * weights[i + reach];
        }
    }

    /// A pixel collects its share of earlier errors, so that each error is written only once.
    template <Kernel kernel>
    void draw(std::span<Color> row, const Amounts* aims, int y) {
        static constexpr Weights weights = weights_of(kernel);
        const float scale = options_.strength / weights.total;
        const int to_next = share_ahead(0);
        const int to_second = share_ahead(1);
        const ptrdiff_t step = direction(y);
        const ptrdiff_t step_above = direction(y - 1);
        Fixed* errors = errors_of(y);
        const Fixed* above = errors_of(y - 1);
        const Fixed* two_above = errors_of(y - 2);
        // What the pixel before hands on is the share of its value, less the share of its entry.
        // They are kept apart, since only the second has to wait for the picker.
        std::array<int, 3> handed{};
        const Fixed* repaid = &repaid_.back();
        ptrdiff_t x = step > 0 ? 0 : std::ssize(row) - 1;
        for (size_t left = row.size(); left > 0; --left, x += step) {
            Amounts from_above{};
            hand_down<weights.below>(from_above, above + x, step_above);
            hand_down<weights.two_below>(from_above, two_above + x, step);
            const Fixed wanted = fixed(aims[x] + from_above * (scale / one)) << share_bits;
            const auto sum = [&](int channel) {
                const int second = weights.ahead[1] == 0 ? 0 : errors[x - 2 * step][channel];
                return wanted[channel] + second * to_second + handed[channel] - (*repaid)[channel];
            };
            const std::array sums{sum(0), sum(1), sum(2)};
            const auto value = [&](int channel) {
                return std::clamp(sums[channel] >> share_bits, lowest, highest);
            };
            handed = {value(0), value(1), value(2)};
            const int alpha = row[x].a;
            size_t entry = no_entry;
            if (aims[x][3] == 0) {
                entry = picker_.pick(sums[0], sums[1], sums[2]);
                row[x] = colors_[entry];
            }
            Fixed error = Fixed{handed[0], handed[1], handed[2]} - amounts_[entry];
            if (alpha != 255) [[unlikely]] {
                row[x].a = alpha;
                error = error * alpha / 255;
                handed = {error[0], error[1], error[2]};
                entry = no_entry;
            }
            errors[x] = error;
            handed = {handed[0] * to_next, handed[1] * to_next, handed[2] * to_next};
            repaid = &repaid_[entry];
        }
    }

    static Color opaque(Color color) {
        return std::bit_cast<Color>(std::bit_cast<uint32_t>(color) |
                                    std::bit_cast<uint32_t>(Color{}));
    }

    Diffusion options_;
    std::array<Color, 256> colors_{};
    std::array<Fixed, no_entry + 1> amounts_{};
    std::array<Fixed, no_entry + 1> repaid_{};
    ColorTable members_;
    Gamut gamut_;
    Picker picker_;
    std::array<std::vector<Fixed>, 3> errors_;
    std::vector<Amounts> aims_, next_aims_;
};

}  // namespace

void diffuse(std::span<Image> images, std::span<const Color> palette, const Diffusion& options) {
    Diffuser diffuser(palette, stand_ins(palette, options.match), options, images[0].width());
    // clang-format off
    switch (options.kernel) {
        case Kernel::floyd_steinberg: return diffuser.run<Kernel::floyd_steinberg>(images);
        case Kernel::atkinson:        return diffuser.run<Kernel::atkinson>(images);
        case Kernel::jarvis:          return diffuser.run<Kernel::jarvis>(images);
        case Kernel::stucki:          return diffuser.run<Kernel::stucki>(images);
        case Kernel::burkes:          return diffuser.run<Kernel::burkes>(images);
        case Kernel::sierra:          return diffuser.run<Kernel::sierra>(images);
    }
    // clang-format on
}

}  // namespace afterglow
