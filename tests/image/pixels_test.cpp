#include "image/blend.hpp"
#include "image/pixel_scale.hpp"
#include "image/resample.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"

namespace afterglow {
namespace {

Image enlarged(const Image& art, int factor, int cut_left = 0, int cut_top = 0) {
    return paint(
        {art.width() * factor - cut_left, art.height() * factor - cut_top},
        [&](int x, int y) { return art.at((x + cut_left) / factor, (y + cut_top) / factor); });
}

TEST(Image, IsCopiedAsAValue) {
    const Image original({3, 2}, rgb(0x102030));
    Image copy;
    copy = original;
    EXPECT_EQ(copy, original);
    copy.at(2, 1).a = 254;
    EXPECT_NE(copy, original);
    EXPECT_EQ(original.at(2, 1), rgb(0x102030));
    EXPECT_NE(Image({2, 3}, rgb(0x102030)), original);
}

TEST(Image, TakesOverMemoryAndFreesItOnce) {
    static int times_freed = 0;
    const int before = times_freed;
    Color pixel = rgb(0xabcdef);
    {
        Image first({1, 1}, Image::Memory(&pixel, [](void*) { ++times_freed; }));
        const Image second = std::move(first);
        EXPECT_EQ(second.pixels().data(), &pixel);
        EXPECT_EQ(times_freed, before);
    }
    EXPECT_EQ(times_freed, before + 1);
}

TEST(PixelScale, IsFoundEvenAfterCropping) {
    const Image art = random_image({9, 7}, 1, true);
    EXPECT_EQ(find_pixel_scale(enlarged(art, 2)), (PixelScale{2, 0, 0}));
    EXPECT_EQ(find_pixel_scale(enlarged(art, 6, 1, 4)), (PixelScale{6, 5, 2}));
}

TEST(PixelScale, IsNotFoundInAPhotographOrAPlainPicture) {
    EXPECT_FALSE(find_pixel_scale(random_image({40, 30}, 1)));
    EXPECT_FALSE(find_pixel_scale(Image({40, 30}, rgb(0x808080))));
    Image square({3, 3});
    square.at(1, 1) = rgb(0xffffff);
    EXPECT_FALSE(find_pixel_scale(enlarged(square, 8)));
    Image retouched = enlarged(random_image({9, 7}, 1), 4);
    retouched.at(17, 21).r ^= 1;
    EXPECT_FALSE(find_pixel_scale(retouched));
}

TEST(Flatten, MixesByAlphaAndNeverShowsAHiddenColour) {
    const Image image = image_of({3, 1}, {{255, 0, 255, 0}, {255, 255, 255, 51}, rgb(0x123456)});
    EXPECT_EQ(flatten(image, {0, 100, 200}),
              image_of({3, 1}, {{0, 100, 200}, {51, 131, 211}, rgb(0x123456)}));
}

TEST(Reduce, WeighsColoursByAlpha) {
    EXPECT_EQ(reduce(image_of({2, 1}, {rgb(0xffffff), {0, 0, 0, 0}}), {1, 1}),
              Image({1, 1}, {255, 255, 255, 128}));
}

TEST(PixelArt, IsToldFromPhotographsAndFromEnlargedArt) {
    EXPECT_TRUE(is_pixel_art(random_image({8, 8}, 1)));
    EXPECT_FALSE(is_pixel_art(enlarged(random_image({8, 8}, 1), 4)));
    EXPECT_FALSE(is_pixel_art(random_image({20, 20}, 1)));
    EXPECT_FALSE(is_pixel_art(Image({8, 8}, rgb(0x336699))));
    if (!corpus_folder()) return;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(*corpus_folder() / "photos")) {
        const std::string ending = entry.path().extension();
        if (ending != ".png" && ending != ".jpg") continue;
        EXPECT_EQ(is_pixel_art(image_in(file_bytes(entry))),
                  entry.path().parent_path().filename() == "pixel-art")
            << entry;
    }
}

}  // namespace
}  // namespace afterglow
