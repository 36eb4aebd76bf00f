// Movies are checked as ffmpeg and gifsicle decode them.
#include "image/movie.hpp"

#include "image/animation.hpp"
#include "image/colors.hpp"
#include "image/plain_colors.hpp"
#include "image/write/quantize.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"
#include "support/programs.hpp"

namespace afterglow {
namespace {

/// Frames at `fps`, with delays in whole milliseconds that add up.
Bytes write_movie(const MovieCodec& codec, const std::vector<Image>& frames, int fps = 25,
                  MovieOptions options = {}) {
    Bytes file;
    options.size = frames[0].size();
    options.frames = std::ssize(frames);
    const auto writer = ok(start_movie(codec, options, [&file](ByteView bytes) {
        file.insert(file.end(), bytes.begin(), bytes.end());
        return Result<>();
    }));
    for (int i = 0; i < options.frames; ++i)
        ok(writer->add(frames[i], (i + 1) * 1000 / fps - i * 1000 / fps));
    ok(writer->finish());
    return file;
}

Clip play(const Bytes& file) {
    const Scratch scratch;
    scratch.write("movie", file);
    return scratch.play("movie");
}

std::string gifsicle_info(const Bytes& file) {
    const Scratch scratch;
    scratch.write("movie.gif", file);
    const Outcome outcome =
        scratch.run("gifsicle -O2 movie.gif -o again.gif && gifsicle -I movie.gif");
    EXPECT_EQ(outcome.err, "");
    return outcome.out;
}

/// Noise of `count` colours, different for each seed.
Image noise(Size size, int count, unsigned seed) {
    Image image = random_image(size, seed);
    for (Color& color : image.pixels())
        color = rgb((color.r + 256 * color.g) % count * 0x00c1f3 + seed);
    return image;
}

/// Thousands of colours, at `brightness` 256ths.
Image gradient(Size size, int brightness = 256) {
    return paint(size, [&](int x, int y) {
        return Color{uint8_t(x * brightness / size.width), uint8_t(y * brightness / size.height),
                     uint8_t(brightness / 2)};
    });
}

Image with_square(Image image, int left, int top, int side, Color color) {
    for (int y = top; y < top + side; ++y)
        std::ranges::fill(image.row(y).subspan(left, side), color);
    return image;
}

TEST(Gif, IsExactUpTo256ColoursAFrame) {
    std::vector<Image> frames;
    for (const int count : {1, 2, 3, 16, 255, 256, 256, 200, 5})
        frames.push_back(noise({131, 97}, count, frames.size()));
    frames.push_back(with_square(frames.back(), 5, 6, 7, rgb(0x123456)));
    const Bytes file = write_movie(gif_codec, frames);
    EXPECT_EQ(play(file).frames, frames);
}

TEST(Gif, IsExactWhenALongFileOutgrowsItsHeader) {
    std::vector<Image> frames(8);
    for (int i = 0; i < 8; ++i) frames[i] = noise({600, 400}, 100 + i, 0);
    frames.push_back(Image({600, 400}, rgb(0xabcdef)));
    const Bytes file = write_movie(gif_codec, frames);
    ASSERT_GT(file.size(), 1 << 20);
    EXPECT_TRUE(play(file).frames == frames);
}

TEST(Gif, KeepsNoTraceOfANearlyEqualFrame) {
    const std::vector frames{Image({8, 8}, rgb(0xfefefe)), Image({8, 8}, rgb(0xffffff))};
    EXPECT_EQ(play(write_movie(gif_codec, frames)).frames, frames);
}

TEST(Gif, DelaysAddUpAndEqualFramesAreKept) {
    const Clip clip = play(write_movie(gif_codec, std::vector(3, noise({4, 4}, 3, 1)), 30));
    EXPECT_THAT(clip.delays_ms, ElementsAre(30, 40, 30));
    EXPECT_EQ(clip.frames.size(), 3);
}

TEST(Gif, LeavesNoTrailBehindASpriteOnClearGround) {
    std::vector<Image> frames;
    for (const int left : {0, 3, 9, 9, 2})
        frames.push_back(with_square(Image({16, 8}), left, 2, 4, rgb(0xff8000)));
    frames.emplace_back(Size{16, 8});
    frames.push_back(noise({16, 8}, 9, 1));
    frames.push_back(with_square(frames.back(), 1, 1, 2, clear));
    EXPECT_EQ(play(write_movie(gif_codec, frames)).frames, frames);
}

TEST(Gif, RoundsAlphaAtAHalf) {
    const Clip clip =
        play(write_movie(gif_codec, {image_of({2, 1}, {{9, 9, 9, 127}, {7, 7, 7, 128}})}));
    EXPECT_THAT(clip.frames, ElementsAre(image_of({2, 1}, {clear, rgb(0x070707)})));
}

TEST(Gif, LoopsUnlessToldToPlayOnce) {
    const std::vector frames{noise({4, 4}, 3, 1), noise({4, 4}, 3, 2)};
    EXPECT_THAT(gifsicle_info(write_movie(gif_codec, frames)), HasSubstr("loop forever"));
    EXPECT_THAT(gifsicle_info(write_movie(gif_codec, frames, 25, {.plays = 1})),
                Not(HasSubstr("loop")));
}

TEST(Gif, CountsThePlaysAfterTheFirst) {
    const std::vector frames{noise({4, 4}, 3, 1), noise({4, 4}, 3, 2)};
    EXPECT_THAT(gifsicle_info(write_movie(gif_codec, frames, 25, {.plays = 3})),
                HasSubstr("loop count 2"));
}

TEST(Gif, StoresOnlyWhatChanges) {
    const Image ground = noise({64, 64}, 16, 1);
    const Bytes file =
        write_movie(gif_codec, {ground, with_square(ground, 10, 20, 5, rgb(0xffffff))});
    EXPECT_THAT(gifsicle_info(file), HasSubstr("image #1 5x5 at 10,20"));
}

TEST(Gif, StillAreasDoNotShimmerWhileOtherColoursChange) {
    std::vector<Image> frames;
    for (int i = 0; i < 4; ++i) {
        Image& frame = frames.emplace_back(gradient({96, 96}));
        const Image busy = random_image({96, 12 * (i + 1)}, i);
        std::ranges::copy(busy.pixels(), frame.pixels().begin());
    }
    const Clip clip = play(write_movie(gif_codec, frames));
    for (const Image& frame : clip.frames) {
        EXPECT_TRUE(std::ranges::equal(frame.pixels().last(96 * 48),
                                       clip.frames[0].pixels().last(96 * 48)));
    }
}

TEST(Gif, FadesWithoutBanding) {
    const std::vector brightnesses{256, 192, 128, 64, 32, 64, 256};
    std::vector<Image> frames;
    frames.reserve(brightnesses.size());
    for (const int brightness : brightnesses) frames.push_back(gradient({128, 128}, brightness));
    const Clip clip = play(write_movie(gif_codec, frames));
    for (size_t i = 0; i < frames.size(); ++i) {
        // 255 colours on a plane are about 16 by 16, so neighbours lie a 16th of the range apart.
        EXPECT_TRUE(images_match(clip.frames[i], frames[i], brightnesses[i] / 16, 0.99)) << i;
    }
}

TEST(Gif, RepaintsManyColoursAfterClearing) {
    const Image ground = gradient({64, 64});
    const std::vector frames{ground, with_square(gradient({64, 64}, 200), 0, 0, 4, clear),
                             with_square(ground, 60, 60, 4, clear)};
    const Clip clip = play(write_movie(gif_codec, frames));
    for (size_t i = 0; i < frames.size(); ++i)
        EXPECT_TRUE(images_match(clip.frames[i], frames[i], 24));
}

TEST(Codebook, FindsTheSameDistanceAsTryingEveryColour) {
    const Image colors = random_image({200, 1}, 1);
    Codebook codebook({colors.pixels().begin(), colors.pixels().end()});
    const Image queries = random_image({5000, 1}, 2);
    for (const Color query : queries.pixels()) {
        const auto distance = [query](Color color) { return squared_distance(color, query); };
        ASSERT_EQ(distance(codebook.colors()[codebook.nearest(query)]),
                  distance(std::ranges::min(colors.pixels(), {}, distance)));
    }
}

std::vector<Image> varied_frames() {
    const Image ground = random_image({33, 21}, 1);
    Image dotted = ground;
    dotted.at(1, 1) = dotted.at(30, 19) = rgb(0xffffff);
    return {ground,
            dotted,
            dotted,
            with_square(dotted, 3, 4, 5, {1, 2, 3, 99}),
            with_square(ground, 9, 9, 3, clear),
            noise({33, 21}, 4, 1)};
}

TEST(Apng, IsExactWithAlphaAndKeepsMilliseconds) {
    const Clip clip = play(write_movie(apng_codec, varied_frames(), 30));
    EXPECT_EQ(clip.frames, varied_frames());
    EXPECT_THAT(clip.delays_ms, ElementsAre(33, 33, 34, 33, 33, 34));
}

TEST(Apng, OpensAgainWithItsLink) {
    const Bytes file = write_movie(apng_codec, varied_frames(), 25, {.png = {.link = "#v=1"}});
    EXPECT_EQ(ok(decode(file)).link, "#v=1");
    EXPECT_TRUE(ok(decode(file)).moving);
    Animation animation = ok(Animation::open(file));
    EXPECT_EQ(animation.delays(), std::vector(6, 40));
    for (const int i : {0, 1, 2, 5, 3, 3, 4, 1})
        EXPECT_EQ(ok(animation.frame(i)), varied_frames()[i]) << i;
}

TEST(Sheet, LaysFramesOutInReadingOrder) {
    std::vector<Image> frames;
    for (int i = 1; i <= 6; ++i) frames.emplace_back(Size{1, 1}, rgb(i));
    EXPECT_EQ(image_in(write_movie(sheet_codec, frames)),
              image_of({3, 2}, {rgb(1), rgb(2), rgb(3), rgb(4), rgb(5), rgb(6)}));
    EXPECT_EQ(image_in(write_movie(sheet_codec, frames, 25, {.packing = {4}})),
              image_of({4, 2}, {rgb(1), rgb(2), rgb(3), rgb(4), rgb(5), rgb(6), clear, clear}));
}

TEST(Sheet, BeyondTheLimitsIsRefusedBeforeAnyFrame) {
    EXPECT_THAT(error_of(start_movie(sheet_codec, {.size = {1920, 1080}, .frames = 100}, {})),
                HasSubstr("a sheet of 100 frames would be 19200x10800 pixels, over the limit"));
}

TEST(Movie, FailsWhenItsSinkDoes) {
    for (const MovieCodec& codec : {gif_codec, apng_codec, sheet_codec}) {
        const auto writer = ok(start_movie(codec, {.size = {2, 2}, .frames = 1},
                                           [](ByteView) { return fail("disk full"); }));
        EXPECT_EQ(
            error_of(writer->add(Image({2, 2}), 40).and_then([&] { return writer->finish(); })),
            "disk full");
    }
}

TEST(Movie, RefusesAFrameOfAnotherSize) {
    const auto writer = ok(start_movie(gif_codec, {.size = {2, 2}, .frames = 1}, {}));
    EXPECT_THAT(error_of(writer->add(Image({3, 2}), 40)), HasSubstr("from 2x2 to 3x2"));
}

}  // namespace
}  // namespace afterglow
