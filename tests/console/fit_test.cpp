#include "console/fit/fit.hpp"

#include <set>

#include "console/check.hpp"
#include "console/notes.hpp"
#include "console/packing.hpp"
#include "effect/pictures/sample.hpp"
#include "image/resample.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"

namespace afterglow {
namespace {

using testing::IsEmpty;
using Kind = CellDither::Kind;

ConsoleRequest for_machine(std::string_view name, int tiles = INT32_MAX) {
    return {.machine = ok(find_console(name)), .most_tiles = tiles};
}

Image photo() { return reduce(sample_picture(), {96, 64}); }

double error_between(const Image& one, const Image& other) {
    double sum = 0;
    for (size_t i = 0; i < one.bytes().size(); ++i)
        sum += std::abs(one.bytes()[i] - other.bytes()[i]);
    return sum / static_cast<double>(one.bytes().size());
}

/// From the tiled picture itself, with no help from check_picture().
void expect_within_rules(const Tiled& picture, int budget) {
    const Rules& rules = picture.rules();
    EXPECT_LE(picture.tiles.size(), budget);
    if (rules.palettes > 0) {
        EXPECT_LE(picture.palettes.size(), rules.palettes);
    }
    const CellGrid grid(picture.size, rules);
    std::vector<std::set<int>> of_cell(grid.count());
    for (int place = 0; const auto& [tile, palette, flip] : picture.map) {
        const SubPalette& inks = picture.palettes.at(palette);
        EXPECT_LE(inks.size(), rules.colors);
        EXPECT_LT(std::ranges::max(picture.tiles.at(tile)), inks.size());
        EXPECT_LT(flip, picture.flip_count());
        EXPECT_TRUE(rules.first != FirstEntry::backdrop || inks[0] == picture.palettes[0][0]);
        of_cell[grid.cell_of_tile(place++)].insert(palette);
    }
    EXPECT_THAT(of_cell, Each(testing::SizeIs(1)));
}

TEST(Fit, KeepsEveryRuleWithEveryDitherAndBudget) {
    for (const Console* listed : consoles()) {
        const Console& machine = *listed;
        for (const auto& [kind, tiles] : {std::pair(Kind::none, 96),
                                          {Kind::pattern, 30},
                                          {Kind::diffusion, 1},
                                          {Kind::gradients, 50}}) {
            SCOPED_TRACE(concat(machine.name, ' ', tiles));
            const ConsoleRequest request = for_machine(machine.name, tiles);
            const Tiled picture =
                fit_picture(photo(), request, {.dither = {kind, Pattern::bayer4, 0.7F}});
            expect_within_rules(picture, tiles);
            // From colours alone, one tile in four sub-palettes is not always found to be one.
            if (tiles == 1) continue;
            EXPECT_THAT(describe_faults(check_picture(draw_tiled(picture), request)), IsEmpty());
        }
    }
}

TEST(Fit, MergesTheTilesThatMatterLeast) {
    // Eight tiles that hardly differ, and four that are like no other.
    Image art({96, 8}, rgb(0));
    for (int tile = 0; tile < 8; ++tile) art.at(8 * tile + tile % 4, tile / 4) = rgb(0x080808);
    for (int x = 64; x < 96; ++x) {
        for (int y = 0; y < x / 8 - 7; ++y) art.at(x, y) = rgb(0xffffff);
    }
    const Image fitted = draw_tiled(fit_picture(art, for_machine("gbc", 5), {}));
    EXPECT_TRUE(images_match(fitted, art, 8));
}

TEST(Fit, StaysNearThePictureEvenWhenQuick) {
    const auto error = [](std::string_view machine, bool quick) {
        return error_between(
            photo(), draw_tiled(fit_picture(photo(), for_machine(machine), {.quick = quick})));
    };
    EXPECT_LT(error("snes", false), 5.5);
    EXPECT_LT(error("gbc", false), 10);
    EXPECT_LT(error("gbc", true), 1.25 * error("gbc", false));
}

TEST(Fit, LockedColoursAreKeptAndTheFirstIsTheBackdrop) {
    const Tiled picture =
        fit_picture(photo(), for_machine("snes"), {.locked = {rgb(0x00ff00), rgb(0x00ffff)}});
    EXPECT_EQ(picture.palettes[0][0].color, rgb(0x00ff00));
    EXPECT_THAT(picture.palettes,
                testing::Contains(testing::Contains(testing::Field(&Ink::color, rgb(0x00ffff)))));
}

TEST(Fit, ALockChoosesTheBackdropOfLegalArt) {
    const std::vector<Ink> inks = master_inks(*for_machine("nes").machine);
    Image art({16, 16}, inks[1].color);
    art.at(0, 0) = inks[2].color;
    for (const Ink& ink : std::span(inks).subspan(1, 3)) {
        const Tiled picture = fit_picture(art, for_machine("nes"), {.locked = {ink.color}});
        EXPECT_EQ(picture.palettes[0][0], ink);
        EXPECT_EQ(draw_tiled(picture), art);
    }
}

TEST(Fit, SpritesKeepTheirOutline) {
    const Image sprite = random_image({16, 16}, 3, true);
    ConsoleRequest request = for_machine("nes");
    request.frame = Size{2, 2};
    const Tiled picture = fit_picture(sprite, request, {});
    expect_within_rules(picture, 4);
    const Image drawn = draw_tiled(picture);
    for (size_t i = 0; i < sprite.pixels().size(); ++i)
        EXPECT_EQ(drawn.pixels()[i].a, is_solid(sprite.pixels()[i]) ? 255 : 0);
}

TEST(Notes, TravelWhole) {
    const ConsoleNotes notes{fit_picture(photo(), for_machine("megadrive", 40), {.quick = true}),
                             40,
                             3,
                             {{8, 16, {8, 8}}},
                             "why"};
    const ConsoleNotes back = unpack_notes(pack_notes(notes));
    EXPECT_EQ(draw_tiled(back.picture), draw_tiled(notes.picture));
    EXPECT_EQ(back.picture.palettes, notes.picture.palettes);
    EXPECT_EQ(std::tuple(back.budget, back.palettes, back.faults.at(0).y, back.faults_text),
              std::tuple(40, 3, 16, "why"));
}

TEST(Packing, FindsWhatFirstFitMisses) {
    EXPECT_THAT(pack_colors({{0, 1}, {2, 3}, {0, 4}, {1, 5}, {2, 6}, {3, 7}, {4, 5}, {6, 7}}, 4, 2),
                testing::UnorderedElementsAre(ColorSet{0, 1, 4, 5}, ColorSet{2, 3, 6, 7}));
}

std::vector<CellFault::Kind> faults_in(const Image& image, std::string_view machine) {
    std::vector<CellFault::Kind> kinds;
    for (const CellFault& fault : check_picture(image, for_machine(machine)).cells)
        kinds.push_back(fault.kind);
    return kinds;
}

Color ink_of(std::string_view machine, int place) {
    return master_inks(*for_machine(machine).machine).at(place).color;
}

TEST(Checking, ANesCellIsSixteenPixelsAndSharesTheBackdrop) {
    Image art({32, 16}, ink_of("nes", 0));
    for (int i = 0; i < 3; ++i) art.at(5 * i, 5 * i) = ink_of("nes", 1 + i);
    EXPECT_THAT(faults_in(art, "nes"), IsEmpty());
    art.at(15, 0) = ink_of("nes", 4);
    EXPECT_THAT(faults_in(art, "nes"), ElementsAre(CellFault::Kind::colors));
}

TEST(Checking, CountsTheSubPalettesNeeded) {
    Image art({80, 16}, ink_of("nes", 0));
    for (int i = 0; i < 15; ++i) art.at(i / 3 * 16 + i % 3, 0) = ink_of("nes", 1 + i);
    const Verdict verdict = check_picture(art, for_machine("nes"));
    EXPECT_EQ(verdict.palettes, 5);
    EXPECT_FALSE(verdict.legal());
}

TEST(Checking, AFlippedTileIsTheSameOnlyWhereTheMachineFlips) {
    for (const auto& [machine, tiles] : {std::pair("gameboy", 2), {"gbc", 1}}) {
        Image art({16, 8}, rgb(0));
        art.at(0, 0) = art.at(15, 7) = rgb(0xffffff);
        EXPECT_EQ(check_picture(art, for_machine(machine)).picture.tiles.size(), tiles);
    }
}

TEST(Checking, FindsATileAgainUnderAnotherLongSubPalette) {
    const Image entries = random_image({64, 8}, 4);
    Image art({64, 24});
    for (int y = 0; y < 24; ++y) {
        for (int x = 0; x < 64; ++x) {
            const int entry = entries.at(y < 16 ? x : 63 - x, y % 8).r % 16;
            const int level = entry * (1 + y / 8 * 6) % 16;
            art.at(x, y) = entry == 0 ? rgb(0) : Color{uint8_t(8 * level), uint8_t(8 * (y / 8)), 0};
        }
    }
    const Verdict verdict = check_picture(art, for_machine("snes"));
    EXPECT_EQ(verdict.palettes, 3);
    EXPECT_EQ(verdict.picture.tiles.size(), 8);
    EXPECT_EQ(draw_tiled(verdict.picture), art);
}

TEST(Checking, KnowsTheComputersOwnRules) {
    Image spectrum({8, 8}, ink_of("zx", 1));
    spectrum.at(0, 0) = rgb(0xff0000);
    EXPECT_THAT(faults_in(spectrum, "zx"), ElementsAre(CellFault::Kind::brightness));

    Image c64({8, 8}, ink_of("c64-hires", 0));
    c64.at(0, 0) = ink_of("c64-hires", 1);
    EXPECT_THAT(faults_in(c64, "c64-hires"), IsEmpty());
    EXPECT_THAT(faults_in(c64, "c64-multicolor"), ElementsAre(CellFault::Kind::width));
}

TEST(Checking, AColourThatTheMachineLacksOrAPictureTooLargeIsIllegal) {
    EXPECT_THAT(check_picture(Image({8, 8}, rgb(0x123456)), for_machine("master-system")).foreign,
                ElementsAre(rgb(0x123456)));
    EXPECT_TRUE(check_picture(Image({160, 144}, rgb(0)), for_machine("gbc")).legal());
    EXPECT_FALSE(check_picture(Image({168, 144}, rgb(0)), for_machine("gbc")).legal());
}

}  // namespace
}  // namespace afterglow
