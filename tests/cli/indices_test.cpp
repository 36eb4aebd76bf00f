// The indices of a PNG that is made with a machine's palette, as Pillow reads them.
#include "cli/command_test.hpp"
#include "palette/palette.hpp"

namespace afterglow {
namespace {

class Indices : public CommandTest {
protected:
    /// Of a row of these colours, after an effect.
    [[nodiscard]] std::vector<int> of(const Palette& colors, std::string_view effect) const {
        save("row.png", Image({static_cast<int>(colors.size()), 1}, colors.data()));
        render(concat("row.png --fx ", effect, " -o out.png"));
        const std::string text = pillow("print(*Image.open('out.png').getdata())");
        std::vector<int> indices;
        for (const std::string_view word : words(text)) indices.push_back(*parse_number(word));
        return indices;
    }

    template <class ColorOf>
    void expect_numbering(std::string_view id, int first, int end, ColorOf color_of) const {
        Palette colors;
        std::vector<int> numbers;
        for (int number = first; number < end; ++number) {
            colors.push_back(color_of(number));
            numbers.push_back(number);
        }
        EXPECT_EQ(of(colors, concat("palette,dither:none,colors:", id)), numbers) << id;
    }

    static Color spectrum(int number) {
        const int level = number < 8 ? 0xd7 : 0xff;  // GRB
        return rgb(level * ((number >> 1 & 1) << 16 | (number >> 2 & 1) << 8 | (number & 1)));
    }
};

TEST_F(Indices, AreTheMasterSystemsAndTheAmstrads) {
    expect_numbering("master-system", 0, 64, [](int n) {  // 00BBGGRR
        return rgb(0x55 * ((n & 3) << 16 | (n >> 2 & 3) << 8 | n >> 4));
    });
    expect_numbering("cpc", 0, 27, [](int n) {  // 9 G + 3 R + B
        constexpr std::array<uint8_t, 3> levels{0, 0x80, 0xff};
        return Color{levels[n / 3 % 3], levels[n / 9], levels[n % 3]};
    });
}

TEST_F(Indices, OfTheMsxStartAtOneAndLeaveZeroForClear) {
    Palette colors = ok(parse_palette("msx"));
    expect_numbering("msx", 1, 16, [&](int n) { return colors[n - 1]; });
    colors.push_back({0, 0, 0, 0});
    const std::vector<int> found = of(colors, "palette,dither:none,colors:msx");
    EXPECT_THAT(std::span(found).last(2), ElementsAre(15, 0));
    EXPECT_EQ(found[0], 1);
    EXPECT_EQ(open("out.png").image.at(15, 0).a, 0);
}

TEST_F(Indices, OfTheSpectrumAreEightMoreWhenBright) {
    Palette colors;
    Palette blocks;
    for (const int number : {0, 1, 7, 9, 12, 15}) {
        colors.push_back(spectrum(number));
        blocks.insert(blocks.end(), 8, spectrum(number));
    }
    EXPECT_THAT(of(colors, "palette,dither:none,colors:zx"), ElementsAre(0, 1, 7, 9, 12, 15));
    std::vector<int> clashed = of(blocks, "attribute-clash,machine:zx,dither:none");
    clashed.erase(std::unique(clashed.begin(), clashed.end()), clashed.end());
    EXPECT_THAT(clashed, ElementsAre(0, 1, 7, 9, 12, 15));
}

TEST_F(Indices, OfTheNesCountItsRepeatedBlacks) {
    const Palette nes = ok(parse_palette("nes"));
    const std::vector<int> found = of(nes, "palette,dither:none,colors:nes");
    for (int number = 0; number < 64; ++number) {
        const bool black = nes[number] == rgb(0x000000);
        EXPECT_EQ(found[number], black ? 0x0f : number == 0x30 ? 0x20 : number);
    }
}

TEST_F(Indices, OfTheOtherMachinesAndOfAUsersPaletteAreTheirPlaces) {
    for (const char* id : {"gameboy", "c64"}) {
        const Palette colors = ok(parse_palette(id));
        expect_numbering(id, 0, std::ssize(colors), [&](int n) { return colors[n]; });
    }
    const Palette copy = ok(parse_palette("cpc"));
    expect_numbering(format_palette(copy), 0, 27, [&](int n) { return copy[n]; });
}

}  // namespace
}  // namespace afterglow
