// Sprite sheets and atlases, from the file that is given to the files that a game gets.
#include <nlohmann/json.hpp>

#include "cli/command_test.hpp"
#include "image/packing.hpp"
#include "image/rect.hpp"

namespace afterglow {
namespace {

class Sheets : public CommandTest {
protected:
    void SetUp() override {
        for (int i = 0; i < 6; ++i) {
            frames.push_back(random_image(cells.frame, i + 1));
            copy_rect(frames.back(), {0, 0, cells.frame}, sheet, cells[i].x, cells[i].y);
        }
        save("hero.png", sheet);
    }

    [[nodiscard]] nlohmann::json read_json(std::string_view name) const {
        return nlohmann::json::parse(read(name));
    }

    const FrameGrid cells{{8, 6}, {3, 2}, 1, 2};
    const std::string grid = "hero.png --sheet 8x6,margin:1,spacing:2 ";
    Image sheet{cells.size(), rgb(0xff00ff)};
    std::vector<Image> frames;
};

TEST_F(Sheets, APngKeepsItsLayoutAndWhatLiesBetweenItsFrames) {
    render(grid + "-o same.png");
    EXPECT_EQ(open("same.png").image, sheet);
    EXPECT_EQ(open("same.png").link, "#v=1&sheet=8x6,margin:1,spacing:2");

    render(grid + "--fx grayscale --scale 2 -o big.png");
    save("last.png", frames[5]);
    render("last.png --fx grayscale --scale 2 -o alone.png");
    const Image big = open("big.png").image;
    ASSERT_EQ(big.size(), (Size{60, 32}));
    EXPECT_EQ(cut_rect(big, {42, 18, {16, 12}}), open("alone.png").image);
    EXPECT_EQ(big.at(0, 0), rgb(0xff00ff));

    render(grid + "--fx color-key -o keyed.png");
    EXPECT_EQ(open("keyed.png").image.at(0, 0).a, 0);
}

TEST_F(Sheets, AMovingFormatPlaysTheFramesOrARowOrAColumn) {
    render(grid + "-o all.apng");
    EXPECT_EQ(play("all.apng").frames, frames);
    render(grid + "--tag row-2 --fps 20 -o row.apng");
    EXPECT_THAT(play("row.apng").frames, ElementsAre(frames[3], frames[4], frames[5]));
    EXPECT_THAT(play("row.apng").delays_ms, ElementsAre(50, 50, 50));
    render(grid + "--tag column-2 -o f%d.png");
    EXPECT_EQ(open("f2.png").image, frames[4]);
}

TEST_F(Sheets, AWalkGoesRoundAsOftenAsALookWithALongerLoopNeeds) {
    render(grid + "--tag row-1 --link '#fx=adjust,exposure:0~1~0&loop=1' --fps 10 -o a.apng");
    EXPECT_THAT(play("a.apng").delays_ms, testing::ElementsAreArray(std::vector(9, 100)));
    EXPECT_THAT(open("a.apng").link, HasSubstr("loop=0.9"));
}

TEST_F(Sheets, AnAutoPaletteIsOneForTheWholeSheet) {
    render(grid + "--fx palette,colors:auto,count:4 --format sheet -o few.png");
    const Image few = open("few.png").image;
    std::set<std::string> colors;
    for (const Color color : few.pixels()) colors.insert(format_color(color));
    EXPECT_LE(colors.size(), 4U);
}

TEST_F(Sheets, ANewSheetHasPaddingExtrudedEdgesAndJsonThatOpensItAgain) {
    render(grid + "--tag row-1 --format sheet --padding 2 --extrude 1 -o new.png");
    const Image packed = open("new.png").image;
    ASSERT_EQ(packed.size(), (Size{38, 12}));
    EXPECT_EQ(cut_rect(packed, {15, 3, cells.frame}), frames[1]);
    EXPECT_EQ(packed.at(14, 2), frames[1].at(0, 0));
    EXPECT_EQ(packed.at(13, 3).a, 0);
    EXPECT_EQ(read_json("new.json")["meta"]["image"], "new.png");

    render("new.json --tag row-1 -o again.apng");
    EXPECT_THAT(play("again.apng").frames, ElementsAre(frames[0], frames[1], frames[2]));
    render("new.json --fx grayscale -o grey.png");
    const Image grey = open("grey.png").image;
    EXPECT_EQ(grey.at(14, 2), grey.at(15, 3));
    EXPECT_NE(grey.at(14, 2), packed.at(14, 2));
}

TEST_F(Sheets, AnotherKindOfJsonIsNeverReplaced) {
    write("package.json", "{\"name\": \"game\"}");
    EXPECT_THAT(warning(grid + "--format sheet -o package.png"), HasSubstr("JSON is not saved"));
    EXPECT_EQ(read_json("package.json")["name"], "game");
}

TEST_F(Sheets, TrimmedAndRotatedFramesPlayUprightAndAreSavedAsTheyWerePacked) {
    const Color clear{0, 0, 0, 0};
    Image packed({4, 3}, clear);
    packed.at(0, 0) = rgb(0xff0000);
    packed.at(1, 0) = rgb(0x00ff00);
    // Turned clockwise, a row's left end is at the top.
    packed.at(3, 0) = rgb(0x0000ff);
    packed.at(3, 1) = rgb(0xffffff);
    save("pack.png", packed);
    write("pack.json", R"({"frames": {
        "run_1.png": {"frame": {"x":0,"y":0,"w":2,"h":1}, "trimmed": true, "pivot": {"x":0.5,"y":1},
            "spriteSourceSize": {"x":1,"y":2,"w":2,"h":1}, "sourceSize": {"w":4,"h":4}},
        "run_2.png": {"frame": {"x":3,"y":0,"w":2,"h":1}, "rotated": true, "trimmed": true,
            "spriteSourceSize": {"x":0,"y":1,"w":2,"h":1}, "sourceSize": {"w":4,"h":4}}},
        "meta": {"image": "C:\\art\\Pack.png", "size": {"w":4,"h":3}}})");

