// Inputs are made here, byte by byte or by Pillow and ffmpeg.
#include "image/decode.hpp"

#include "image/animation.hpp"
#include "image/format.hpp"
#include "image/plain_colors.hpp"
#include "image/png.hpp"
#include "image/png_chunks.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"
#include "support/programs.hpp"

namespace afterglow {
namespace {

using namespace std::string_view_literals;

/// Little-endian numbers of `size` bytes each.
Bytes numbers(int size, std::initializer_list<int64_t> values) {
    Bytes bytes;
    for (const int64_t value : values) {
        for (int i = 0; i < size; ++i) bytes.push_back(value >> 8 * i);
    }
    return bytes;
}

Bytes joined(std::initializer_list<ByteView> parts) {
    Bytes bytes;
    for (const ByteView part : parts) bytes.insert(bytes.end(), part.begin(), part.end());
    return bytes;
}

/// A PNG with one more chunk after its header.
Bytes with_chunk(const Bytes& file, std::string_view type, ByteView data) {
    Bytes chunk;
    png::put_chunk(chunk, type, data);
    return joined({ByteView(file).first(33), chunk, ByteView(file).subspan(33)});
}

class Decode : public testing::Test {
protected:
    void SetUp() override { scratch.save("in.png", picture); }

    Scratch scratch;
    Image picture = random_image({23, 17}, 1);
};

TEST_F(Decode, ReadsLosslessFormatsExactly) {
    scratch.pillow(R"(
im = Image.open('in.png')
im.save('a.bmp'); im.save('a.tga'); im.save('rle.tga', rle=True); im.save('a.webp', lossless=True))");
    scratch.check("ffmpeg -i in.png -pix_fmt rgb48be deep.png -flags +ildct interlaced.png");
    for (const char* name : {"a.bmp", "a.tga", "rle.tga", "a.webp", "interlaced.png"}) {
        EXPECT_EQ(image_in(scratch.read(name)), picture) << name;
    }
    EXPECT_TRUE(images_match(image_in(scratch.read("deep.png")), picture, 1));
}

TEST_F(Decode, ReadsJpegAsPillowDoes) {
    scratch.pillow(R"(
im = Image.open('in.png')
for name, mode, progressive in ('a', 'RGB', False), ('b', 'RGB', True), ('c', 'L', False), ('d', 'CMYK', False):
    im.convert(mode).save(name + '.jpg', progressive=progressive, subsampling=0)
    Image.open(name + '.jpg').convert('RGB').save(name + '.png'))");
    for (const char name : "abcd"sv) {
        EXPECT_TRUE(images_match(image_in(scratch.read(concat(name, ".jpg"))),
                                 image_in(scratch.read(concat(name, ".png"))), 1))
            << name;
    }
}

TEST_F(Decode, BlendsAJpegsHalvedColourUpToItsEdge) {
    scratch.pillow(R"(
im = Image.new('RGB', (32, 16), '#10c010'); im.paste('#c800c8', (30, 0, 32, 16))
for kind in 1, 2:
    im.save(f'{kind}.jpg', quality=100, subsampling=kind); Image.open(f'{kind}.jpg').save(f'{kind}.png'))");
    const Image halved = image_in(scratch.read("1.jpg"));
    EXPECT_TRUE(images_match(Image({1, 1}, halved.at(30, 8)), Image({1, 1}, {145, 40, 145}), 2));
    EXPECT_EQ(halved, image_in(scratch.read("1.png")));
    EXPECT_EQ(image_in(scratch.read("2.jpg")), image_in(scratch.read("2.png")));
}

TEST_F(Decode, PassesOverWhatLiesBetweenAndAfterAJpegsSegments) {
    scratch.pillow(
        "im = Image.open('in.png'); im.save('a.jpg'); im.save('b.jpg', progressive=True)");
    const auto trailer = "\0\0\x01\x0aImage_UTC_Data\xff\xe1\xff\xff\xff\xd8SEFT"sv;
    for (const char* name : {"a.jpg", "b.jpg"}) {
        const std::string file = scratch.read_text(name);
        const Image expected = image_in(bytes_of(file));
        const std::string_view open = std::string_view(file).substr(0, file.size() - 2);
        for (const std::string& odd :
             {replace_all(file, "\xff\xdb", "\0\xff\xdb"sv),
              replace_all(file, "\xff\xc4", "\0\0stray\xff\xff\xc4"sv),
              replace_all(file, "\xff\xda", "\xff\0\xff\xda"sv), std::string(open),
              concat(open, trailer), concat(file, trailer), concat(file, file)}) {
            EXPECT_EQ(image_in(bytes_of(odd)), expected) << name;
        }
        // Neither an end marker nor a trailer makes up for pixels that are not there.
        const std::string_view cut = open.substr(0, (file.rfind("\xff\xda") + file.size()) / 2);
        for (const std::string_view end : {"\xff\xd9"sv, trailer})
            EXPECT_THAT(error_of(decode(bytes_of(concat(cut, end)))), HasSubstr("cut short"))
                << name;
    }
}

TEST_F(Decode, GivesAMotionJpegFrameTheStandardHuffmanTables) {
    scratch.pillow("Image.open('in.png').save('a.jpg')");
    const std::string file = scratch.read_text("a.jpg");
    const std::string bare =
        file.substr(0, file.find("\xff\xc4")) + file.substr(file.find("\xff\xda"));
    EXPECT_EQ(image_in(bytes_of(bare)), image_in(bytes_of(file)));
}

TEST_F(Decode, TakesOnlyAsMuchOfTrnsAsHasAMeaning) {
    const Image with_alpha = random_image({23, 17}, 1, true);
    EXPECT_EQ(image_in(with_chunk(encode_png(with_alpha, {.keep_hidden = true}), "tRNS", Bytes(6))),
              with_alpha);
    EXPECT_EQ(image_in(with_chunk(encode_png(picture), "tRNS", Bytes(5))), picture);

    Bytes file = png::start_file({2, 1}, 8, png::ColorType::indexed);
    png::put_chunk(file, "PLTE", Bytes{255, 0, 0, 0, 0, 255});
    png::put_chunk(file, "tRNS", Bytes{10, 20, 30, 40});
    png::put_chunk(file, "IDAT", png::compress(Bytes{0, 1, 0}));
    png::put_chunk(file, "IEND", {});
    EXPECT_EQ(image_in(file), image_of({2, 1}, {{0, 0, 255, 20}, {255, 0, 0, 10}}));
}

TEST_F(Decode, TurnsEveryOrientationUprightInJpegPngAndWebp) {
    scratch.pillow(R"(
from PIL import ImageOps
for turn in range(1, 9):
    exif = Image.Exif(); exif[0x0112] = turn
    for kind in 'jpeg', 'png', 'webp':
        Image.open('in.png').save(f'{turn}.{kind}', exif=exif.tobytes(), lossless=True, subsampling=0)
        ImageOps.exif_transpose(Image.open(f'{turn}.{kind}')).convert('RGB').save(f'{turn}.{kind}.bmp'))");
    for (int turn = 1; turn <= 8; ++turn) {
        for (const char* kind : {".jpeg", ".png", ".webp"}) {
            const Bytes file = scratch.read(concat(turn, kind));
            const Image expected = image_in(scratch.read(concat(turn, kind, ".bmp")));
            EXPECT_TRUE(images_match(image_in(file), expected, 3)) << turn << kind;
            EXPECT_EQ(ok(measure(file)), expected.size());
        }
    }
}

TEST_F(Decode, ConvertsProfilesToSrgbAndLeavesSrgbAlone) {
    // Swapping the tags of the red and green primaries makes a profile with a known effect.
    scratch.save("in.png", Image({8, 8}, {200, 60, 30, 128}));
    scratch.pillow(R"(
from PIL import ImageCms
srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile('sRGB')).tobytes()
swapped = srgb.replace(b'rXYZ', b'____').replace(b'gXYZ', b'rXYZ').replace(b'____', b'gXYZ')
im = Image.open('in.png').convert('RGBA')
im.save('a.png', icc_profile=swapped); im.save('a.webp', icc_profile=swapped, lossless=True)
im.convert('RGB').save('a.jpg', icc_profile=swapped + bytes(70000), quality=100)
im.save('no-space.png', icc_profile=swapped[:16] + b'\xfe\xff\xff\xff' + swapped[20:])
im.save('srgb.png', icc_profile=srgb); im.save('broken.png', icc_profile=srgb[:100]))");
    for (const char* name : {"a.png", "a.webp"}) {
        EXPECT_TRUE(
            images_match(image_in(scratch.read(name)), Image({8, 8}, {60, 200, 30, 128}), 1))
            << name;
    }
    EXPECT_TRUE(images_match(image_in(scratch.read("a.jpg")), Image({8, 8}, {60, 200, 30}), 3));
    for (const char* name : {"srgb.png", "broken.png", "no-space.png"}) {
        EXPECT_EQ(image_in(scratch.read(name)), Image({8, 8}, {200, 60, 30, 128})) << name;
    }
}

TEST_F(Decode, RefusesAFileCutShortAtAnyPoint) {
    scratch.pillow(R"(
im = Image.open('in.png').resize((24, 17))
for name in 'a.png', 'a.jpg', 'a.gif', 'a.webp', 'a.bmp', 'a.tga': im.save(name)
im.save('b.jpg', progressive=True); im.save('b.tga', rle=True))");
    // What follows the last pixel: PNG's last checksum, JPEG's and GIF's end, and TGA's footer.
    for (const auto& [name, spare] : {std::pair{"a.png", 4},
                                      {"a.jpg", 2},
                                      {"b.jpg", 2},
                                      {"a.gif", 1},
                                      {"a.webp", 0},
                                      {"a.bmp", 0},
                                      {"a.tga", 26},
                                      {"b.tga", 26}}) {
        const Bytes file = scratch.read(name);
        for (size_t size = 0; size < file.size() - spare; ++size) {
            const std::string message = error_of(decode(ByteView(file).first(size)));
            if (size >= 18) {
                ASSERT_THAT(message, HasSubstr("is cut short; download")) << name << size;
            }
        }
    }
}

TEST_F(Decode, RefusesAJpegThatCouldBeOnlyHalfRead) {
    scratch.pillow("Image.open('in.png').save('a.jpg', progressive=True)");
    Bytes file = scratch.read("a.jpg");
    file[text_of(file).rfind("\xff\xc4") + 4] = 0xff;  // the last Huffman table's number
    EXPECT_THAT(error_of(decode(file)), HasSubstr("the JPEG is damaged"));
}

TEST_F(Decode, RefusesAPngWithAChangedByte) {
    Bytes file = encode_png(picture);
    file[file.size() / 2] ^= 1;
    EXPECT_THAT(error_of(decode(file)), HasSubstr("the PNG is damaged"));
}

TEST_F(Decode, RefusesAPngThatInflatesFarPastItsSize) {
    Bytes file = png::start_file({1, 1}, 8, png::ColorType::rgb);
    png::put_chunk(file, "IDAT", png::compress(Bytes(1'000'000)));
    png::put_chunk(file, "IEND", {});
    EXPECT_THAT(error_of(decode(file)), HasSubstr("the PNG is damaged"));
}

TEST_F(Decode, ChecksLimitsAndTheBudgetFromTheHeader) {
    const auto claim = [](Size size) { return png::start_file(size, 8, png::ColorType::rgba); };
    EXPECT_THAT(error_of(decode(claim({60'000, 60'000}))),
                HasSubstr("60000x60000 pixels, over the limit of 16384"));
    EXPECT_THAT(error_of(decode(claim({12'000, 12'000}))), HasSubstr("120 megapixels"));
    Bytes large = claim({10'000, 10'000});
    png::put_chunk(large, "IEND", {});
    EXPECT_THAT(error_of(decode(large, {.memory_budget = 1'000'000'000})),
                HasSubstr("1200 MB, over the limit of 1000 MB"));
    const Bytes gif =
        joined({bytes_of("GIF89a"), numbers(2, {65'535, 65'535}), bytes_of("\0\0\0,"sv),
                numbers(2, {0, 0, 1, 1}), bytes_of("\0\2\0;"sv)});
    EXPECT_THAT(error_of(decode(gif)), HasSubstr("65535x65535 pixels, over the limit"));
}

TEST_F(Decode, FindsALinkThatAnOptimiserHasCompressed) {
    const Bytes packed = png::compress(bytes_of("#v=1&fx=crt"));
    const Bytes plain = encode_png(picture);
    EXPECT_EQ(
        ok(decode(with_chunk(plain, "zTXt", joined({bytes_of("afterglow\0\0"sv), packed})))).link,
        "#v=1&fx=crt");
    EXPECT_EQ(ok(decode(with_chunk(plain, "iTXt", bytes_of("afterglow\0\0\0en\0\0#v=1"sv)))).link,
              "#v=1");
    EXPECT_EQ(ok(decode(with_chunk(plain, "tEXt", bytes_of("Comment\0#v=1"sv)))).link, "");
}

TEST_F(Decode, NamesWhatItRefuses) {
    for (const auto& [start, name] : {std::pair{"\0\0\0\x18"
                                                "ftypmif1\0\0\0\0avifmif1"sv,
                                                "AVIF files"},
                                      {"\0\0\0\x10"
                                       "ftypheic\0\0\0\0"sv,
                                       "HEIC files"},
                                      {"\0\0\0\x10"
                                       "ftypisom\0\0\0\0"sv,
                                       "a video (MP4)"},
                                      {"II*\0\x08\0\0\0"sv, "TIFF files"},
                                      {"%PDF-1.7", "PDF files"},
                                      {"\xff\x0a", "JPEG XL files"},
                                      {"<?xml version='1.0'?>\n<svg/>", "SVG files"},
                                      {"<!DOCTYPE html><svg/>", "a web page"},
                                      {"BMW owners' club, minutes of the meeting", "not a picture"},
                                      {"", "the file is empty"}}) {
        EXPECT_THAT(error_of(decode(bytes_of(start))), HasSubstr(name));
    }
}

/// `extra` follows the 40 bytes of header, and the first `longer` of them belong to it.
Bytes bmp(Size size, int depth, int compression, ByteView extra, ByteView pixels, int longer = 0) {
    return joined({bytes_of("BM"),
                   numbers(4, {0, 0, 54 + std::ssize(extra), 40 + longer, size.width, size.height}),
                   numbers(2, {1, depth}), numbers(4, {compression, 0, 0, 0, 0, 0}), extra,
                   pixels});
}

TEST(Bmp, SkipsAColourTableInATrueColourFile) {
    EXPECT_EQ(image_in(bmp({1, 2}, 24, 0, numbers(4, {1, 2, 3}), numbers(4, {0xff0000, 0x0000ff}))),
              image_of({1, 2}, {blue, red}));
}

TEST(Bmp, ReadsMasksInsideA56ByteHeader) {
    EXPECT_EQ(image_in(bmp({2, -1}, 16, 3, numbers(4, {0xf00, 0xf0, 0xf, 0xf000}),
                           numbers(2, {0x8f00, 0xf012}), 16)),
              image_of({2, 1}, {{255, 0, 0, 0x88}, rgb(0x001122)}));
}

TEST(Bmp, ExpandsRunsAndLeavesJumpsClear) {
    const Bytes runs = numbers(
        1, {3, 0x01, 0, 0, /* jump */ 0, 2, 1, 0, /* as they are */ 0, 3, 0x21, 0x00, 0, 1});
    EXPECT_EQ(image_in(bmp({4, 2}, 4, 2, numbers(4, {0xff0000, 0x00ff00, 0x0000ff}), runs)),
              image_of({4, 2}, {clear, blue, green, red, red, green, red, clear}));
}

TEST(Tga, ReadsRightToLeftAndIgnoresAnUnusedAlpha) {
    const Bytes file = joined({numbers(1, {0, 0, 2, 0, 0, 0, 0, 0}), numbers(2, {0, 0, 2, 1}),
                               numbers(1, {32, 0x10}), numbers(4, {0xff0000, 0x0000ff})});
    EXPECT_EQ(image_in(file), image_of({2, 1}, {blue, red}));
}

/// One pixel in four compressed channels.
Bytes psd(int mode, int layer_count, std::string_view resources = "") {
    Bytes file{'8', 'B', 'P', 'S', 0, 1, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 1, 0, 0, 0, 1, 0, 8};
    png::put_numbers(file, 2, {mode, 0, 0, 0, std::ssize(resources)});
    file.insert(file.end(), resources.begin(), resources.end());
    png::put_numbers(file, 2, {0, 6, 0, 2, layer_count, 1, 2, 2, 2, 2, 10, 20, 30, 0});
    return file;
}

TEST(Psd, TellsAlphaFromASavedSelection) {
    EXPECT_EQ(image_in(psd(3, -1)).at(0, 0).a, 0);
    EXPECT_EQ(image_in(psd(3, 1)).at(0, 0), (Color{10, 20, 30, 255}));
}

TEST(Psd, IsRefusedWithoutAMergedPictureOrOutsideRgb) {
    EXPECT_THAT(error_of(decode(psd(4, 1))), HasSubstr("not in RGB mode"));
    EXPECT_THAT(error_of(decode(psd(3, 1, "8BIM\x04\x21\0\0\0\0\0\x06\0\0\0\1\0\0"sv))),
                HasSubstr("Maximize Compatibility"));
}

TEST_F(Decode, AnimationsKeepTheirFramesAndDelaysInAnyOrder) {
    scratch.pillow(R"(
frames = [Image.new('RGBA', (12, 8)) for _ in range(4)]
for i, frame in enumerate(frames):
    frame.paste((255, 60 * i, 0, 255), (2 * i, i, 2 * i + 4, i + 4)); frame.save(f'{i}.png')
timing = dict(save_all=True, append_images=frames[1:], duration=[30, 10, 250, 20])
frames[0].save('a.gif', disposal=2, **timing); frames[0].save('a.webp', lossless=True, **timing)
frames[0].save('a.png', disposal=2, blend=1, **timing))");
    for (const char* name : {"a.gif", "a.webp", "a.png"}) {
        EXPECT_TRUE(scratch.open(name).moving) << name;
        Animation animation = ok(Animation::open(scratch.read(name)));
        EXPECT_THAT(animation.delays(), ElementsAre(30, 100, 250, 20)) << name;
        for (const int i : {0, 1, 3, 2, 2, 0}) {
            EXPECT_EQ(blacken_clear(ok(animation.frame(i))),
                      image_in(scratch.read(concat(i, ".png"))))
                << name << i;
        }
        EXPECT_THAT(error_of(animation.frame(4)), HasSubstr("no frame 5"));
    }
    EXPECT_FALSE(scratch.open("0.png").moving);
}

}  // namespace
}  // namespace afterglow
