// The programs that we write, run in emulators.
#include <numeric>

#include "cli/command_test.hpp"
#include "effect/pictures/sample.hpp"
#include "machines/emulation.hpp"

namespace afterglow {
namespace {

struct Rig {
    std::string machine;
    std::string ending;
    std::string emulator;
};

class Emulated : public CommandTest, public testing::WithParamInterface<Rig> {
protected:
    void SetUp() override {
        // Noise over half of it spends the whole budget, with every flip and sub-palette.
        Image busy = sample_picture();
        const Image noise = random_image({busy.width() / 3, busy.height() / 3}, 5);
        for (int y = 0; y < busy.height() / 2; ++y) {
            for (int x = 0; x < 3 * noise.width(); ++x) busy.at(x, y) = noise.at(x / 3, y / 3);
        }
        save("in.png", busy);
    }

    [[nodiscard]] std::vector<Image> emulate(std::string_view effects, int frames) const {
        const auto& [machine, ending, emulator] = GetParam();
        render(concat("in.png --fx console,machine:", machine, ' ', effects, " -o title.", ending));
        return film_of(*this, emulator, "title." + ending, frames);
    }

    static constexpr int most_gap = 100;
    static bool has_only_shades() { return GetParam().machine == "gameboy"; }
};

std::string name_of(const testing::TestParamInfo<Rig>& info) {
    std::string name = concat(info.param.machine, '_', info.param.emulator);
    std::ranges::replace(name, '-', '_');
    return name;
}

TEST_P(Emulated, ShowsOurPictureOnEveryPixel) {
    const Image shown = emulate("--fx scanlines --fx crt", 30).back();
    render(concat("in.png --fx console,machine:", GetParam().machine, " -o ours.png"));
    ColorPairs pairs;
    EXPECT_TRUE(pairs.add(open("ours.png").image, shown));
    EXPECT_LT(pairs.widest_gap(has_only_shades()), most_gap);
}

INSTANTIATE_TEST_SUITE_P(
    Programs, Emulated,
    testing::Values(Rig{"nes", "nes", "nestopia"}, Rig{"gameboy", "gb", "gambatte"},
                    Rig{"gameboy", "gb", "mgba"}, Rig{"gbc", "gbc", "gambatte"},
                    Rig{"gbc", "gbc", "mgba"}, Rig{"snes", "sfc", "bsnes_mercury_balanced"},
                    Rig{"megadrive", "gen", "mednafen"}, Rig{"master-system", "sms", "mednafen"},
                    Rig{"c64-hires", "prg", "vice"}, Rig{"c64-multicolor", "prg", "vice"},
                    Rig{"zx", "tap", "fuse"}),
    name_of);

class EmulatedFade : public Emulated {};

TEST_P(EmulatedFade, TakesThePreviewsStepsAtItsTicksAndRepeats) {
    constexpr int ticks = 20;
    const std::string& machine = GetParam().machine;
    const std::string fade =
        concat("--fx hardware-fade,machine:", machine, ",brightness:0~1~1~0 --loop ", ticks / 60.0);
    const std::vector<Image> film = emulate(fade, 3 * ticks);
    render(concat("in.png --fx console,machine:", machine, ' ', fade, " --fps 60 -o ours.apng"));
    const std::vector<Image> preview = play("ours.apng").frames;
    ASSERT_EQ(preview.size(), ticks);

    // The machine takes some frames to start.
    int matches = 0;
    for (int delay = 0; delay < ticks; ++delay) {
        ColorPairs pairs;
        int tick = 1;
        while (tick < 2 * ticks && pairs.add(preview[tick % ticks], film.at(tick + delay))) ++tick;
        if (tick == 2 * ticks && pairs.widest_gap(has_only_shades()) < most_gap) ++matches;
    }
    EXPECT_EQ(matches, 1);
}

TEST_P(EmulatedFade, ThatEndsElsewherePlaysOnceAndStays) {
    const std::string& machine = GetParam().machine;
    const std::vector<Image> film = emulate(
        concat("--fx hardware-fade,machine:", machine, ",direction:in,brightness:0~1 --loop 0.25"),
        45);
    render(concat("in.png --fx console,machine:", machine, " -o ours.png"));
    EXPECT_TRUE(ColorPairs().add(open("ours.png").image, film.back()));
    EXPECT_THAT(std::ranges::count(film, film.back()), AllOf(testing::Gt(15), testing::Lt(33)));
}

INSTANTIATE_TEST_SUITE_P(Programs, EmulatedFade,
                         testing::Values(Rig{"nes", "nes", "nestopia"},
                                         Rig{"gameboy", "gb", "mgba"},
                                         Rig{"megadrive", "gen", "mednafen"}),
                         name_of);

using Cartridges = CommandTest;

uint32_t sum_of(ByteView bytes) { return std::accumulate(bytes.begin(), bytes.end(), 0U); }

// Emulators run most cartridges whatever their sums.
TEST_F(Cartridges, HaveTrueChecksums) {
    const auto rom = [&](std::string_view machine, std::string_view ending) {
        render(concat("in.png --fx console,effort:quick,machine:", machine, " -o a.", ending));
        return read(concat("a.", ending));
    };
    const Bytes gb = rom("gbc", "gbc");
    EXPECT_EQ((sum_of(ByteView(gb).subspan(0x134, 26)) + 25) & 0xff, 0);
    EXPECT_EQ((sum_of(gb) - gb[0x14e] - gb[0x14f]) & 0xffff, gb[0x14e] << 8 | gb[0x14f]);

    const Bytes sfc = rom("snes", "sfc");
    EXPECT_EQ(sfc.size(), 1024U << sfc[0x7fd7]);
    EXPECT_EQ(sum_of(sfc) & 0xffff, sfc[0x7fdf] << 8 | sfc[0x7fde]);
    EXPECT_EQ(~sum_of(sfc) & 0xffff, sfc[0x7fdd] << 8 | sfc[0x7fdc]);

    const Bytes sms = rom("master-system", "sms");
    EXPECT_EQ(sum_of(ByteView(sms).first(0x7ff0)) & 0xffff, sms[0x7ffb] << 8 | sms[0x7ffa]);

    const Bytes gen = rom("megadrive", "gen");
    uint16_t words = 0;
    for (size_t i = 0x200; i < gen.size(); ++i) words += gen[i] << (i % 2 == 0 ? 8 : 0);
    EXPECT_EQ(words, gen[0x18e] << 8 | gen[0x18f]);
}

TEST_F(Cartridges, AScreenFileIsWhatTheTapeLoads) {
    render("in.png --fx console,machine:zx -o a.SCR");
    render("in.png --fx console,machine:zx -o a.tap");
    const Bytes tape = read("a.tap");
    EXPECT_EQ(read("a.SCR"), Bytes(tape.end() - 6913, tape.end() - 1));
}

TEST_F(Cartridges, SayWhatToDoWhenThereCanBeNone) {
    const auto why = [&](std::string_view flags) {
        return refusal(concat("render in.png ", flags));
    };
    EXPECT_THAT(why("--fx pixelate -o a.gbc"), HasSubstr("add console,machine:gbc"));
    EXPECT_THAT(why("--fx console,machine:gbc -o a.nes"), HasSubstr("end its name in .gbc"));
    EXPECT_THAT(why("--fx console --fx bloom -o a.nes"), HasSubstr("move it before console"));
    EXPECT_THAT(why("--fx console,opacity:0.5 -o a.nes"), HasSubstr("reset its opacity"));
    EXPECT_THAT(why("--fx console,check:1 -o a.nes"), HasSubstr("turn its check off"));
    EXPECT_THAT(why("--fx console,layer:sprites -o a.nes"), HasSubstr("port them to tiles"));
    EXPECT_THAT(why("--fx console --fx hardware-fade,machine:c64 -o a.nes"),
                HasSubstr("for that machine"));
    EXPECT_THAT(why("--fx console,machine:amiga -o a.nes"), HasSubstr("master-system"));
    EXPECT_THAT(why("--fx console,tiles:0 -o a.nes"), HasSubstr("use 1 to"));
}

}  // namespace
}  // namespace afterglow
