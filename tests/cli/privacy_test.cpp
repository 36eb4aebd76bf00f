// No file holds what cannot be seen, and none is replaced unasked.
#include "cli/command_test.hpp"
#include "effect/asset_name.hpp"
#include "effect/pictures/sample.hpp"
#include "image/png.hpp"

namespace afterglow {
namespace {

using Privacy = CommandTest;

TEST_F(Privacy, NoColorLiesUnderAClearPixel) {
    for (const Size size : {Size{8, 8}, Size{64, 64}}) {
        Image erased = random_image(size, 2);
        for (Color& color : erased.pixels().first(size.area() / 2)) color.a = 0;
        write("in.png", encode_png(erased, {.keep_hidden = true}));
        for (const char* flags :
             {"--fx scanlines -o out.png", "-o out.png", "--format sheet --fps 1 -o out.png",
              "-o out.webp", "--fx dissolve,amount:1,pattern:fade --fps 1 -o out.apng"}) {
            render(concat("in.png ", flags));
            EXPECT_EQ(trim(pillow(concat("print(sum(p[3] == 0 and any(p) for p in Image.open('",
                                         words(flags).back(), "').convert('RGBA').getdata()))"))),
                      "0")
                << flags;
        }
    }
}

TEST_F(Privacy, ASecondPictureIsInNoLinkAndInAPortOnlyIfAskedFor) {
    const Image logo = random_image({4, 4}, 2);
    save("logo.png", logo);
    EXPECT_THAT(warning("in.png --fx overlay,picture:@logo.png -o out.png"), HasSubstr("private"));
    EXPECT_THAT(open("out.png").link, HasSubstr("picture:asset-"));
    std::ignore = warning("in.png --link @out.png --asset logo.png -o again.png");
    EXPECT_EQ(open("again.png").image, open("out.png").image);

    succeed("port --to love --fx overlay,picture:@logo.png -o plain");
    succeed("port --to love --fx overlay,picture:@logo.png --include-picture -o whole");
    EXPECT_NE(open("plain/afterglow/tables/overlay-picture.png").image, logo);
    EXPECT_EQ(open("whole/afterglow/tables/overlay-picture.png").image, logo);
}

TEST_F(Privacy, OnlyALutsTableTravels) {
    write("grade.cube",
          "# /home/secret/grade\nTITLE \"secret\"\nLUT_1D_SIZE 2 # "
          "secret\n1 1 1\n# secret\n0 0 0\n");
    pillow(
        "from PIL import PngImagePlugin\ninfo = PngImagePlugin.PngInfo()\ninfo.add_text('Source', "
        "'secret')\n"
        "hald = Image.new('RGB', (8, 8))\nhald.putdata([(i // 16 * 85, i // 4 % 4 * 85, i % 4 * "
        "85) for i in range(64)])\nhald.save('hald.png', pnginfo=info)");
    for (const char* name : {"grade.cube", "hald.png"}) {
        render(concat("in.png --fx lut,table:@", name, " -o out.png"));
        const std::string link = open("out.png").link;
        const Bytes travelled = inline_asset_file(link.substr(link.find("data-")));
        EXPECT_THAT(text_of(travelled), AllOf(Not(testing::IsEmpty()), Not(HasSubstr("secret"))));
        render("in.png --link @out.png -o again.png");
        EXPECT_EQ(open("again.png").image, open("out.png").image);
        EXPECT_NE(open("out.png").image, picture);
    }
}

TEST_F(Privacy, APortHoldsTheSampleUnlessThePictureIsAskedFor) {
    const std::string port =
        "port in.png --to love --fx pixelate,size:8 --fx uv-reveal,hidden:opened -o ";
    ASSERT_EQ(afterglow(port + "plain").status, 0);
    EXPECT_EQ(open("plain/reference/input.png").image, sample_picture());
    EXPECT_EQ(open("plain/afterglow/tables/uv-reveal-hidden.png").image, sample_picture());
    ASSERT_EQ(afterglow(port + "mine --include-picture").status, 0);
    EXPECT_EQ(open("mine/reference/input.png").image, picture);
}

TEST_F(Privacy, OnlyTheJsonThatWasWrittenForASheetIsReplaced) {
    const std::string sheet = "render in.png --sheet 8x8 --format sheet -o ";
    ASSERT_EQ(afterglow(sheet + "walk.png").err, "");
    EXPECT_EQ(afterglow(sheet + "walk.png --scale 2").err, "");
    EXPECT_THAT(read_text("walk.json"), HasSubstr("\"w\": 16"));

    check("cp walk.json run.json");
    write("idle.json",
          R"({"frames": [{"frame": {"x":0,"y":0,"w":8,"h":8}}], "meta": {"image": "idle.png"}})");
    for (const std::string stem : {"run", "idle"}) {
        const Bytes before = read(stem + ".json");
        EXPECT_THAT(afterglow(concat(sheet, stem, ".png")).err, HasSubstr("JSON is not saved"));
        EXPECT_EQ(read(stem + ".json"), before);
    }
}

TEST_F(Privacy, ABatchReplacesOnlyItsOwnFilesUnlessToldTo) {
    render("in.png -o out/");
    render("in.png --fx grayscale -o out/");
    check("cp in.png out/in.png.new && mv out/in.png.new out/in.png");
    EXPECT_THAT(refusal("render in.png --fx grayscale -o out/"), HasSubstr("--overwrite"));
    render("in.png --fx grayscale --overwrite -o out/");
    EXPECT_NE(open("out/in.png").image, picture);
}

}  // namespace
}  // namespace afterglow
