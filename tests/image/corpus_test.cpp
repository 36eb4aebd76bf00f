// The public test files, against their own references or Pillow and ffmpeg.
#include "image/animation.hpp"
#include "image/resample.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"
#include "support/programs.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

class Corpus : public testing::Test {
protected:
    void SetUp() override {
        if (!corpus_folder()) GTEST_SKIP() << "AFTERGLOW_CORPUS is not set";
    }

    static fs::path at(const fs::path& name) { return fs::absolute(*corpus_folder() / name); }

    static Image open(const fs::path& name) {
        auto decoded = decode(file_bytes(at(name)));
        if (!decoded)
            throw std::runtime_error(concat(name.string(), ": ", decoded.error().message));
        return blacken_clear(decoded->image);
    }

    static std::vector<fs::path> files(std::string_view folder, std::string_view extension) {
        std::vector<fs::path> found;
        for (const auto& entry : fs::directory_iterator(at(folder))) {
            const fs::path& path = entry.path();
            if (path.extension() == extension && !path.stem().string().starts_with("unsupported"))
                found.push_back(path);
        }
        EXPECT_FALSE(found.empty()) << folder;
        return found;
    }

    /// Compares each file with what Pillow makes of it, upright and in sRGB.
    static void expect_as_pillow(const std::vector<fs::path>& paths, int levels = 0,
                                 double share = 1) {
        const Scratch scratch;
        std::string list;
        for (const fs::path& path : paths) list += concat("'", path.string(), "',");
        scratch.pillow(concat("paths = [", list, R"(]
import io
from PIL import ImageCms, ImageOps
for i, path in enumerate(paths):
    im = Image.open(path)
    profile = im.info.get('icc_profile') if im.mode == 'RGB' else None
    im = ImageOps.exif_transpose(im)
    if profile: im = ImageCms.profileToProfile(im, io.BytesIO(profile), ImageCms.createProfile('sRGB'))
    im.convert('RGBA').save(f'{i}.tga'))"));
        for (size_t i = 0; i < paths.size(); ++i) {
            EXPECT_TRUE(
                images_match(open(paths[i]), open(scratch.path(concat(i, ".tga"))), levels, share))
                << paths[i];
        }
    }

    static std::vector<Image> frames_of(const fs::path& path) {
        Animation animation = ok(Animation::open(file_bytes(path)));
        std::vector<Image> frames(animation.delays().size());
        for (int i = 0; i < std::ssize(frames); ++i)
            frames[i] = blacken_clear(ok(animation.frame(i)));
        return frames;
    }
};

TEST_F(Corpus, PngSuiteOpens) {
    // Pillow clips 16-bit grey and misses tRNS except at 8 bits, so ffmpeg judges those.
    std::vector<fs::path> plain;
    const Scratch scratch;
    for (const fs::path& path : files("pngsuite", ".png")) {
        const std::string name = path.stem();
        if (name == "basn0g16" || name == "basi0g16" || name == "tbbn2c16" || name == "tbwn0g16") {
            EXPECT_TRUE(images_match(open(path), scratch.play(path.string()).frames[0], 1)) << name;
        } else if (name.ends_with("0g16") || name == "tbgn2c16" || name == "tbbn0g04") {
            EXPECT_EQ(open(path).size(), (Size{32, 32})) << name;
        } else {
            plain.push_back(path);
        }
    }
    expect_as_pillow(plain);
}

TEST_F(Corpus, PhotographsAreUprightAndInSrgb) {
    // Decoders may round and spread chroma differently, by a few levels.
    expect_as_pillow(files("jpeg", ".jpg"), 4, 0.995);
    expect_as_pillow({at("exif/Landscape_6.jpg")}, 4, 0.995);
    const Image upright = reduce(open("exif/Landscape_1.jpg"), {30, 20});
    for (const fs::path& path : files("exif", ".jpg")) {
        // Each has its own number written on it.
        EXPECT_TRUE(images_match(reduce(open(path), {30, 20}), upright, 4, 0.95)) << path;
    }
}

TEST_F(Corpus, WebpPsdAndPixelArtOpenWithTheirAlpha) {
    expect_as_pillow(files("modern", ".webp"));
    expect_as_pillow(files("photos/pixel-art", ".png"));
    expect_as_pillow({at("modern/hopper_merged.psd"), at("modern/rgba.psd")}, 1);
}

TEST_F(Corpus, TgaMatchesItsReferences) {
    for (const fs::path& path : files("modern", ".tga")) {
        const std::string name = path.stem();
        const std::string reference =
            concat("modern/expected/200x32_", split(name, '_')[1], ".png");
        EXPECT_EQ(open(path), open(reference)) << name;
    }
}

TEST_F(Corpus, BmpMatchesItsReferences) {
    for (const fs::path& path : files("bmp", ".bmp")) {
        std::string name = path.stem();
        if (name.starts_with("rgb32")) name = "rgb24";
        if (name == "pal8nonsquare") name += "-e";
        // A variant's reference has the longest name that starts its own.
        while (!fs::exists(at("bmp/expected/" + name + ".png"))) name.pop_back();
        EXPECT_EQ(open(path), open("bmp/expected/" + name + ".png")) << path;
    }
}

TEST_F(Corpus, WhatIsRefusedIsNamed) {
    const auto message = [](const fs::path& name) {
        return error_of(decode(file_bytes(at(name))));
    };
    EXPECT_THAT(message("jpeg/unsupported-12bit.jpg"), HasSubstr("a 12-bit JPEG"));
    EXPECT_THAT(message("jpeg/unsupported-arithmetic.jpg"), HasSubstr("an arithmetic-coded JPEG"));
    for (const auto& [extension, name] :
         {std::pair{".avif", "AVIF"}, {".heic", "HEIC"}, {".heif", "HEIC"}, {".qoi", "QOI"}}) {
        for (const fs::path& path : files("modern", extension))
            EXPECT_THAT(message(path), HasSubstr(name));
    }
}

TEST_F(Corpus, GifSuiteShowsItsListedFramesInOrder) {
    for (fs::path path : files("gif/pygif", ".gif")) {
        const std::vector<Image> frames = frames_of(path);
        const Bytes listing = file_bytes(path.replace_extension(".conf"));
        // The suite merges images that have no delay, where browsers show each.
        auto next = frames.begin();
        for (const std::string_view line : split(text_of(listing), '\n')) {
            if (!line.starts_with("pixels = ")) continue;
            const Bytes pixels = file_bytes(at("gif/pygif") / words(line)[2]);
            next = std::find(
                next, frames.end(),
                blacken_clear({frames[0].size(), reinterpret_cast<const Color*>(pixels.data())}));
            ASSERT_NE(next++, frames.end()) << path << line;
        }
        EXPECT_EQ(next, frames.end()) << path;
    }
    const Bytes no_delays = file_bytes(at("gif/pygif/animation-zero-delays.gif"));
    EXPECT_EQ(ok(Animation::open(no_delays)).delays(), std::vector(4, 100));
}

TEST_F(Corpus, RealAnimationsComposeAsInOtherPrograms) {
    const Scratch scratch;
    std::vector<fs::path> paths = files("gif/real", ".gif");
    paths.push_back(at("modern/animated-ball.apng.png"));
    for (const fs::path& path : paths) {
        const std::vector<Image> frames = frames_of(path);
        const Clip clip = scratch.play(path.string());
        ASSERT_EQ(frames.size(), clip.frames.size()) << path;
        for (size_t i = 0; i < frames.size(); ++i)
            EXPECT_TRUE(images_match(frames[i], clip.frames[i])) << path << i;
    }
    const fs::path webp = at("modern/animated.webp");
    scratch.pillow(concat("im = Image.open('", webp.string(),
                          "'); im.seek(im.n_frames - 1); im.save('last.tga')"));
    EXPECT_TRUE(images_match(frames_of(webp).back(), open(scratch.path("last.tga")), 1));
}

}  // namespace
}  // namespace afterglow
