#include "image/png.hpp"

#include "image/colors.hpp"
#include "image/decode.hpp"
#include "image/plain_colors.hpp"
#include "image/png_chunks.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"
#include "support/programs.hpp"

namespace afterglow {
namespace {

constexpr Color white = rgb(0xffffff), black = rgb(0x000000);

Bytes chunk_of(const Bytes& file, std::string_view type) {
    for (const png::Chunk& chunk : ok(png::read_chunks(file))) {
        if (chunk.type == type) return {chunk.data.begin(), chunk.data.end()};
    }
    return {};
}

/// The bit depth and the colour type.
std::pair<int, int> kind_of(const Bytes& file) { return {file[24], file[25]}; }

Image image_with_colors(int count) {
    Image image({37, 11});
    int i = 0;
    for (Color& color : image.pixels()) color = rgb(i++ % count * 0x010305);
    return image;
}

TEST(Png, UsesTheSmallestDepthThatHoldsTheColours) {
    for (const auto& [count, depth] :
         {std::pair{1, 1}, {2, 1}, {3, 2}, {4, 2}, {5, 4}, {16, 4}, {17, 8}, {256, 8}}) {
        const Image image = image_with_colors(count);
        const Bytes file = encode_png(image);
        EXPECT_EQ(kind_of(file), std::pair(depth, 3)) << count;
        EXPECT_EQ(chunk_of(file, "PLTE").size(), 3 * count);
        EXPECT_EQ(image_in(file), image) << count;
    }
}

TEST(Png, HasAnAlphaChannelOnlyWhenItIsNeeded) {
    EXPECT_EQ(kind_of(encode_png(image_with_colors(257))), std::pair(8, 2));
    EXPECT_EQ(kind_of(encode_png(random_image({40, 30}, 1, true))), std::pair(8, 6));
    EXPECT_TRUE(chunk_of(encode_png(image_with_colors(5)), "tRNS").empty());
}

TEST(Png, KeepsEveryPixelThatShows) {
    for (const Size size : {Size{1, 1}, {7, 3}, {1, 400}, {400, 1}, {61, 47}}) {
        for (const bool alpha : {false, true}) {
            const Image image = random_image(size, 2, alpha);
            EXPECT_EQ(image_in(encode_png(image)), blacken_clear(image));
            EXPECT_EQ(image_in(encode_png(image, {.keep_hidden = true})), image);
        }
    }
}

TEST(Png, ListsColoursInThePalettesOrder) {
    const Image image = image_of({3, 1}, {blue, red, white});
    const Bytes file = encode_png(image, {.order = {white, green, red, blue}});
    EXPECT_THAT(chunk_of(file, "PLTE"),
                ElementsAre(255, 255, 255, 0, 255, 0, 255, 0, 0, 0, 0, 255));
    EXPECT_EQ(image_in(file), image);
}

TEST(Png, OfTwoColoursIsOneBitWithExactlyThose) {
    const Bytes file =
        encode_png(image_of({2, 1}, {blue, red}), {.order = {black, red, green, blue}});
    EXPECT_EQ(kind_of(file), std::pair(1, 3));
    EXPECT_THAT(chunk_of(file, "PLTE"), ElementsAre(255, 0, 0, 0, 0, 255));
}

TEST(Png, PutsClearAfterThePalette) {
    const Image image = image_of({4, 1}, {{9, 9, 9, 0}, blue, red, {7, 7, 7, 0}});
    const Bytes file = encode_png(image, {.order = {red, green, blue}});
    EXPECT_THAT(chunk_of(file, "tRNS"), ElementsAre(255, 255, 255, 0));
    EXPECT_EQ(image_in(file), image_of({4, 1}, {{0, 0, 0, 0}, blue, red, {0, 0, 0, 0}}));
}

TEST(Png, KeepsThePlacesOfAColourThatRepeats) {
    const Image image = image_of({3, 1}, {black, red, blue});
    const Bytes file = encode_png(image, {.order = {black, red, black, blue}});
    EXPECT_THAT(chunk_of(file, "PLTE"), ElementsAre(0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 255));
    EXPECT_EQ(image_in(file), image);
}

TEST(Png, CountsTheColoursOfALargePictureAcrossItsStrips) {
    // Each row has a colour of its own, so no strip has too many.
    for (const int rows : {256, 257}) {
        Image image({4100, rows});
        for (int y = 0; y < rows; ++y) std::ranges::fill(image.row(y), rgb(y * 0x0301));
        const Bytes file = encode_png(image);
        EXPECT_EQ(kind_of(file), std::pair(8, rows == 256 ? 3 : 2));
        EXPECT_TRUE(image_in(file) == image);
    }
}

TEST(Png, CarriesALink) {
    const Image image({2, 2}, red);
    EXPECT_EQ(ok(decode(encode_png(image, {.link = "#v=1&fx=grayscale"}))).link,
              "#v=1&fx=grayscale");
    EXPECT_EQ(ok(decode(encode_png(image))).link, "");
}

TEST(Colors, AreCountedAndListedWithoutClearPixels) {
    const Image image = image_of({5, 1}, {blue, {1, 2, 3, 0}, red, {0, 0, 255, 128}, blue});
    EXPECT_EQ(count_colors(image), 2);
    EXPECT_THAT(*list_colors(image), ElementsAre(blue, red));
    EXPECT_EQ(count_colors(image_with_colors(300)), 300);
    EXPECT_EQ(list_colors(image_with_colors(256))->size(), 256);
    EXPECT_FALSE(list_colors(image_with_colors(257)));
}

}  // namespace
}  // namespace afterglow