    Image first({4, 4}, clear);
    Image second = first;
    first.at(1, 2) = rgb(0xff0000);
    first.at(2, 2) = rgb(0x00ff00);
    second.at(0, 1) = rgb(0x0000ff);
    second.at(1, 1) = rgb(0xffffff);
    render("pack.json --tag run -o run.apng");
    EXPECT_THAT(play("run.apng").frames, ElementsAre(first, second));

    render("pack.png --sheet pack.json --fx swap,from:0000ff,to:ffff00 -o out.png");
    packed.at(3, 0) = rgb(0xffff00);
    EXPECT_EQ(open("out.png").image, packed);
    EXPECT_EQ(read_json("out.json")["frames"], read_json("pack.json")["frames"]);
    EXPECT_EQ(read_json("out.json")["meta"]["image"], "out.png");
}

TEST_F(Sheets, ATrimmedFrameGrowsWithItsJson) {
    save("pack.png", random_image({5, 3}, 1));
    write("pack.json", R"({"frames": {
        "a": {"frame": {"x":0,"y":0,"w":2,"h":3}, "trimmed": true,
            "spriteSourceSize": {"x":2,"y":2,"w":2,"h":3}, "sourceSize": {"w":9,"h":9}},
        "b": {"frame": {"x":2,"y":0,"w":2,"h":3}, "rotated": true, "trimmed": true,
            "spriteSourceSize": {"x":4,"y":1,"w":2,"h":3}, "sourceSize": {"w":9,"h":9}}}})");
    for (const std::string look :
         {" --fx outline", " --fx shadow --scale 2", " --fx blur,radius:1,unit:cells"}) {
        render("pack.json -o grown.png" + look);
        render("grown.json -o grown.apng");
        render("pack.json -o direct.apng" + look);
        EXPECT_EQ(play("grown.apng").frames, play("direct.apng").frames) << look;
    }
    render("pack.json --fx outline -o grown.png");
    EXPECT_EQ(read_json("grown.json")["frames"]["a"]["spriteSourceSize"],
              nlohmann::json::parse(R"({"x":1,"y":1,"w":4,"h":5})"));
}

