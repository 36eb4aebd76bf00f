// Atlases as other programs really write them, and what those programs need back.
#include <nlohmann/json.hpp>

#include "cli/command_test.hpp"
#include "core/limits.hpp"
#include "sheet/atlas.hpp"

namespace afterglow {
namespace {

class Atlases : public CommandTest {
protected:
    using Json = nlohmann::json;

    [[nodiscard]] Json json_in(std::string_view name) const { return Json::parse(read(name)); }
    [[nodiscard]] Image third(int i) const { return cut_rect(picture, {8 * i, 0, {8, 16}}); }

    /// The picture's thirds, named "0" to "2".
    static std::string thirds(std::string_view meta) {
        return concat(R"({"frames": {"0": {"frame": {"x":0,"y":0,"w":8,"h":16}, "duration": 50},
            "1": {"frame": {"x":8,"y":0,"w":8,"h":16}, "duration": 60},
            "2": {"frame": {"x":16,"y":0,"w":8,"h":16}, "duration": 70}}, "meta": {)",
                      meta, "}}");
    }
};

TEST_F(Atlases, ATagThatRunsPastTheEndStopsThere) {
    write(
        "in.json",
        thirds(
            R"("frameTags": [{"name": "hop", "from": 1, "to": 5}, {"name": "gone", "from": 3, "to": 4}])"));
    EXPECT_THAT(warning("in.json --tag hop -o a.apng"),
                AllOf(HasSubstr("\"hop\" runs past the last frame"), HasSubstr("is left out")));
    EXPECT_THAT(play("a.apng").frames, ElementsAre(third(1), third(2)));
}

TEST_F(Atlases, ARenamedPictureAndAStaleSizeDoIfTheFramesFit) {
    write("IN.json", thirds(R"json("image": "old.png", "size": {"w": 32, "h": 32})json"));
    save("other.png", picture);
    EXPECT_THAT(warning("IN.json -o a.png"), HasSubstr("32x32, and this one is 24x16"));
    EXPECT_EQ(open("a.png").image, picture);
    save("small.png", random_image({22, 16}, 1));
    EXPECT_THAT(refusal("render small.png --sheet IN.json -o b.png"), HasSubstr("need 24x16"));
}

TEST_F(Atlases, AFrameHoldsItsTrimmedPartWhateverSizeItClaims) {
    write("in.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 4},
        "spriteSourceSize": {"x": 1, "y": 2}, "sourceSize": {"w": 0, "h": 9}}]})");
    render("in.json -o a.apng");
    EXPECT_EQ(open("a.apng").image.size(), (Size{9, 9}));
}

TEST_F(Atlases, APictureThatIsOnePixelShortIsExtended) {
    Image shorter = cut_rect(picture, {.size = {24, 15}});
    write("short.json", thirds(""));
    for (const std::string source : {"short.json", "short.png --sheet 8x16"}) {
        shorter.at(0, 0).a = 255;
        save("short.png", shorter);
        EXPECT_THAT(warning(source + " -o a.png"), HasSubstr("24x15 and its frames need 24x16"));
        EXPECT_EQ(open("a.png").image.at(9, 15), picture.at(9, 14));
        shorter.at(0, 0).a = 0;
        save("short.png", shorter);
        std::ignore = warning(source + " -o a.apng");
        EXPECT_EQ(play("a.apng").frames.at(1).at(1, 15).a, 0);
    }
}

TEST_F(Atlases, StarlingsXmlOpensAndComesBackAsXml) {
    write("pack.xml", R"(<?xml version="1.0" encoding="UTF-8"?>
        <!-- Made by a packer -->
        <TextureAtlas imagePath="in.png">
          <SubTexture name="a&amp;b0000" x="0" y="0" width="2" height="3" frameX="-1" frameY="-2" frameWidth="6" frameHeight="6" pivotX="3" pivotY="6" flipX="false"/>
          <SubTexture name="a&amp;b0001" x="8" y="0" width="3" height="2" rotated="true" frameX="0" frameY="0" frameWidth="6" frameHeight="6"/>
          <SubTexture name="a&amp;b0002" x="0" y="0" width="0" height="0" frameX="0" frameY="0" frameWidth="6" frameHeight="6"/>
        </TextureAtlas>)");
    render("pack.xml --tag 'a&b' -o a.apng");
    const std::vector<Image> frames = play("a.apng").frames;
    ASSERT_EQ(frames.size(), 3U);
    EXPECT_EQ(cut_rect(frames[0], {1, 2, {2, 3}}), cut_rect(picture, {0, 0, {2, 3}}));
    // Stored clockwise, its top left corner is at the top right.
    EXPECT_EQ(frames[1].at(0, 0), picture.at(10, 0));
    EXPECT_EQ(frames[2], Image({6, 6}, Color{0, 0, 0, 0}));

    for (int time = 0; time < 2; ++time) render("in.png --sheet pack.xml --scale 2 -o big.png");
    EXPECT_THAT(
        read_text("big.xml"),
        AllOf(
            HasSubstr(R"(imagePath="big.png")"),
            HasSubstr(
                R"(name="a&amp;b0000" x="0" y="0" width="4" height="6" frameX="-2" frameY="-4" frameWidth="12" frameHeight="12" pivotX="6" pivotY="12" flipX="false")"),
            HasSubstr(R"(x="16" y="0" width="6" height="4")")));
    write("other.xml", "<TextureAtlas><sprite n='a'/></TextureAtlas>");
    EXPECT_THAT(refusal("render other.xml -o b.png"), HasSubstr("no <SubTexture>"));
}

