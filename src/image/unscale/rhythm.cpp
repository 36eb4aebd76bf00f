#include "image/unscale/rhythm.hpp"

#include <algorithm>
#include <bit>
#include <complex>
#include <numbers>
#include <numeric>

namespace afterglow {
namespace {

using Phasor = std::complex<double>;

constexpr double full_turn = 2 * std::numbers::pi;

/// Without the care for infinities that makes the operator slow.
Phasor turned(Phasor one, Phasor by) {
    return {one.real() * by.real() - one.imag() * by.imag(),
            one.real() * by.imag() + one.imag() * by.real()};
}

/// Stockham's fast Fourier transform, for a length that is a power of two.
std::vector<Phasor> fourier(std::vector<Phasor> values) {
    const size_t half = values.size() / 2;
    std::vector<Phasor> next(values.size());
    for (size_t stride = 1; stride <= half; stride *= 2) {
        const Phasor turn = std::polar(1.0, full_turn * double(stride) / double(values.size()));
        Phasor phase = 1;
        for (size_t first = 0; first < half; first += stride, phase = turned(phase, turn)) {
            for (size_t i = first; i < first + stride; ++i) {
                next[first + i] = values[i] + values[i + half];
                next[first + i + stride] = turned(values[i] - values[i + half], phase);
            }
        }
        values.swap(next);
    }
    return values;
}

}  // namespace

Rhythm::Rhythm(std::span<const float> samples) : samples_(samples.begin(), samples.end()) {
    const double mean =
        std::accumulate(samples_.begin(), samples_.end(), 0.0) / double(samples_.size());
    for (double& sample : samples_) sample -= mean;
    // The padding puts several steps on every peak.
    std::vector<Phasor> padded(std::bit_ceil(3 * samples_.size()));
    std::ranges::copy(samples_, padded.begin());
    for (const Phasor value : fourier(std::move(padded))) powers_.push_back(std::norm(value));
}

std::vector<Beat> Rhythm::strongest(double shortest, double longest, size_t most) const {
    const auto steps = static_cast<double>(powers_.size());
    const auto first = std::max<size_t>(static_cast<size_t>(steps / longest), 1);
    const auto last = static_cast<size_t>(steps / shortest) + 1;
    if (first >= last) return {};
    std::vector<double> sorted(&powers_[first], &powers_[last]);
    std::ranges::sort(sorted);
    constexpr double standing_out = 3;
    const double least = std::max(standing_out * sorted[sorted.size() / 2], sorted.back() / 16);

    std::vector<size_t> tops;
    for (size_t i = first; i <= last; ++i) {
        if (powers_[i] > std::max(least, powers_[i - 1]) && powers_[i] >= powers_[i + 1])
            tops.push_back(i);
    }
    std::ranges::sort(tops, {}, [&](size_t i) { return std::pair(-powers_[i], i); });
    tops.resize(std::min(tops.size(), most));

    std::vector<Beat> beats;
    for (const size_t top : tops) {
        // The summit of a parabola through three steps.
        const double before = std::sqrt(powers_[top - 1]);
        const double after = std::sqrt(powers_[top + 1]);
        const double curve = 2 * std::sqrt(powers_[top]) - before - after;
        const double nudge = curve > 0 ? (after - before) / (2 * curve) : 0;
        beats.push_back(at(steps / (static_cast<double>(top) + nudge)));
    }
    return beats;
}

Beat Rhythm::at(double period) const {
    const Phasor turn = std::polar(1.0, full_turn / period);
    Phasor phase = 1;
    Phasor sum;
    for (const double sample : samples_) {
        sum += sample * phase;
        phase = turned(phase, turn);
    }
    return {period, std::arg(sum) / full_turn * period};
}

}  // namespace afterglow
