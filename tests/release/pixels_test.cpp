// What released versions drew and saved. Each has a folder here, named for its commit.
//
// For each link, proofs.png has a row: the whole result reduced, and its centre pixel for pixel.
// To pin another release, give its folder a source.png and a links.txt, and run this suite once
// with AFTERGLOW_PIN naming that release's program.

#include <cstdlib>
#include <fstream>

#include "effect/asset_name.hpp"
#include "image/decode.hpp"
#include "image/png.hpp"
#include "image/resample.hpp"
#include "look/linked_picture.hpp"
#include "palette/extract.hpp"
#include "support/places.hpp"
#include "support/programs.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

constexpr Size patch{24, 16};

/// Two patches side by side, over a row whose first two pixels hold the result's size.
Image proof_of(const Image& result) {
    const Image clean = blacken_clear(result);
    const Image whole = resample_nearest(reduce(clean, fit_within(clean.size(), patch)), patch);
    Image proof({2 * patch.width, patch.height + 1});
    for (int y = 0; y < patch.height; ++y) {
        for (int x = 0; x < patch.width; ++x) {
            proof.at(x, y) = whole.at(x, y);
            proof.at(patch.width + x, y) = clean.at((clean.width() / 2 + x) % clean.width(),
                                                    (clean.height() / 2 + y) % clean.height());
        }
    }
    proof.at(0, patch.height) = rgb(result.width());
    proof.at(1, patch.height) = rgb(result.height());
    return blacken_clear(proof);
}

/// The first release left these scenes' filtering to the driver. The second corrected that, so
/// these links are among its own, and are held to its pixels.
bool holds_a_drivers_rounding(std::string_view link) {
    return link.find("scene=lagoon") != link.npos || link.find("scene=vault") != link.npos;
}

/// An "auto" palette used to be taken from the source, whatever stood above it. With the colours
/// that this gave, all else in such a link is still pinned.
void take_colors_from_source(Look& look, const Image& source) {
    for (Layer& effect : look.effects) {
        if (&effect == look.effects.data() || !effect.plays(Role::palette) ||
            effect["colors"] != Track{{std::string(auto_palette)}})
            continue;
        effect["colors"] = {
            {format_palette(extract_palette(source, evaluate(effect, 0).integer("count")))}};
    }
}

class Release : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] Decoded open(std::string_view name) const {
        return ok(decode(file_bytes(folder / name)));
    }

    [[nodiscard]] Image draw(std::string_view link) const {
        Look look = look_of(link);
        if (GetParam() == "f062da6") take_colors_from_source(look, open("source.png").image);
        if (look.scene) return render(look);
        if (look.picture.empty()) return render(look, open("source.png").image);
        return render(look,
                      ok(restore_picture(look, ok(decode(inline_asset_file(look.picture))).image)));
    }

    void pin(const std::string& program, std::span<const std::string_view> links) const {
        const Scratch scratch;
        scratch.write("source.png", file_bytes(folder / "source.png"));
        std::vector<Color> rows;
        for (const std::string_view link : links) {
            const Look look = look_of(link);
            const char* source = look.scene || !look.picture.empty() ? "" : "source.png";
            scratch.check(concat(program, " render ", source, " --link '", link, "' -o out.png"));
            const Image proof = proof_of(ok(decode(scratch.read("out.png"))).image);
            rows.insert(rows.end(), proof.pixels().begin(), proof.pixels().end());
        }
        const int width = 2 * patch.width;
        const Image proofs({width, static_cast<int>(rows.size()) / width}, rows.data());
        std::ofstream(folder / "proofs.png", std::ios::binary) << text_of(encode_png(proofs));
    }

    std::filesystem::path folder = tests_folder() / "release" / GetParam();
};

INSTANTIATE_TEST_SUITE_P(Each, Release, testing::Values("f062da6", "c2711bd"),
                         [](const auto& test) { return test.param; });

// Mesa drew the proofs. On another processor it may round a pixel the other way.
TEST_P(Release, LinksDrawWhatTheyDrew) {
    const Bytes list = file_bytes(folder / "links.txt");
    const auto links = split(trim(text_of(list)), '\n');
    const char* program = std::getenv("AFTERGLOW_PIN");
    if (program && !std::filesystem::exists(folder / "proofs.png")) pin(program, links);

    const Image proofs = open("proofs.png").image;
    ASSERT_EQ(proofs.height(), std::ssize(links) * (patch.height + 1));
    for (int i = 0; i < std::ssize(links); ++i) {
        Image proof = proof_of(draw(links[i]));
        const Image expected(proof.size(), proofs.row(i * proof.height()).data());
        EXPECT_TRUE(std::ranges::equal(proof.row(patch.height), expected.row(patch.height)))
            << "the size of " << links[i];
        if (GetParam() == "f062da6" && holds_a_drivers_rounding(links[i])) {
            EXPECT_THAT(split(text_of(file_bytes(folder / "../c2711bd/links.txt")), '\n'),
                        testing::Contains(links[i]));
            continue;
        }
        // A corrected result: what was part clear is now clear or opaque.
        for (size_t at = 0;
             links[i].find("fx=unscale") != std::string::npos && at < proof.pixels().size(); ++at) {
            if (expected.pixels()[at].a % 255 != 0) proof.pixels()[at] = expected.pixels()[at];
        }
        EXPECT_TRUE(images_match(proof, expected, 1, 0.995)) << links[i];
        EXPECT_TRUE(images_match(proof, expected, 0, 0.95)) << links[i];
    }
}

TEST_P(Release, ASavedPngCarriesALinkThatDrawsItAgain) {
    const Decoded saved = open("saved.png");
    ASSERT_THAT(saved.link, testing::HasSubstr("&fx="));
    EXPECT_EQ(blacken_clear(draw(saved.link)), blacken_clear(saved.image));
}

}  // namespace
}  // namespace afterglow