TEST_F(Sheets, AGridNamesTheFramesThatAreCutOffAndOffersPadding) {
    Image three({15, 5}, {0, 0, 0, 0});
    for (const auto& [x, y] : {std::pair(0, 2), {7, 2}, {12, 4}}) three.at(x, y) = rgb(0xff0000);
    save("three.png", three);
    const std::string command = "render three.png --sheet 5x5 -o out.png --fx ";
    EXPECT_THAT(afterglow(command + "outline").err,
                HasSubstr("frames 1 and 3; give --frame-padding 1"));
    EXPECT_THAT(afterglow(command + "shadow").err, HasSubstr("frame 3; give --frame-padding 2"));
    EXPECT_THAT(afterglow("render three.png --sheet 5x5 --fx outline --end 0.2 -o out.gif").err,
                HasSubstr("of frame 1;"));
    EXPECT_EQ(afterglow(command + "outline --frame-padding 1").err, "");
    EXPECT_EQ(open("out.png").image.size(), (Size{21, 7}));
    EXPECT_EQ(open("out.png").image.at(0, 3), rgb(0x000000));
}

TEST_F(Sheets, SlicesAndPivotsStayOnTheArtOfPaddedFrames) {
    save("pack.png", random_image({4, 4}, 1));
    write("pack.json",
          R"({"frames": {"a": {"frame": {"x":0,"y":0,"w":4,"h":4}, "pivot": {"x":0.5,"y":1}}},
        "meta": {"image": "pack.png", "slices": [{"keys": [
            {"frame": 0, "bounds": {"x":1,"y":0,"w":2,"h":3}, "pivot": {"x":1,"y":1}}]}]}})");
    render("pack.json --frame-padding 2 --scale 2 -o out.png");
    const auto json = read_json("out.json");
    EXPECT_EQ(json["frames"]["a"]["pivot"], nlohmann::json::parse(R"({"x":0.5,"y":0.75})"));
    EXPECT_EQ(json["meta"]["slices"][0]["keys"][0],
              nlohmann::json::parse(
                  R"({"frame": 0, "bounds": {"x":6,"y":4,"w":4,"h":6}, "pivot": {"x":2,"y":2}})"));
}

TEST_F(Sheets, AStillOfATagIsThatTagsFrame) {
    render(grid + "--tag row-2 --time 0.15 -o out.png");
    EXPECT_EQ(open("out.png").image, frames[4]);
}

TEST_F(Sheets, WhatDoesNotFitGetsTheNumbersOrNamesThatWould) {
    save("plain.png", random_image({32, 16}, 1));
    EXPECT_THAT(refusal("render plain.png --sheet 15x16 -o a.png"), HasSubstr("4, 8, 16"));
    EXPECT_THAT(refusal("render plain.png --sheet 16x16 --tag run -o a.gif"),
                HasSubstr("\"row-1\""));
    EXPECT_THAT(refusal("render plain.png --sheet 16 -o a.png"), HasSubstr("16x16"));
    write("lost.json", R"({"frames": [{"frame": {"x":0,"y":0,"w":8,"h":8}}],
                           "meta": {"image": "gone.png", "size": {"w":8,"h":8}}})");
    EXPECT_THAT(refusal("render lost.json -o a.png"),
                AllOf(HasSubstr("gone.png"), HasSubstr("hero.png")));
}

TEST_F(Sheets, KeptPixelsAreNeitherResampledNorSharpened) {
    render(
        "hero.png --link '#fx=pixelate,blocks:4&fx=sharpen&fx=resize,width:9' --keep-pixels -o "
        "kept.png");
    EXPECT_EQ(open("kept.png").image, sheet);
    EXPECT_THAT(open("kept.png").link, HasSubstr("&keep-pixels=1"));
    EXPECT_THAT(afterglow("render hero.png --fx pixelate --keep-pixels -o a.png").err,
                HasSubstr("pixelate is left out"));
}

}  // namespace
}  // namespace afterglow
