// Art is enlarged, cropped and compressed by Pillow, and must come back.
#include <algorithm>
#include <random>

#include "image/colors.hpp"
#include "image/rect.hpp"
#include "image/resample.hpp"
#include "image/unscale/art_grid.hpp"
#include "image/write/jpeg.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"
#include "support/programs.hpp"

namespace afterglow {
namespace {

/// Outlined boxes and specks in eight colours.
Image boxes_art(Size size, Color background = rgb(0x6090d0)) {
    constexpr std::array inks = {rgb(0xffffff), rgb(0xff8c1a), rgb(0xc03040),
                                 rgb(0x40a050), rgb(0x306838), rgb(0xf0d0a0)};
    Image art(size, background);
    std::mt19937 random(1);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    for (int64_t box = 0; box < size.area() / 40; ++box) {
        const int left = below(size.width);
        const int top = below(size.height);
        const int right = left + 2 + below(6);
        const int bottom = top + 2 + below(6);
        for (int y = top; y <= bottom && y < size.height; ++y) {
            for (int x = left; x <= right && x < size.width; ++x) {
                const bool outline = x == left || x == right || y == top || y == bottom;
                art.at(x, y) = outline ? rgb(0x000000) : inks[box % inks.size()];
            }
        }
        art.at(below(size.width), below(size.height)) = inks[box % inks.size()];
    }
    return art;
}

Image recovered(const Image& picture) {
    const auto grid = find_art_grid(picture);
    return grid ? unscale(picture, *grid) : Image();
}

struct Mistreatment {
    double factor = 4;
    /// Pillow's name for it.
    std::string_view filter = "NEAREST";
    /// "png", or a JPEG's subsampling: "4:2:0", "4:2:2" or "4:4:4".
    std::string_view format = "png";
    /// Whether about half of each outer cell is cut off.
    bool cropped = false;
};

/// Every filter, format and crop of the targets, with factors from 4 to 9 in turn.
std::vector<Mistreatment> mistreatments(size_t turn) {
    constexpr std::array factors = {4.0, 4.37, 5.0, 6.5, 8.0, 4.0, 9.0, 5.71, 4.2, 7.0, 8.33};
    std::vector<Mistreatment> all;
    for (const char* filter : {"NEAREST", "BILINEAR"}) {
        for (const char* format : {"png", "4:2:0", "4:4:4"}) {
            for (const bool cropped : {false, true})
                all.push_back({factors[turn++ % factors.size()], filter, format, cropped});
        }
    }
    return all;
}

/// Each must come back at its size, with 95% of its cells within 12 levels and at most 1.5 times
/// its colours. For JPEG, the art is put on white first.
void expect_recovered(const Image& art, const std::vector<Mistreatment>& ways) {
    const Scratch scratch;
    scratch.save("art.png", art);
    std::string list;
    for (const auto& [factor, filter, format, cropped] : ways)
        list +=
            concat("(", factor, ", Image.", filter, ", '", format, "', ", cropped ? 1 : 0, "),");
    scratch.pillow(concat("ways = [", list, R"(]
art = Image.open('art.png').convert('RGBA')
flat = Image.alpha_composite(Image.new('RGBA', art.size, 'white'), art).convert('RGB')
flat.save('flat.png')
for i, (factor, kernel, kind, cropped) in enumerate(ways):
    w, h = round(art.width * factor), round(art.height * factor)
    big = (art if kind == 'png' else flat).resize((w, h), kernel)
    cut = cropped * int(factor / 2)
    big = big.crop((cut, cut, w - cut, h - cut))
    if kind == 'png': big.save(str(i), 'PNG', compress_level=0)
    else: big.save(str(i), 'JPEG', quality=88, subsampling=kind))"));
    const Image flat = image_in(scratch.read("flat.png"));
    const Image cut_out = blacken_clear(art);
    for (size_t i = 0; i < ways.size(); ++i) {
        const auto& [factor, filter, format, cropped] = ways[i];
        SCOPED_TRACE(concat(factor, " times, ", filter, ", ", format, cropped ? ", cropped" : ""));
        const Image& expected = format == "png" ? cut_out : flat;
        const Image result = blacken_clear(recovered(image_in(scratch.read(concat(i)))));
        const bool clean = format == "png" && filter == "NEAREST";
        EXPECT_TRUE(images_match(result, expected, clean ? 0 : 12, clean ? 1 : 0.95));
        EXPECT_LE(2 * count_colors(result), 3 * count_colors(expected));
    }
}

TEST(Unscale, ACleanEnlargementComesBackExactlyWhateverItsColoursAndAlpha) {
    const Image art = random_image({50, 40}, 1, true);
    for (const double factor : {2.0, 3.0, 3.3, 4.5, 7.0, 11.62}) {
        const Size size{static_cast<int>(50 * factor), static_cast<int>(40 * factor)};
        EXPECT_EQ(recovered(resample_nearest(art, size)), art) << factor;
    }
}

TEST(Unscale, ArtSurvivesEnlargementCroppingAndJpeg) {
    expect_recovered(boxes_art({48, 36}), mistreatments(0));
}

TEST(Unscale, ArtSurvivesOtherFiltersAndFormats) {
    expect_recovered(
        boxes_art({48, 36}),
        {{6.3, "BICUBIC", "png"}, {5, "BICUBIC", "4:2:0"}, {4.6, "NEAREST", "4:2:2", true}});
}

TEST(Unscale, ALoneSpriteSurvivesAHugeFactor) {
    expect_recovered(boxes_art({16, 16}), {{41.3, "NEAREST", "4:2:0"}, {32, "BILINEAR", "4:2:0"}});
}

TEST(Unscale, SmoothedAlphaBecomesClearOrOpaqueAgain) {
    const Image art = boxes_art({48, 36}, {0, 0, 0, 0});
    const Image result = recovered(resample_smooth(art, {250, 188}));
    ASSERT_TRUE(images_match(result, art, 2));
    EXPECT_TRUE(alphas_match(result, art));
}

TEST(Unscale, AWanderingGridWithSoftEdgesGivesItsCellsAndHardAlpha) {
    const Image art = boxes_art({48, 36}, {0, 0, 0, 0});
    const Scratch scratch;
    scratch.save("art.png", art);
    // As an image generator draws: the cells' size drifts by a tenth, and each edge is a little
    // off.
    scratch.pillow(R"(import math, random
from PIL import ImageFilter
random.seed(1)
art = Image.open('art.png').convert('RGBA')
def edges(count):
    return [round(11.3 * (i + 0.1 * count / 6.3 * math.sin(6.3 * i / count) + (0 < i < count) * random.uniform(-0.1, 0.1))) for i in range(count + 1)]
xs, ys = edges(art.width), edges(art.height)
big = Image.new('RGBA', (xs[-1], ys[-1]))
for y in range(art.height):
    for x in range(art.width): big.paste(art.getpixel((x, y)), (xs[x], ys[y], xs[x + 1], ys[y + 1]))
big.convert('RGBa').filter(ImageFilter.GaussianBlur(1.4)).convert('RGBA').save('big.png'))");
    const Image result = recovered(scratch.open("big.png").image);
    ASSERT_TRUE(images_match(blacken_clear(result), art, 12, 0.98));
    EXPECT_TRUE(alphas_match(result, art));
}

TEST(Unscale, APartClearFringeGoesAndAShadowStays) {
    Image art = boxes_art({48, 36}, {0, 0, 0, 0});
    copy_rect(Image({12, 12}), {0, 0, {12, 12}}, art, 8, 8);
    copy_rect(Image({3, 3}, {0, 0, 0, 100}), {0, 0, {3, 3}}, art, 10, 10);
    Image fringed = art;
    for (int x = 9; x < 18; ++x) fringed.at(x, 17) = {255, 255, 255, 70};
    EXPECT_TRUE(images_match(recovered(resample_smooth(fringed, {250, 188})), art, 3));
}

TEST(Unscale, TheGridOfOblongCellsIsFound) {
    const Image big = resample_nearest(boxes_art({40, 30}), {200, 186});
    const auto grid = find_art_grid(image_in(encode_jpeg(big, 88)));
    ASSERT_TRUE(grid);
    EXPECT_NEAR(grid.value_or(ArtGrid{}).x.size, 5, 0.01);
    EXPECT_NEAR(grid.value_or(ArtGrid{}).y.size, 6.2, 0.01);
}

TEST(Unscale, AGridThatIsALittleOffStillGivesCleanArt) {
    const Image art = boxes_art({40, 30});
    EXPECT_EQ(unscale(resample_nearest(art, {330, 248}), {{8.27, 0.6}, {8.27, -1}}), art);
}

TEST(Unscale, ThereIsNoGridInNoiseInAPlainPictureOrInArtAtItsOwnSize) {
    EXPECT_FALSE(find_art_grid(random_image({200, 150}, 1)));
    EXPECT_FALSE(find_art_grid(Image({200, 150}, rgb(0x804020))));
    EXPECT_FALSE(find_art_grid(Image({1, 1})));
    for (const Size size : {Size{16, 16}, Size{32, 24}, Size{160, 144}, Size{300, 12}}) {
        EXPECT_FALSE(find_art_grid(boxes_art(size))) << size;
        EXPECT_FALSE(find_art_grid(image_in(encode_jpeg(boxes_art(size), 60)))) << size;
    }
}

TEST(Unscale, AnyGridGivesItsNumberOfCellsInThePicturesColour) {
    for (const Size size : {Size{1, 1}, Size{1, 40}, Size{3, 2}, Size{61, 23}}) {
        // Not quite plain, so that there is something to fit.
        Image picture(size, rgb(0x804020));
        picture.at(size.width / 2, size.height / 2).r += 1;
        for (const double width : {1.0, 1.01, 1.5, 2.7, 60.0, 2048.0}) {
            for (const double height : {1.0, 2.0, 2048.0}) {
                for (const double offset : {0.0, 0.5, -1.3, 500.0, -1e30}) {
                    const ArtGrid grid{{width, offset}, {height, -offset}};
                    const Image expected(grid.cells_on(size), rgb(0x804020));
                    EXPECT_TRUE(images_match(unscale(picture, grid), expected, 2))
                        << size << " in cells of " << width << " by " << height << " at " << offset;
                }
            }
        }
    }
}

TEST(Unscale, MoreColoursThanAnyPaletteAreMergedIntoNearOnes) {
    const Image art = random_image({80, 60}, 1);
    const Image result = unscale(resample_smooth(art, {320, 240}), {{4, 0}, {4, 0}});
    EXPECT_LE(count_colors(result), 1024);
    EXPECT_TRUE(images_match(result, art, 64, 0.95));
}

class UnscaleCorpus : public testing::Test {
protected:
    void SetUp() override {
        if (!corpus_folder()) GTEST_SKIP() << "AFTERGLOW_CORPUS is not set";
    }

    static std::vector<std::filesystem::path> pictures(std::string_view folder) {
        std::vector<std::filesystem::path> found;
        for (const auto& entry :
             std::filesystem::directory_iterator(corpus_folder().value_or("") / folder)) {
            if (entry.path().extension() == ".png") found.push_back(entry.path());
        }
        std::ranges::sort(found);
        EXPECT_FALSE(found.empty()) << folder;
        return found;
    }
};

TEST_F(UnscaleCorpus, RealArtComesBack) {
    size_t turn = 0;
    for (const auto& path : pictures("photos/pixel-art")) {
        SCOPED_TRACE(path.filename().string());
        const Image art = image_in(file_bytes(path));
        std::vector<Mistreatment> ways = mistreatments(turn++);
        // Large sheets take seconds each, so they get the hardest cases only.
        if (art.size().area() > 100'000)
            ways = {{4.37, "NEAREST", "4:2:0", true}, {4, "BILINEAR", "4:2:0"}};
        expect_recovered(art, ways);
    }
}

TEST_F(UnscaleCorpus, ThereIsNoGridInAPhotographOrInArtAtItsOwnSize) {
    for (const char* folder : {"photos", "photos/pixel-art"}) {
        for (const auto& path : pictures(folder)) {
            const Image picture = image_in(file_bytes(path));
            EXPECT_FALSE(find_art_grid(picture)) << path;
            EXPECT_FALSE(find_art_grid(image_in(encode_jpeg(picture, 30)))) << path;
        }
    }
}

TEST_F(UnscaleCorpus, ThereIsNoGridInAnEnlargedPhotograph) {
    for (const auto& path : pictures("photos")) {
        const Image photo = image_in(file_bytes(path));
        EXPECT_FALSE(find_art_grid(resample_smooth(photo, {photo.width() * 3, photo.height() * 3})))
            << path;
    }
}

}  // namespace
}  // namespace afterglow