TEST_F(Atlases, ANewSheetKeepsNamesTagsAnchorsAndSizes) {
    write("in.json", R"({"frames": {
        "coin.png": {"frame": {"x":0,"y":0,"w":4,"h":4}, "anchor": {"x":0.5,"y":1}},
        "hop_1.png": {"frame": {"x":8,"y":0,"w":8,"h":16}, "anchor": {"x":0.25,"y":0}},
        "hop_2.png": {"frame": {"x":16,"y":0,"w":8,"h":16}}},
        "animations": {"back": ["hop_2.png", "hop_1.png"]},
        "meta": {"slices": [{"keys": [{"frame": 0, "bounds": {"x":0,"y":0,"w":1,"h":1}},
                                      {"frame": 2, "bounds": {"x":1,"y":1,"w":2,"h":2}}]}]}})");
    render("in.json --format sheet --padding 1 --scale 2 -o new.png");
    Json all = json_in("new.json");
    EXPECT_EQ(all["animations"], json_in("in.json")["animations"]);
    EXPECT_EQ(all["frames"]["coin.png"]["anchor"], Json::parse(R"({"x":0.5,"y":1})"));
    EXPECT_EQ(all["frames"]["coin.png"]["frame"], Json::parse(R"({"x":1,"y":1,"w":8,"h":8})"));

    render("in.json --format sheet --tag back -o part.png");
    Json part = json_in("part.json");
    EXPECT_EQ(part["frames"].size(), 2U);
    EXPECT_EQ(part["frames"]["hop_1.png"]["anchor"]["x"], 0.25);
    EXPECT_EQ(part["meta"]["slices"][0]["keys"][0]["bounds"]["w"], 2);
    EXPECT_EQ(part["meta"]["slices"][0]["keys"][1]["frame"], 1);
    render("part.json --tag back -o a.apng");
    EXPECT_THAT(play("a.apng").frames, ElementsAre(third(2), third(1)));
}

TEST_F(Atlases, ANewSheetsTagsFollowAnotherRateAndAMovingLook) {
    write("in.json", thirds(R"("frameTags": [{"name": "hop", "from": 1, "to": 2}])"));
    render("in.json --format sheet --fps 50 -o fast.png");
    EXPECT_EQ(json_in("fast.json")["meta"]["frameTags"][1],
              Json::parse(R"({"name":"hop","from":3,"to":8,"direction":"forward"})"));

    render("in.json --format sheet --fx grayscale,amount:0~1 --loop 0.36 -o laps.png");
    Json laps = json_in("laps.json");
    EXPECT_EQ(laps["frames"].size(), 6U);
    EXPECT_EQ(laps["animations"]["all"].size(), 6U);
    EXPECT_EQ(laps["animations"]["hop"].size(), 2U);
}

TEST_F(Atlases, ASmallFrameOfANewSheetKeepsWhatACropLeavesOfIt) {
    write("in.json", R"({"frames": {"a": {"frame": {"x":0,"y":0,"w":16,"h":8}},
                                  "b": {"frame": {"x":16,"y":0,"w":4,"h":3}}}})");
    render("in.json --format sheet --fx crop,width:4,height:4 -o new.png");
    const Json frame = json_in("new.json")["frames"]["b"]["frame"];
    EXPECT_EQ((Size{frame["w"], frame["h"]}), (Size{4, 3}));
}

TEST_F(Atlases, AScaleMultipliesEveryLength) {
    const auto frame_at = [](int s) {
        const auto rect = [s](int x, int y, int w, int h) {
            return Json{{"x", x * s}, {"y", y * s}, {"w", w * s}, {"h", h * s}};
        };
        // Aseprite's inner padding makes the rectangle larger than the source.
        return Json{{"frame", rect(8, 2, 8, 10)},
                    {"spriteSourceSize", rect(0, 0, 6, 8)},
                    {"sourceSize", {{"w", 6 * s}, {"h", 8 * s}}},
                    {"scale9Borders", rect(1, 2, 3, 4)},
                    {"borders", {{"left", s}, {"top", 2 * s}, {"right", 3 * s}, {"bottom", s}}},
                    {"vertices", {{s, 2 * s}, {3 * s, 0}}},
                    {"verticesUV", {{9 * s, 4 * s}, {11 * s, 2 * s}}},
                    {"triangles", {{0, 1, 2}}},
                    {"anchor", {{"x", 0.5}, {"y", 1}}}};
    };
    write("in.json", Json{{"frames", {{"a", frame_at(1)}}}}.dump());
    render("in.json --scale 2 -o big.png");
    EXPECT_EQ(json_in("big.json")["frames"]["a"], frame_at(2));
}

TEST(AtlasText, OfTheLongestAnimationOpensAgain) {
    const Sheet sheet = sheet_of_cells({{1, 1}, {400, 250}}, limits::animation_frames);
    EXPECT_EQ(ok(parse_atlas(write_atlas(sheet, "a.png").text)).sheet.frames.size(),
              sheet.frames.size());
}

}  // namespace
}  // namespace afterglow
