// The periods at which a row of numbers repeats, from the peaks of its spectrum.
#pragma once

#include <span>
#include <vector>

namespace afterglow {

/// Crests at `crest` and every `period` from there, in samples.
struct Beat {
    double period = 0;
    double crest = 0;
};

class Rhythm {
public:
    explicit Rhythm(std::span<const float> samples);

    /// The peaks between two periods that stand out from the rest there, the highest first.
    [[nodiscard]] std::vector<Beat> strongest(double shortest, double longest, size_t most) const;

    [[nodiscard]] Beat at(double period) const;

private:
    /// Less their mean.
    std::vector<double> samples_;
    /// At even steps from 0 to one cycle for each sample.
    std::vector<double> powers_;
};

}  // namespace afterglow
