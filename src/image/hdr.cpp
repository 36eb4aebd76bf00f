#include "image/hdr.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace afterglow {
namespace {

using Lights = std::array<float, 3>;

constexpr double reference_white_nits = 203;  // ITU-R BT.2408
constexpr double hlg_peak_nits = 1000;
constexpr int light_steps = 1 << 14;

/// To sRGB's primaries, in the order of Primaries.
constexpr std::array<std::array<Lights, 3>, 3> gamut_matrices{{
    {{{1.6605F, -0.5876F, -0.0729F}, {-0.1246F, 1.1329F, -0.0083F}, {-0.0182F, -0.1006F, 1.1188F}}},
    {{{1.2249F, -0.2249F, 0}, {-0.0421F, 1.0421F, 0}, {-0.0196F, -0.0786F, 1.0982F}}},
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
}};

/// BT.2100, table 4.
double pq_nits(double signal) {
    constexpr double m1 = 2610.0 / 16384, m2 = 2523.0 / 32;
    constexpr double c1 = 3424.0 / 4096, c2 = 2413.0 / 128, c3 = 2392.0 / 128;
    const double root = std::pow(signal, 1 / m2);
    return 10'000 * std::pow(std::max(root - c1, 0.0) / (c2 - c3 * root), 1 / m1);
}

/// BT.2100, table 5.
double hlg_scene_light(double signal) {
    constexpr double a = 0.17883277, b = 0.28466892, c = 0.55991073;
    return signal <= 0.5 ? signal * signal / 3 : (std::exp((signal - c) / a) + b) / 12;
}

float weighted(const Lights& weights, const Lights& light) {
    return weights[0] * light[0] + weights[1] * light[1] + weights[2] * light[2];
}

/// What an HLG display multiplies the scene's light by: its system gamma of 1.2 acts on luminance.
float hlg_gain(const Lights& scene) {
    constexpr auto peak = static_cast<float>(hlg_peak_nits / reference_white_nits);
    return peak * std::pow(weighted({0.2627F, 0.6780F, 0.0593F}, scene), 0.2F);
}

/// Reinhard's curve above a knee, as a factor for a colour whose strongest channel is `top`.
float shoulder_gain(float top) {
    constexpr float knee = 0.7F, room = 1 - knee;
    const float excess = top - knee;
    return excess <= 0 ? 1 : (knee + room * excess / (room + excess)) / top;
}

}  // namespace

ToneMapper::ToneMapper(Transfer transfer, Primaries primaries)
    : transfer_(transfer), primaries_(primaries), light_(1 << 16), stored_(light_steps + 1) {
    for (size_t i = 0; i < light_.size(); ++i) {
        const double signal = static_cast<double>(i) / 0xffff;
        light_[i] =
            static_cast<float>(transfer == Transfer::pq ? pq_nits(signal) / reference_white_nits
                                                        : hlg_scene_light(signal));
    }
    for (int i = 0; i <= light_steps; ++i) {
        const double light = static_cast<double>(i) / light_steps;
        stored_[i] =
            to_byte(light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055);
    }
}

void ToneMapper::convert(ByteView samples, std::span<Color> row) const {
    const auto& matrix = gamut_matrices[static_cast<size_t>(primaries_)];
    const uint8_t* pixel = samples.data();
    for (Color& color : row) {
        const auto light_at = [&](int at) { return light_[pixel[at] << 8 | pixel[at + 1]]; };
        const Lights wide{light_at(0), light_at(2), light_at(4)};
        const float gain = transfer_ == Transfer::hlg ? hlg_gain(wide) : 1;
        Lights shown{};
        for (int c = 0; c < 3; ++c) shown[c] = std::max(gain * weighted(matrix[c], wide), 0.0F);
        const float scale = light_steps * shoulder_gain(std::ranges::max(shown));
        const auto store = [&](int c) {
            return stored_[static_cast<int>(shown[c] * scale + 0.5F)];
        };
        color = {store(0), store(1), store(2), pixel[6]};
        pixel += 8;
    }
}

Result<Image> ToneMapper::convert_planes(ByteView planes, Size size) const {
    const size_t width = size.width, height = size.height, half_width = (width + 1) / 2;
    const size_t luma_count = width * height, chroma_count = half_width * ((height + 1) / 2);
    if (planes.size() != 2 * (luma_count + 2 * chroma_count))
        return fail("a frame of the video is damaged; export it again");
    const auto sample = [&](size_t i) {
        return static_cast<float>(planes[2 * i] | planes[2 * i + 1] << 8);
    };
    Image image(size);
    Bytes samples(8 * width, 0xff);
    for (size_t y = 0; y < height; ++y) {
        for (size_t x = 0; x < width; ++x) {
            const size_t chroma = luma_count + y / 2 * half_width + x / 2;
            const float luma = (sample(y * width + x) - 64) / 876;
            const float cb = (sample(chroma) - 512) / 896;
            const float cr = (sample(chroma + chroma_count) - 512) / 896;
            const Lights signal{luma + 1.4746F * cr, luma - 0.16455F * cb - 0.57135F * cr,
                                luma + 1.8814F * cb};
            for (size_t c = 0; c < 3; ++c) {
                const auto value = static_cast<int>(std::clamp(signal[c], 0.0F, 1.0F) * 0xffff);
                samples[8 * x + 2 * c] = value >> 8;
                samples[8 * x + 2 * c + 1] = value & 0xff;
            }
        }
        convert(samples, image.row(static_cast<int>(y)));
    }
    return image;
}

}  // namespace afterglow
