#include "effect/pictures/noise.hpp"

#include "core/hash.hpp"

namespace afterglow {

Image noise_picture() {
    constexpr int side = 256;
    const auto level = [](int x, int y, int channel) {
        return static_cast<uint8_t>(scramble((channel * side + y % side) * side + x % side) >> 8);
    };
    Image noise({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            noise.at(x, y) = {level(x, y, 1), level(x + side - 37, y + 17, 1), level(x, y, 2),
                              level(x + side - 37, y + 17, 2)};
        }
    }
    return noise;
}

}  // namespace afterglow
