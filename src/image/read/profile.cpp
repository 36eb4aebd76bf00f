#include "image/read/profile.hpp"

#include <lcms2.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace afterglow {
namespace {

using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;

std::shared_ptr<void> transform_to_srgb(const Profile& profile, cmsUInt32Number layout,
                                        cmsUInt32Number flags) {
    const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    // Alpha is not among what the transform writes, so in place it stays as it was.
    void* transform = cmsCreateTransform(profile.get(), layout, srgb.get(), TYPE_RGBA_8,
                                         INTENT_PERCEPTUAL, flags);
    if (transform == nullptr) return {};
    return {transform, cmsDeleteTransform};
}

bool within_a_level(Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 1;
}

/// The many profiles that call themselves sRGB differ from each other by rounding.
bool is_nearly_srgb(const Profile& profile) {
    const auto transform = transform_to_srgb(profile, TYPE_RGBA_8, cmsFLAGS_NOOPTIMIZE);
    if (!transform) return false;
    // Muted colours and greys: next to a channel of 0, rounding alone is worth several levels.
    constexpr std::array probes{rgb(0x080808), rgb(0x202020), rgb(0x404040), rgb(0x808080),
                                rgb(0xc0c0c0), rgb(0xe04040), rgb(0x40e040), rgb(0x4040e0)};
    auto converted = probes;
    cmsDoTransform(transform.get(), probes.data(), converted.data(), probes.size());
    return std::ranges::equal(probes, converted, within_a_level);
}

}  // namespace

ProfileConverter::ProfileConverter(ByteView profile) {
    if (profile.empty()) return;
    const Profile source(cmsOpenProfileFromMem(profile.data(), profile.size()), cmsCloseProfile);
    if (!source) return;
    // From the header, since cmsGetColorSpace returns any four bytes as an enum.
    const std::string_view space = text_of(profile.subspan(16, 4));
    if (space == "RGB " && !is_nearly_srgb(source)) {
        transform_ = transform_to_srgb(source, TYPE_RGBA_8, 0);
    } else if (space == "GRAY") {
        const auto transform = transform_to_srgb(source, TYPE_GRAY_8, cmsFLAGS_NOOPTIMIZE);
        if (!transform) return;
        std::array<uint8_t, 256> levels{};
        std::iota(levels.begin(), levels.end(), 0);
        greys_.resize(levels.size());
        cmsDoTransform(transform.get(), levels.data(), greys_.data(), levels.size());
    }
}

void ProfileConverter::convert(Image& image) const {
    const auto pixels = image.pixels();
    if (transform_) cmsDoTransform(transform_.get(), pixels.data(), pixels.data(), pixels.size());
    const auto is_grey = [](Color color) { return color.r == color.g && color.g == color.b; };
    if (greys_.empty() || !std::ranges::all_of(pixels, is_grey)) return;
    for (Color& color : pixels) color.r = color.g = color.b = greys_[color.g].g;
}

}  // namespace afterglow
