#include "effect/pictures/ripples.hpp"

#include "effect/pictures/pattern.hpp"

namespace afterglow {
namespace {

/// A sum of sine waves, each of which fits the tile a whole number of times, up to `most`. When
/// the map scrolls along x they pass at different speeds, so it heaves instead of sliding.
Image normal_map(int side, ivec2 most, int waves, float steepness) {
    std::vector<float> sines(side);
    for (int i = 0; i < side; ++i) sines[i] = sine(static_cast<float>(i) / side);

    std::vector<vec2> slopes(static_cast<size_t>(side) * side, vec2(0));
    for (int wave = 0; wave < waves; ++wave) {
        const int across = (1 + static_cast<int>(chance(wave, 1) * most.x)) * (wave % 2 * 2 - 1);
        const int down = 1 + wave * most.y / waves;
        const int phase = static_cast<int>(chance(wave, 2) * side);
        const vec2 lean = glm::normalize(vec2(across, down)) * steepness;
        for (int i = 0; i < side * side; ++i) {
            slopes[i] += lean * sines[(across * i + down * (i / side) + phase) & (side - 1)];
        }
    }

    Image map({side, side});
    for (size_t i = 0; i < slopes.size(); ++i) {
        const vec3 stored = glm::normalize(vec3(slopes[i], 1)) * 0.5F + 0.5F;
        map.pixels()[i] = {to_byte(stored.x), to_byte(stored.y), to_byte(stored.z)};
    }
    return map;
}

Image with_seam(const Image& map) {
    Image wider({map.width() + 1, map.height() + 1});
    for (int y = 0; y < wider.height(); ++y) {
        for (int x = 0; x < wider.width(); ++x)
            wider.at(x, y) = map.at(x % map.width(), y % map.height());
    }
    return wider;
}

}  // namespace

Image broad_ripples() { return normal_map(128, {6, 17}, 28, 0.062F); }
Image fine_ripples() { return normal_map(32, {2, 3}, 6, 0.2F); }

Image broad_ripple_table() { return with_seam(broad_ripples()); }
Image fine_ripple_table() { return with_seam(fine_ripples()); }

}  // namespace afterglow
